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
    for (const Ending ending : {Ending::Laser, Ending::Missile, Ending::Burn, Ending::Collision}) {
        for (const flight::Seat& seat : world.seats) {
            const flight::Ship& ship = world.shipOf(seat);
            if (!ship.flying() && ship.since == world.tick &&
                named<Ending>(nameOf(ship.fate)).value_or(Ending::Collision) == ending)
                return ending;
        }
    }
    return Ending::Boundary;
}

std::optional<Outcome> judge(const Duel& duel, Ticks fighting, const DuelRules& rules) {
    const flight::World& world = duel.world;
    const unsigned flying = teamsWhere(duel, [&](SeatIndex seat) {
        return world.shipOf(seat).flying() || duel.berths[seat].spareShips > 0;
    });
    const unsigned onTarget = teamsWhere(duel, [&](SeatIndex seat) {
        const int target = duel.setup.entrants[seat].hitsToWin;
        return target > 0 && hitsScored(world.seats[seat].tally, rules) >= target;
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

flight::SeatArrival launchOf(const DuelSetup& setup, const Entrant& entrant,
                             const DuelRules& rules) {
    return {.loadout = entrant.loadout,
            .pose = startingPose(setup, entrant, rules),
            .speed = rules.startSpeed,
            .team = entrant.team,
            .identity = entrant.number};
}

/// Counts the time that each seat is out, and gives it a spare ship once its wreck has gone.
void tendBerths(Duel& duel, const Content& content) {
    for (SeatIndex seat = 0; seat < duel.berths.size(); ++seat) {
        Berth& berth = duel.berths[seat];
        const flight::Ship& ship = duel.world.shipOf(seat);
        if (ship.flying()) continue;
        berth.out += oneTick;
        if (ship.life != flight::Life::Gone || berth.spareShips == 0) continue;
        --berth.spareShips;
        flight::SeatArrival arrival =
            launchOf(duel.setup, duel.setup.entrants[seat], content.arena.duel);
        if (const auto& boundary = duel.world.conditions.boundary;
            boundary && !within(arrival.pose.position, *boundary))
            arrival.pose.position = directionOf(arrival.pose.position) * *boundary;
        relaunchSeat(duel.world, content.flight, seat, arrival);
    }
}

} // namespace

DuelSetup defaultDuel(const Content& content, std::uint64_t seed, std::size_t seats) {
    DuelSetup setup{
        .seed = seed, .arena = content.arena.duel.arena, .mode = content.arena.duel.mode};
    for (std::uint32_t number = 0; number < seats; ++number)
        setup.entrants.add({number, static_cast<int>(number), content.flight.loadout});
    return setup;
}

std::optional<std::string> faultIn(const Entrants& entrants) {
    if (entrants.empty()) return "it has no seats";
    for (const Entrant& entrant : entrants)
        if (std::ranges::count(entrants, entrant.number, &Entrant::number) > 1)
            return "two of its entrants have the same number";
    return std::nullopt;
}

std::optional<std::string> faultIn(const DuelSetup& setup, const Content& content) {
    const PlayMode& mode = content.arena.modes[setup.mode];
    if (!mode.versus) return "\"" + mode.id + "\" is not a versus mode";
    return faultIn(setup.entrants);
}

Random pilotStream(std::uint64_t seed, const Entrant& entrant) {
    return Random::stream(seed, firstPilotStream + entrant.number);
}

Duel start(const DuelSetup& setup, const Content& content) {
    Duel duel{.setup = setup, .countdown = content.arena.duel.countdown};
    flight::World& world = duel.world;
    world.random = Random::stream(setup.seed);
    world.conditions.friendlyFire = setup.friendlyFire;
    world.conditions.boundary = boundaryAfter({}, content.arena.duel.boundary);
    const PlayMode& mode = content.arena.modes[setup.mode];
    for (const Entrant& entrant : setup.entrants) {
        addSeat(world, content.flight, launchOf(setup, entrant, content.arena.duel));
        duel.berths.add({.spareShips = mode.respawns ? mode.lives - 1 : 0});
    }
    furnish(world, content.arena.arenas[setup.arena], setup.seed, content.flight);
    return duel;
}

void step(Duel& duel, const flight::SeatControls& controls, const Content& content,
          flight::Events& events) {
    flight::World& world = duel.world;
    if (duel.outcome) return step(world, {}, content.flight, events);

    world.conditions.weaponsHeld = world.conditions.harmless = duel.countdown > Ticks{};
    countDown(duel.countdown);
    tendBerths(duel, content);
    step(world, controls, content.flight, events);

    const Ticks fighting = world.tick - content.arena.duel.countdown;
    world.conditions.boundary = boundaryAfter(fighting, content.arena.duel.boundary);
    duel.outcome = judge(duel, fighting, content.arena.duel);
    if (duel.outcome) endRound(duel, content.flight, events);
}

int hitsScored(const flight::Tally& tally, const DuelRules& rules) {
    return rules.hitWorth > flight::Energy{} ? tally.harmToSeats / rules.hitWorth : tally.hits;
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

} // namespace twinwake::game
