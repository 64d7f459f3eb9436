#include "twinwake/game/invasion.hpp"

#include "duel/arena.hpp"
#include "invasion/refit.hpp"
#include "invasion/waves.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/damage.hpp"

namespace twinwake::game {
namespace {

using flight::SeatIndex;

constexpr Ticks clearedShownFor = seconds(3);
constexpr Length wingSpacing = Length::of(450);
constexpr flight::Speed waveStartSpeed = flight::Speed::of(20);
constexpr std::uint64_t firstOfferStream = 1'000'000;

void enter(Invasion& invasion, InvasionPhase phase) {
    invasion.phase = phase;
    invasion.phaseBegan = invasion.world.tick;
    flight::Conditions& conditions = invasion.world.conditions;
    conditions.weaponsHeld = conditions.harmless = phase != InvasionPhase::Fight;
}

/// In line abreast, by entrant rather than by seat.
flight::SeatArrival arrivalOf(const Invasion& invasion, SeatIndex seat) {
    const std::uint32_t number = invasion.setup.entrants[seat].number;
    const std::int64_t halfPlaces = 2 * std::int64_t{number} + 1 - std::ssize(invasion.defenders);
    return {.loadout = invasion.defenders[seat].loadout,
            .pose = {{wingSpacing * halfPlaces / 2, {}, -wingSpacing * 2}},
            .speed = waveStartSpeed,
            .identity = number};
}

bool fliesNextWave(const Invasion& invasion, SeatIndex seat, const ArenaRules& rules) {
    return rules.modes[rules.invasion.mode].respawns || invasion.world.shipOf(seat).flying();
}

/// Every seat that flies starts it in a ship as good as new.
void beginWave(Invasion& invasion, const Content& content) {
    flight::World& world = invasion.world;
    FixedList<SeatIndex, flight::maxSeats> flying;
    for (SeatIndex seat = 0; seat < world.seats.size(); ++seat)
        if (fliesNextWave(invasion, seat, content.arena)) flying.add(seat);
    for (flight::Ship& ship : world.ships)
        remove(ship);
    for (const SeatIndex seat : flying)
        relaunchSeat(world, content.flight, seat, arrivalOf(invasion, seat));
    ++invasion.wave;
    invasion.attackers = waveOf(invasion.wave, invasion.setup, content);
    invasion.arrived = 0;
    invasion.enemiesLeft = static_cast<int>(invasion.attackers.size());
    world.conditions.boundary = boundaryAfter({}, content.arena.invasion.boundary);
    enter(invasion, InvasionPhase::Countdown);
}

void scoreKill(Invasion& invasion, const flight::Event& event, const flight::Rules& rules) {
    if (event.kind != flight::EventKind::Destroyed || event.subject.seat || !event.other.seat ||
        !event.subject.roles.has(flight::Role::Hostile))
        return;
    Defender& defender = invasion.defenders[*event.other.seat];
    ++defender.kills;
    award(invasion, defender, rules.hulls[event.subject.hull].bountyTenths);
}

void clearWave(Invasion& invasion, const flight::Rules& rules, flight::Events& events) {
    for (const flight::Ship& ship : invasion.world.ships) {
        if (ship.flying() && !ship.seat)
            land(invasion.world, rules,
                 {.victim = ship.handle, .cause = flight::Cause::Burnout, .fatal = true}, events);
    }
    addPoints(invasion.score, waveBonus(invasion.wave));
    enter(invasion, InvasionPhase::Cleared);
}

void judgeFight(Invasion& invasion, const Content& content, flight::Events& events) {
    flight::World& world = invasion.world;
    world.conditions.boundary = boundaryAfter(invasion.inPhase(), content.arena.invasion.boundary);
    if (invasion.inPhase() % seconds(1) == oneTick) sendAttackers(invasion, content);
    invasion.enemiesLeft =
        static_cast<int>(invasion.attackers.size()) - invasion.arrived + attackersFlying(world);

    const auto flying = [&](const flight::Seat& seat) { return world.shipOf(seat).flying(); };
    if (std::ranges::none_of(world.seats, flying))
        enter(invasion, InvasionPhase::Lost);
    else if (invasion.enemiesLeft == 0)
        clearWave(invasion, content.flight, events);
}

void beginRefit(Invasion& invasion, const Content& content) {
    for (SeatIndex seat = 0; seat < invasion.defenders.size(); ++seat) {
        if (!fliesNextWave(invasion, seat, content.arena)) continue;
        Defender& defender = invasion.defenders[seat];
        defender.loadout = invasion.world.seats[seat].loadout;
        defender.loadout.missiles = std::min(defender.loadout.missiles + 1, flight::maxMissiles);
        const std::uint64_t stream = firstOfferStream + flight::maxSeats * invasion.wave +
                                     invasion.setup.entrants[seat].number;
        makeOffers(defender, content, Random::stream(invasion.setup.seed, stream));
    }
    invasion.world.conditions.boundary.reset();
    enter(invasion, InvasionPhase::Refit);
}

void refit(Invasion& invasion, const flight::SeatControls& controls, const Content& content) {
    for (SeatIndex seat = 0; seat < invasion.defenders.size(); ++seat)
        takeOffer(invasion, invasion.defenders[seat], controls[seat].buttons, content);
    if (std::ranges::all_of(invasion.defenders, &Offers::empty, &Defender::offers))
        beginWave(invasion, content);
}

} // namespace

InvasionSetup defaultInvasion(const Content& content, std::uint64_t seed, std::size_t seats) {
    return {seed, defaultDuel(content, seed, seats).entrants};
}

Invasion start(const InvasionSetup& setup, const Content& content) {
    Invasion invasion{.setup = setup};
    invasion.world.random = Random::stream(setup.seed);
    for (const Entrant& entrant : setup.entrants) {
        invasion.defenders.add({.loadout = entrant.loadout});
        addSeat(invasion.world, content.flight, {.loadout = entrant.loadout});
    }
    beginWave(invasion, content);
    return invasion;
}

void step(Invasion& invasion, const flight::SeatControls& controls, const Content& content,
          flight::Events& events) {
    const bool coasting = invasion.phase >= InvasionPhase::Refit;
    const std::size_t earlier = events.size();
    step(invasion.world, coasting ? flight::SeatControls{} : controls, content.flight, events);

    switch (invasion.phase) {
    case InvasionPhase::Countdown:
        if (invasion.inPhase() >= waveCountdown) enter(invasion, InvasionPhase::Fight);
        break;
    case InvasionPhase::Fight:
        for (std::size_t index = earlier; index < events.size(); ++index)
            scoreKill(invasion, events[index], content.flight);
        judgeFight(invasion, content, events);
        break;
    case InvasionPhase::Cleared:
        if (invasion.inPhase() >= clearedShownFor) beginRefit(invasion, content);
        break;
    case InvasionPhase::Refit: refit(invasion, controls, content); break;
    case InvasionPhase::Lost: break;
    }
}

} // namespace twinwake::game
