#include "twinwake/game/commander.hpp"

#include "twinwake/game/equipment.hpp"

#include <cassert>

namespace twinwake::game {
namespace {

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

std::optional<std::string> faultInBoats(const Commander& commander, const Content& content) {
    if (commander.laidUp.size() > mostLaidUp) return "too many boats are laid up";
    if (commander.mates.size() >= flight::maxSeats) return "there are more mates than seats";
    std::vector boats = commander.laidUp;
    boats.push_back(commander.boat);
    for (const Mate& mate : commander.mates)
        boats.push_back(mate.boat);
    for (const Boat& boat : boats)
        if (const flight::Hull& hull = content.flight.hulls[boat.hull]; !isCraft(hull.family))
            return "the hull " + hull.id + " cannot be flown";
    return std::nullopt;
}

bool isLane(const galaxy::Lane& lane, const galaxy::Chart& chart) {
    return std::ranges::count(jumpsFrom(chart, lane.one), lane.other, &galaxy::Jump::to) > 0;
}

} // namespace

Commander newCommander(const Content& content) {
    const StartRules& start = content.career.figures.start;
    Commander commander{.name = start.name,
                        .system = content.chart.start,
                        .cash = start.cash,
                        .fuel = content.chart.tank,
                        .boat = {start.hull, {{start.weapon}}, start.missiles},
                        .market = openingMarket(content.galaxy, content.chart)};
    for (const Ref<Outfit> outfit : start.outfits)
        fit(commander.boat, outfit, flight::View::Front, content);
    return commander;
}

std::optional<std::string> faultIn(const Commander& commander, const Content& content) {
    if (auto fault = faultInBoats(commander, content)) return fault;
    if (commander.visits.size() > mostVisits) return "too many visits are remembered";
    if (std::ssize(commander.darkLanes) > mostDarkLanes) return "too many lanes are dark";
    for (const galaxy::Lane& lane : commander.darkLanes)
        if (!isLane(lane, content.chart)) return "a dark lane joins two systems that no lane does";
    if (commander.fuel > content.chart.tank)
        return "there is more fuel than a tank of " + content.chart.textOf(content.chart.tank) +
               " holds";
    for (const Job& job : commander.jobs) {
        const Mission& mission = content.career.missions[job.mission];
        if (job.left > 0 && (mission.work() == 0 || !job.to))
            return "the job " + mission.id + " has work left, but none to do or no place for it";
        if (job.lane.has_value() != mission.relights() ||
            (job.lane && !isLane(*job.lane, content.chart)))
            return "the job " + mission.id + " must name a lane if, and only if, it relights one";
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
    return holdOf(commander.boat, content);
}

int holdUsedByJobs(const Commander& commander, const Content& content) {
    int tonnes = 0;
    for (const Job& job : commander.jobs)
        tonnes += content.career.missions[job.mission].tonnes;
    return tonnes;
}

int holdUsed(const Commander& commander, const Content& content) {
    const Rows<Goods>& kinds = content.galaxy.goods;
    int tonnes = 0;
    for (const Goods& goods : kinds)
        if (goods.takesHold) tonnes += commander.cargo[kinds.refTo(goods)];
    return tonnes + holdUsedByJobs(commander, content);
}

int passengersAboard(const Commander& commander, const Content& content) {
    int people = 0;
    for (const Job& job : commander.jobs)
        people += content.career.missions[job.mission].passengers;
    return people;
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

void earn(Commander& commander, Credits amount, flight::SeatIndex seat) {
    Credits& purse = purseOf(commander, seat);
    purse = std::min(purse + amount, mostCash);
}

} // namespace twinwake::game
