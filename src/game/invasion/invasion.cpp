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

/// Every seat starts it in a ship as good as new, even one that was lost.
void beginWave(Invasion& invasion, const Rules& rules) {
    flight::World& world = invasion.world;
    for (flight::Ship& ship : world.ships)
        remove(ship);
    for (SeatIndex seat = 0; seat < world.seats.size(); ++seat) {
        relaunchSeat(world, rules.flight, seat, arrivalOf(invasion, seat));
        for (flight::Energy& shield : world.seats[seat].shields)
            shield += rules.invasion.boost * invasion.defenders[seat].boosters;
    }
    ++invasion.wave;
    invasion.attackers = waveOf(invasion.wave, invasion.setup, rules.invasion);
    invasion.arrived = 0;
    invasion.enemiesLeft = static_cast<int>(invasion.attackers.size());
    world.conditions.boundary = boundaryAfter({}, rules.invasion.boundary);
    enter(invasion, InvasionPhase::Countdown);
}

void scoreKill(Invasion& invasion, const flight::Event& event, const flight::Rules& rules) {
    if (event.kind != flight::EventKind::Destroyed || event.subject.seat || !event.other.seat ||
        !event.subject.roles.has(flight::Role::Hostile))
        return;
    const int points = rules.hulls[event.subject.hull].bountyTenths;
    Defender& defender = invasion.defenders[*event.other.seat];
    ++defender.kills;
    defender.points += points;
    invasion.score += points;
}

void runCoolers(Invasion& invasion, const InvasionRules& rules) {
    for (SeatIndex seat = 0; seat < invasion.defenders.size(); ++seat) {
        flight::Heat& heat = invasion.world.seats[seat].heat;
        heat -= std::min(heat, rules.cooler * invasion.defenders[seat].coolers / ticksPerBeat);
    }
}

void clearWave(Invasion& invasion, const flight::Rules& rules, flight::Events& events) {
    for (const flight::Ship& ship : invasion.world.ships) {
        if (ship.flying() && !ship.seat)
            land(invasion.world, rules,
                 {.victim = ship.handle, .cause = flight::Cause::Burnout, .fatal = true}, events);
    }
    invasion.score += waveBonus(invasion.wave);
    enter(invasion, InvasionPhase::Cleared);
}

void judgeFight(Invasion& invasion, const Rules& rules, flight::Events& events) {
    flight::World& world = invasion.world;
    world.conditions.boundary = boundaryAfter(invasion.inPhase(), rules.invasion.boundary);
    if (invasion.inPhase() % seconds(1) == oneTick) sendAttackers(invasion, rules);
    invasion.enemiesLeft =
        static_cast<int>(invasion.attackers.size()) - invasion.arrived + attackersFlying(world);

    const auto flying = [&](const flight::Seat& seat) { return world.shipOf(seat).flying(); };
    if (std::ranges::none_of(world.seats, flying))
        enter(invasion, InvasionPhase::Lost);
    else if (invasion.enemiesLeft == 0)
        clearWave(invasion, rules.flight, events);
}

void beginRefit(Invasion& invasion) {
    for (SeatIndex seat = 0; seat < invasion.defenders.size(); ++seat) {
        Defender& defender = invasion.defenders[seat];
        defender.loadout = invasion.world.seats[seat].loadout;
        defender.loadout.missiles = std::min(defender.loadout.missiles + 1, flight::maxMissiles);
        const std::uint64_t stream = firstOfferStream + flight::maxSeats * invasion.wave +
                                     invasion.setup.entrants[seat].number;
        defender.offers = offersFor(defender, Random::stream(invasion.setup.seed, stream));
    }
    invasion.world.conditions.boundary.reset();
    enter(invasion, InvasionPhase::Refit);
}

void refit(Invasion& invasion, const flight::SeatControls& controls, const Rules& rules) {
    for (SeatIndex seat = 0; seat < invasion.defenders.size(); ++seat)
        takeOffer(invasion, invasion.defenders[seat], controls[seat].buttons);
    if (std::ranges::all_of(invasion.defenders, &Offers::empty, &Defender::offers))
        beginWave(invasion, rules);
}

} // namespace

InvasionSetup defaultInvasion(std::uint64_t seed, std::size_t seats) {
    return {seed, defaultDuel(seed, seats).entrants};
}

Invasion start(const InvasionSetup& setup, const Rules& rules) {
    Invasion invasion{.setup = setup};
    invasion.world.random = Random::stream(setup.seed);
    for (const Entrant& entrant : setup.entrants) {
        invasion.defenders.add({.loadout = entrant.loadout});
        addSeat(invasion.world, rules.flight, {});
    }
    beginWave(invasion, rules);
    return invasion;
}

void step(Invasion& invasion, const flight::SeatControls& controls, const Rules& rules,
          flight::Events& events) {
    const bool coasting = invasion.phase >= InvasionPhase::Refit;
    const std::size_t earlier = events.size();
    step(invasion.world, coasting ? flight::SeatControls{} : controls, rules.flight, events);

    switch (invasion.phase) {
    case InvasionPhase::Countdown:
        if (invasion.inPhase() >= waveCountdown) enter(invasion, InvasionPhase::Fight);
        break;
    case InvasionPhase::Fight:
        for (std::size_t index = earlier; index < events.size(); ++index)
            scoreKill(invasion, events[index], rules.flight);
        runCoolers(invasion, rules.invasion);
        judgeFight(invasion, rules, events);
        break;
    case InvasionPhase::Cleared:
        if (invasion.inPhase() >= clearedShownFor) beginRefit(invasion);
        break;
    case InvasionPhase::Refit: refit(invasion, controls, rules); break;
    case InvasionPhase::Lost: break;
    }
}

void hashInto(Hasher& hasher, const Invasion& invasion) {
    hasher.add(invasion.world, invasion.wave, invasion.phase, invasion.phaseBegan, invasion.arrived,
               invasion.score);
    for (const Defender& one : invasion.defenders)
        hasher.add(one.loadout.weapons, one.loadout.energyUnit, one.loadout.missiles,
                   one.loadout.flare, one.coolers, one.boosters, one.points, one.offers);
}

} // namespace twinwake::game
