#include "twinwake/game/commander.hpp"

#include "twinwake/game/equipment.hpp"

#include <cassert>

namespace twinwake::game {
namespace {

constexpr int largestHold = 100'000;

/// The highest row of the catalogue in use that `score` earns. One of them needs no score.
template <class Row>
const Row& highestEarned(const Rows<Row>& rows, int Row::*needed, int score,
                         const Content& content) {
    const Row* earned = nullptr;
    for (const Row& row : rows)
        if (row.catalogue == content.career.figures.catalogue && row.*needed <= score &&
            (earned == nullptr || row.*needed >= earned->*needed))
            earned = &row;
    assert(earned != nullptr);
    return *earned;
}

} // namespace

Commander newCommander(const Content& content) {
    const StartRules& start = content.career.figures.start;
    Commander commander{.name = start.name,
                        .system = content.chart.start,
                        .cash = start.cash,
                        .fuel = content.chart.tank,
                        .hull = start.hull,
                        .weapons = {{start.weapon}},
                        .missiles = start.missiles,
                        .market = openingMarket(content.galaxy, content.chart)};
    for (const Ref<Outfit> outfit : start.outfits)
        fit(commander, outfit, flight::View::Front, content);
    return commander;
}

std::optional<std::string> faultIn(const Commander& commander, const Content& content) {
    if (!isCraft(content.flight.hulls[commander.hull].family))
        return "the hull " + content.flight.hulls[commander.hull].id + " cannot be flown";
    if (commander.fuel > content.chart.tank)
        return "there is more fuel than a tank of " + content.chart.textOf(content.chart.tank) +
               " holds";
    for (const Job& job : commander.jobs) {
        const Mission& mission = content.career.missions[job.mission];
        if (job.quarryLeft > 0 && !(mission.hunt && job.to))
            return "the job " + mission.id + " has quarry left, but no hunt or no place for it";
    }
    return std::nullopt;
}

const Rank& rankOf(int kills, const Content& content) {
    return highestEarned(content.career.ranks, &Rank::kills, kills, content);
}

const Rank* nextRank(int kills, const Content& content) {
    const Rank* next = nullptr;
    for (const Rank& rank : content.career.ranks)
        if (rank.catalogue == content.career.figures.catalogue && rank.kills > kills &&
            (next == nullptr || rank.kills <= next->kills))
            next = &rank;
    return next;
}

const Standing& standingOf(int offences, const Content& content) {
    return highestEarned(content.career.standings, &Standing::offences, offences, content);
}

int contraband(const Commander& commander, const Content& content) {
    const Rows<Goods>& kinds = content.galaxy.goods;
    int score = 0;
    for (const Goods& goods : kinds)
        score += goods.contraband * commander.cargo[kinds.refTo(goods)];
    return std::min(score, worstOffences);
}

int holdSize(const Commander& commander, const Content& content) {
    const Rows<Outfit>& outfits = content.career.outfits;
    int tonnes = content.flight.hulls[commander.hull].hold;
    for (const Outfit& outfit : outfits)
        tonnes += outfit.hold * commander.outfits[outfits.refTo(outfit)];
    return std::min(tonnes, largestHold);
}

int holdUsed(const Commander& commander, const Content& content) {
    const Rows<Goods>& kinds = content.galaxy.goods;
    int tonnes = 0;
    for (const Goods& goods : kinds)
        if (goods.takesHold) tonnes += commander.cargo[kinds.refTo(goods)];
    for (const Job& job : commander.jobs)
        tonnes += content.career.missions[job.mission].tonnes;
    return tonnes;
}

int roomFor(const Commander& commander, Ref<Goods> goods, const Content& content) {
    // An imported commander, or one whose packs have changed, may already have too much aboard.
    return std::max(0, content.galaxy.goods[goods].takesHold
                           ? holdSize(commander, content) - holdUsed(commander, content)
                           : content.career.figures.port.cabinRoom - commander.cargo[goods]);
}

void stow(Commander& commander, Ref<Goods> goods, int amount, Credits cost) {
    assert(amount >= 0);
    commander.cargo[goods] += amount;
    commander.paid[goods] = std::min(commander.paid[goods] + cost, mostCash);
}

void unload(Commander& commander, Ref<Goods> goods, int amount) {
    int& held = commander.cargo[goods];
    assert(amount >= 0 && amount <= held);
    if (amount == 0) return;
    // In two parts, as the whole product could pass 64 bits.
    Credits& paid = commander.paid[goods];
    paid -= paid / held * amount + Credits{paid.raw % held} * amount / held;
    held -= amount;
}

void earn(Commander& commander, Credits amount) {
    commander.cash = std::min(commander.cash + amount, mostCash);
}

std::optional<galaxy::Jump> nextJump(const Commander& commander, const Content& content) {
    if (!commander.destination) return std::nullopt;
    const auto planned =
        route(content.chart, commander.system, *commander.destination, commander.routeKind);
    if (!planned || planned->empty()) return std::nullopt;
    return planned->front();
}

} // namespace twinwake::game
