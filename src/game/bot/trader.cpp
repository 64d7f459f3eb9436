#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"

namespace twinwake::game {
namespace {

using galaxy::credits;

constexpr std::uint64_t choicesStream = 2;
constexpr Odds wanderlust{1, 40};
constexpr Credits workingCapital = credits(600);
constexpr Credits pullOfStory = credits(100'000);
constexpr int killsBeforeHunting = 5;

/// Does the bot's business in one harbour.
class Purser {
public:
    Purser(Runner& runner, Bot::Purpose purpose)
        : runner_{runner}, content_{runner.content()}, commander_{runner.state<Career>().commander},
          purpose_{purpose} {}

    void sellUp() {
        for (const Ref<Goods> goods : content_.chart.goods)
            runner_.apply<Career>(Sell{goods, commander_.cargo[goods]});
    }

    void refit() {
        runner_.apply<Career>(BuyFuel{mostFuelToBuy(commander_, content_)});
        for (const Ref<Outfit> ref : outfitsOnSale(content_)) {
            const Outfit& outfit = content_.career.outfits[ref];
            const Credits keptBack = workingCapital + outfit.price * (outfit.crossing ? 6 : 1);
            if (commander_.cash >= outfit.price + keptBack && isAnImprovement(outfit))
                runner_.apply<Career>(Equip{ref});
        }
    }

    /// Takes on jobs and a cargo, and says where to go. Nowhere if no jump is affordable.
    std::optional<galaxy::SystemId> load(Random& choices) {
        const std::vector<Job> board = jobBoard(commander_, content_);
        for (const Job& job : board)
            if (isPursued(job)) runner_.apply<Career>(AcceptJob{job.mission});
        const std::optional<galaxy::SystemId> to = chooseJump(board, choices);
        if (!to) return std::nullopt;
        for (const Job& job : board)
            if (isOnTheWay(job, *to)) runner_.apply<Career>(AcceptJob{job.mission});
        for (const TradeRun& run : tradeRuns(commander_, content_))
            if (run.jump.to == to) buy(run);
        return to;
    }

private:
    void buy(const TradeRun& run) {
        for (const TradeRun::Lot& lot : run.lots)
            runner_.apply<Career>(Buy{lot.goods, lot.amount});
    }

    [[nodiscard]] bool isAnImprovement(const Outfit& outfit) const {
        const std::optional<Ref<flight::Weapon>>& held = commander_.weapons[flight::View::Front];
        return !outfit.weapon || !held || outfit.price > priceOf(*held, content_);
    }

    [[nodiscard]] bool isPursued(const Job& job) const {
        return purpose_ == Bot::Purpose::FollowTheStory &&
               content_.career.missions[job.mission].story;
    }

    [[nodiscard]] bool isOnTheWay(const Job& job, galaxy::SystemId to) const {
        return job.to == to && (job.quarryLeft == 0 || commander_.kills >= killsBeforeHunting);
    }

    /// The first jump towards the first story job in hand.
    [[nodiscard]] std::optional<galaxy::SystemId> storyLeads() const {
        for (const Job& job : commander_.jobs) {
            const std::optional<galaxy::SystemId> goal = goalOf(job, content_);
            if (!isPursued(job) || !goal) continue;
            const auto way = route(content_.chart, commander_.system, *goal);
            if (way && !way->empty()) return way->front().to;
        }
        return std::nullopt;
    }

    /// What takings are worth once the fuel is paid for and the risk allowed for.
    [[nodiscard]] Credits appealOf(const galaxy::Jump& jump, Credits takings) const {
        const galaxy::Danger dared =
            can(commander_, Ability::Jammer, content_) ? galaxy::Danger::High : galaxy::Danger::Low;
        const int risk = static_cast<int>(content_.chart[jump.to].danger) - static_cast<int>(dared);
        const Credits net = takings - priceOf(jump.distance, content_);
        return risk > 0 ? net / (risk + 1) - credits(10) * risk : net;
    }

    [[nodiscard]] std::optional<galaxy::SystemId> chooseJump(const std::vector<Job>& board,
                                                             Random& choices) const {
        const std::vector<TradeRun> runs = tradeRuns(commander_, content_);
        const std::optional<galaxy::SystemId> lead = storyLeads();
        std::optional<galaxy::SystemId> best;
        Credits mostAppeal;
        for (const galaxy::Jump& jump :
             jumpsFrom(content_.chart, commander_.system, commander_.fuel)) {
            Credits takings = lead == jump.to ? pullOfStory : Credits{};
            for (const TradeRun& run : runs)
                if (run.jump.to == jump.to) takings += run.profit;
            for (const Job& job : board)
                if (isOnTheWay(job, jump.to)) takings += job.pay;
            // A little chance keeps it from plying one route for ever.
            const Credits appeal = appealOf(jump, takings * choices.between(7, 10) / 10);
            if (best && appeal <= mostAppeal) continue;
            best = jump.to;
            mostAppeal = appeal;
        }
        return best;
    }

    Runner& runner_;
    const Content& content_;
    const Commander& commander_;
    Bot::Purpose purpose_;
};

} // namespace

Bot::Bot(Runner& runner, Purpose purpose)
    : runner_{runner}, purpose_{purpose},
      choices_{Random::stream(runner.state<Career>().setup.seed, choicesStream)} {}

std::optional<std::string> Bot::makeRun() {
    const Commander& commander = runner_.state<Career>().commander;
    Purser purser{runner_, purpose_};
    runner_.apply<Career>(Restart{}); // Refused, unless the last run ended badly.
    purser.sellUp();
    purser.refit();
    const bool mayCross = !whyNotCross(commander, runner_.content());
    const bool restless = mayCross && commander.jobs.empty() && choices_.chance(wanderlust);
    const std::optional<galaxy::SystemId> to = restless ? std::nullopt : purser.load(choices_);
    stranded_ = !to && !mayCross;
    if (stranded_) return "There is no jump that it can afford.";
    if (auto failure = to ? travel(runner_, *to) : cross(runner_)) return failure;
    purser.sellUp();
    return std::nullopt;
}

} // namespace twinwake::game
