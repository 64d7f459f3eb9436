#include "bot/outfitter.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/game/trade_runs.hpp"

namespace twinwake::game {
namespace {

using galaxy::credits;
using galaxy::Danger;

constexpr Credits pullOfStory = credits(100'000);
constexpr std::size_t mostJobsAtOnce = 5;
constexpr int goodChandler = 10; ///< A tech level.

/// Does the bot's business in one harbour.
class Purser {
public:
    Purser(Runner& runner, BotPlan plan)
        : runner_{runner}, content_{runner.content()}, commander_{runner.state<Career>().commander},
          plan_{plan} {}

    void sellUp() {
        for (const Ref<Goods> goods : content_.chart.goods)
            runner_.apply<Career>(Sell{goods, commander_.cargo[goods]});
    }

    void refit() {
        runner_.apply<Career>(BuyFuel{mostFuelToBuy(commander_, content_)});
        runner_.apply<Career>(AskRelief{});
        if (commander_.offences >= content_.career.figures.law.wantedFrom / 3)
            runner_.apply<Career>(PayFine{});
        fitOut(runner_, plan_.living);
    }

    /// Takes on jobs and a cargo, and says where to go. Nowhere if no jump is affordable.
    std::optional<galaxy::SystemId> load() {
        giveUpJobs();
        takeUpStory();
        takeUpLane();
        const RunWishes wishes{
            [this](const Job& job, const Mission& /*mission*/) { return takes(job); },
            plan_.living == Living::Anything || plan_.living == Living::Trade};
        const std::vector<TradeRun> runs = tradeRuns(commander_, content_, wishes);
        const std::optional<galaxy::SystemId> to = chooseJump(runs);
        for (const TradeRun& run : runs)
            if (run.jump.to == to) take(run);
        if (to) buyForSale(*to);
        runner_.apply<Career>(HirePartner{to && needsPartner(*to)});
        return to;
    }

private:
    [[nodiscard]] Danger dared() const {
        const int shield = ratingOf(commander_.boat, content_).shield.whole();
        if (!isFitToFight(commander_.boat, content_)) return Danger::Moderate;
        return shield >= 500 ? Danger::Extreme : Danger::High;
    }

    [[nodiscard]] bool takes(const Job& job) const {
        const Mission& mission = missionOf(job, content_);
        if (mission.story || plan_.living == Living::Trade ||
            commander_.jobs.size() >= mostJobsAtOnce)
            return false;
        if (oppositionTo(mission, commander_.boat, content_) > std::min(dared(), Danger::High) ||
            riskOf(job, commander_, content_) > dared())
            return false;
        const bool bounty = kindOf(mission) == JobKind::Bounty;
        return plan_.living == Living::Anything || bounty == (plan_.living == Living::Hunting);
    }

    /// Those that it has left far behind, and those in waters that it will not enter.
    void giveUpJobs() {
        constexpr std::size_t tooFar = 5;
        for (int index = static_cast<int>(commander_.jobs.size()) - 1; index >= 0; --index) {
            const Job& job = commander_.jobs[index];
            const auto goal = goalOf(job, commander_, content_);
            if (!goal || missionOf(job, content_).story) continue;
            const auto way = routeTo(commander_, *goal, content_);
            if (!way || way->size() >= tooFar || riskOf(job, commander_, content_) > dared())
                runner_.apply<Career>(GiveUpJob{index});
        }
    }

    void takeUpStory() {
        std::vector<Job> offers = jobBoard(commander_, content_);
        std::erase_if(offers, [&](const Job& job) { return !missionOf(job, content_).story; });
        if (!plan_.story || offers.empty()) return;
        const Job& job = offers[static_cast<std::size_t>(plan_.branch) % offers.size()];
        while (whyNotCarry(commander_, missionOf(job, content_), content_) &&
               !commander_.jobs.empty())
            runner_.apply<Career>(GiveUpJob{0});
        runner_.apply<Career>(AcceptJob{job.mission});
    }

    void takeUpLane() {
        for (const Job& job : jobBoard(commander_, content_))
            if (job.lane && job.lane->touches(commander_.system) && !lead() && takes(job))
                runner_.apply<Career>(AcceptJob{job.mission});
    }

    /// The first jump towards a chapter of the story or a dark lane, if either is in hand.
    [[nodiscard]] std::optional<galaxy::Jump> lead() const {
        for (const Job& job : commander_.jobs) {
            const std::optional<galaxy::SystemId> goal = goalOf(job, commander_, content_);
            if (!goal || !(missionOf(job, content_).story || job.lane)) continue;
            if (const auto way = routeTo(commander_, *goal, content_); way && !way->empty())
                return way->front();
        }
        return std::nullopt;
    }

    [[nodiscard]] bool needsPartner(galaxy::SystemId to) const {
        return isDark(commander_, {commander_.system, to}) ||
               std::ranges::any_of(commander_.jobs, [&](const Job& job) {
                   return job.to == to && oppositionTo(missionOf(job, content_), commander_.boat,
                                                       content_) >= Danger::High;
               });
    }

    void take(const TradeRun& run) {
        for (const Job& job : run.jobs)
            runner_.apply<Career>(AcceptJob{job.mission});
        for (const TradeRun::Lot& lot : run.lots)
            runner_.apply<Career>(Buy{lot.goods, lot.amount});
    }

    /// A job to sell goods is done with whatever is cheapest, if there is no better cargo.
    void buyForSale(galaxy::SystemId to) {
        for (const Job& job : commander_.jobs) {
            if (missionOf(job, content_).sale == 0 || job.to != to) continue;
            for (const Ref<Goods> goods : content_.chart.staples)
                runner_.apply<Career>(Buy{goods, std::min(job.left - holdUsed(commander_, content_),
                                                          mostToBuy(commander_, goods, content_))});
        }
    }

    /// The first jump towards the nearest good chandler whose shelves it has not seen.
    [[nodiscard]] std::optional<galaxy::Jump> wayToShop() const {
        const galaxy::Chart& chart = content_.chart;
        const galaxy::JumpCounts away =
            jumpCountsFrom(chart, commander_.system, commander_.darkLanes);
        std::optional<galaxy::SystemId> shop;
        for (const galaxy::System& system : chart.systemsOf(commander_.system.galaxy))
            if (const std::optional<int> jumps = away[system.id.index];
                jumps > 0 && system.techLevel >= goodChandler && system.danger <= dared() &&
                visitTo(commander_, system.id) == nullptr && (!shop || jumps < away[shop->index]))
                shop = system.id;
        const auto way = shop ? routeTo(commander_, *shop, content_) : std::nullopt;
        return way ? std::optional{way->front()} : std::nullopt;
    }

    /// For the run after this: a market and a board that it has not used up.
    [[nodiscard]] Credits promiseOf(galaxy::SystemId system) const {
        constexpr int longEnough = 30;
        const Visit* visit = visitTo(commander_, system);
        const int days =
            visit == nullptr ? longEnough : std::min(commander_.jumps - visit->day, longEnough);
        const Credits usualTakings =
            credits(150) + std::min(worthOf(commander_, content_) / 28, credits(1'500));
        return usualTakings * days / longEnough;
    }

    /// What takings are worth once the fuel is paid for and the risk allowed for.
    [[nodiscard]] Credits appealOf(const galaxy::Jump& jump, Credits takings) const {
        const int danger = static_cast<int>(content_.chart[jump.to].danger);
        const int risk = danger - static_cast<int>(dared());
        Credits net = takings - priceOf(jump.distance, content_);
        if (!isOpenTo(commander_, jump.to, content_)) net = net / 2 - credits(100);
        if (plan_.living == Living::Hunting && risk <= 0) net += credits(30) * danger;
        return risk > 0 ? net / (risk + 1) - credits(20) * risk : net;
    }

    [[nodiscard]] std::optional<galaxy::SystemId>
    chooseJump(const std::vector<TradeRun>& runs) const {
        Random choices = luckFor(commander_, commander_.ticksPlayed, 'B');
        std::vector<galaxy::Jump> jumps =
            openJumpsFrom(content_.chart, commander_.system, commander_.darkLanes);
        const std::optional<galaxy::Jump> led = lead();
        if (led) jumps.push_back(*led);
        const bool restless =
            plan_.living == Living::Anything || visitTo(commander_, commander_.system) != nullptr;
        const std::optional<galaxy::Jump> toShop = restless ? wayToShop() : std::nullopt;
        std::optional<galaxy::SystemId> best;
        Credits mostAppeal;
        for (const galaxy::Jump& jump : jumps) {
            Credits takings = led == jump ? pullOfStory : promiseOf(jump.to);
            for (const TradeRun& run : runs)
                if (run.jump.to == jump.to) takings += run.takings();
            // Prices on the day are never quite what was expected.
            Credits appeal = appealOf(jump, takings * choices.between(8, 10) / 10);
            // Money that lies idle is worth some danger to spend.
            if (toShop == jump && !led) appeal += std::min(commander_.cash / 7, credits(3'000));
            if (jump.distance > commander_.fuel || (best && appeal <= mostAppeal)) continue;
            best = jump.to;
            mostAppeal = appeal;
        }
        return best;
    }

    Runner& runner_;
    const Content& content_;
    const Commander& commander_;
    BotPlan plan_;
};

} // namespace

std::optional<std::string> Bot::makeRun() {
    const Commander& commander = runner_.state<Career>().commander;
    Purser purser{runner_, plan_};
    runner_.apply<Career>(Restart{}); // Refused, unless the last run ended badly.
    purser.sellUp();
    purser.refit();
    const std::optional<galaxy::SystemId> to = purser.load();
    stranded_ = !to && whyNotCross(commander, runner_.content());
    if (stranded_) return "There is no jump that it can afford.";
    if (auto failure = to ? travel(runner_, *to) : cross(runner_)) return failure;
    purser.sellUp();
    return std::nullopt;
}

} // namespace twinwake::game
