#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"

namespace twinwake::game {
namespace {

using galaxy::credits;
using galaxy::Government;

constexpr std::uint64_t whimStream = 2;
constexpr Odds wanderlust{1, 40};

struct Wish {
    Item item{};
    Credits keptBack; ///< To trade with.
};

constexpr auto wishList = std::to_array<Wish>({{Item::Missile, credits(500)},
                                               {Item::LargeCargoBay, credits(1'200)},
                                               {Item::BeamLaser, credits(1'500)},
                                               {Item::Ecm, credits(2'000)},
                                               {Item::ExtraEnergyUnit, credits(3'000)},
                                               {Item::MilitaryLaser, credits(3'000)},
                                               {Item::EnergyBomb, credits(5'000)},
                                               {Item::EscapePod, credits(8'000)},
                                               {Item::FuelScoops, credits(8'000)},
                                               {Item::DockingComputer, credits(8'000)},
                                               {Item::GalacticHyperdrive, credits(40'000)}});

void outfit(Commander& commander) {
    for (const Wish& wish : wishList) {
        if (wish.item == Item::BeamLaser && isFitted(commander, Item::MilitaryLaser)) continue;
        if (commander.cash >= priceOf(commander, wish.item) + wish.keptBack)
            equip(commander, wish.item);
    }
}

/// The most lawless government that the ship is fit to visit.
Government boldness(const Commander& commander) {
    if (!commander.ship.ecm) return Government::Confederacy;
    return isFitted(commander, Item::MilitaryLaser) ? Government::Feudal : Government::Dictatorship;
}

/// What a run is worth once the fuel is paid for and the risk allowed for.
Credits appealOf(const Commander& commander, const galaxy::Jump& jump, Credits profit) {
    const int risk = static_cast<int>(boldness(commander)) -
                     static_cast<int>(galaxy::systemAt(jump.to).government);
    const Credits net = profit - priceOf(jump.distance);
    return risk > 0 ? net / (risk + 1) - credits(10) * risk : net;
}

/// Buys fuel, equipment and a cargo, and says where to take them. Nowhere if no jump is affordable.
std::optional<galaxy::SystemId> prepareRun(Commander& commander, Random& random) {
    buyFuel(commander, mostFuelToBuy(commander));
    outfit(commander);
    std::vector<TradeRun> runs = tradeRuns(commander);
    for (const galaxy::Jump& jump : galaxy::jumpsFrom(commander.system))
        runs.push_back({jump});

    const TradeRun* best = nullptr;
    Credits mostAppeal;
    for (const TradeRun& run : runs) {
        // A little whim keeps it from plying one route for ever.
        const Credits appeal =
            appealOf(commander, run.jump, run.profit * random.between(7, 10) / 10);
        if (run.jump.distance > commander.fuel || (best != nullptr && appeal <= mostAppeal))
            continue;
        best = &run;
        mostAppeal = appeal;
    }
    if (best == nullptr) return std::nullopt;
    for (const TradeRun::Lot& lot : best->lots)
        buy(commander, lot.goods, lot.amount);
    return best->jump.to;
}

} // namespace

Bot::Bot(std::uint64_t seed, const Rules& rules)
    : rules_{rules}, career_{beginCareer({}, seed, rules)},
      whim_{Random::stream(seed, whimStream)} {}

std::optional<std::string> Bot::makeRun() {
    if (restartFrom_) career_ = beginCareer(*restartFrom_, whim_.next(), rules_);
    Commander& commander = career_.commander;
    restartFrom_ = commander;
    const std::optional<galaxy::SystemId> to = prepareRun(commander, whim_);
    const bool emigrating = commander.galacticHyperdrive && (!to || whim_.chance(wanderlust));
    if (!to && !emigrating) {
        restartFrom_.emplace();
        return "There is no jump that it can afford, so a new commander starts.";
    }
    if (auto failure = emigrating ? changeGalaxy(career_, rules_) : travel(career_, *to, rules_))
        return failure;
    restartFrom_.reset();
    for (const Goods goods : every<Goods>)
        sell(commander, goods, commander.cargo[goods]);
    return std::nullopt;
}

} // namespace twinwake::game
