#include "twinwake/game/duel.hpp"

#include "duel/arena.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/damage.hpp"

#include <bit>

namespace twinwake::game {
namespace {

using flight::SeatIndex;

constexpr std::uint64_t firstPilotStream = 100;

/// The teams, as bits, of the seats that pass `test`.
template <class Test>
unsigned teamsWhere(const Duel& duel, Test test) {
    unsigned teams = 0;
    for (SeatIndex seat = 0; seat < duel.world.seats.size(); ++seat)
        if (test(seat)) teams |= 1U << duel.world.seats[seat].team;
    return teams;
}

/// A dead heat is a draw.
std::optional<int> soleTeam(unsigned teams) {
    return std::has_single_bit(teams) ? std::optional{std::countr_zero(teams)} : std::nullopt;
}

/// What destroyed a seat in this tick. Of several causes, a weapon counts first.
Ending causeOfLoss(const flight::World& world) {
    Ending ending = Ending::Boundary;
    for (const flight::Seat& seat : world.seats) {
        const flight::Ship& ship = world.shipOf(seat);
        if (ship.flying() || ship.since != world.tick) continue;
        ending = std::min(ending, named<Ending>(nameOf(ship.fate)).value_or(Ending::Collision));
    }
    return ending;
}

std::optional<Outcome> judge(const Duel& duel, Ticks fighting, const DuelRules& rules) {
    const flight::World& world = duel.world;
    const unsigned flying =
        teamsWhere(duel, [&](SeatIndex seat) { return world.shipOf(seat).flying(); });
    const unsigned onTarget = teamsWhere(duel, [&](SeatIndex seat) {
        const int target = duel.setup.entrants[seat].hitsToWin;
        return target > 0 && world.seats[seat].tally.hits >= target;
    });
    if (std::popcount(flying) <= 1)
        return Outcome{soleTeam(flying | onTarget), causeOfLoss(world), world.tick};
    if (onTarget != 0) return Outcome{soleTeam(onTarget), Ending::Hits, world.tick};
    if (fighting >= rules.timeLimit) return Outcome{std::nullopt, Ending::Time, world.tick};
    return std::nullopt;
}

/// Stops the weapons and, even after a win on hits, blows the losers up.
void endRound(Duel& duel, const flight::Rules& rules, flight::Events& events) {
    flight::World& world = duel.world;
    world.conditions.weaponsHeld = world.conditions.harmless = true;
    for (SeatIndex seat = 0; seat < world.seats.size(); ++seat) {
        world.seats[seat].jammerLeft = {};
        if (!duel.outcome->winningTeam || won(duel, seat)) continue;
        land(world, rules,
             {.victim = world.seats[seat].ship, .cause = flight::Cause::Laser, .fatal = true},
             events);
    }
}

} // namespace

DuelSetup defaultDuel(std::uint64_t seed, std::size_t seats) {
    DuelSetup setup{.seed = seed};
    for (std::uint32_t number = 0; number < seats; ++number)
        setup.entrants.add({.number = number, .team = static_cast<int>(number)});
    return setup;
}

Random pilotStream(std::uint64_t seed, const Entrant& entrant) {
    return Random::stream(seed, firstPilotStream + entrant.number);
}

Duel start(const DuelSetup& setup, const Rules& rules) {
    Duel duel{.setup = setup, .countdown = rules.duel.countdown};
    flight::World& world = duel.world;
    world.random = Random::stream(setup.seed);
    world.conditions.friendlyFire = setup.friendlyFire;
    world.conditions.boundary = boundaryAfter({}, rules.duel.boundary);
    for (const Entrant& entrant : setup.entrants) {
        addSeat(world, rules.flight,
                {.loadout = entrant.loadout,
                 .pose = startingPose(setup, entrant, rules.duel),
                 .speed = rules.duel.startSpeed,
                 .team = entrant.team,
                 .identity = entrant.number});
    }
    furnish(world, setup.arena, rules.flight);
    return duel;
}

void step(Duel& duel, const flight::SeatControls& controls, const Rules& rules,
          flight::Events& events) {
    flight::World& world = duel.world;
    if (duel.outcome) return step(world, {}, rules.flight, events);

    world.conditions.weaponsHeld = world.conditions.harmless = duel.countdown > Ticks{};
    countDown(duel.countdown);
    step(world, controls, rules.flight, events);

    const Ticks fighting = world.tick - rules.duel.countdown;
    world.conditions.boundary = boundaryAfter(fighting, rules.duel.boundary);
    duel.outcome = judge(duel, fighting, rules.duel);
    if (duel.outcome) endRound(duel, rules.flight, events);
}

bool won(const Duel& duel, SeatIndex seat) {
    return duel.outcome && duel.outcome->winningTeam == duel.world.seats[seat].team;
}

std::optional<Result> resultOf(const Duel& duel) {
    if (!duel.outcome) return std::nullopt;
    Result result;
    for (SeatIndex seat = 0; seat < duel.world.seats.size(); ++seat)
        if (won(duel, seat)) result.winners.add(seat);
    return result;
}

void hashInto(Hasher& hasher, const Duel& duel) {
    hasher.add(duel.world, duel.countdown, duel.outcome.has_value());
    if (duel.outcome)
        hasher.add(duel.outcome->winningTeam, duel.outcome->ending, duel.outcome->tick);
}

} // namespace twinwake::game
