#include "twinwake/game/invasion.hpp"

#include "duel/arena.hpp"
#include "invasion/lamp.hpp"
#include "invasion/refit.hpp"
#include "invasion/rescues.hpp"
#include "invasion/waves.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/damage.hpp"

namespace twinwake::game {
namespace {

using flight::SeatIndex;

constexpr Ticks clearedShownFor = seconds(3);
constexpr Length wingSpacing = Length::of(450);
constexpr std::uint64_t firstOfferStream = 1'000'000;

void enter(Invasion& invasion, InvasionPhase phase) {
    invasion.phase = phase;
    invasion.phaseBegan = invasion.world.tick;
    flight::Conditions& conditions = invasion.world.conditions;
    conditions.weaponsHeld = conditions.harmless = phase != InvasionPhase::Fight;
}

/// In line abreast, by entrant rather than by seat, and with any lamp ahead and a little above.
Pose startOf(const Invasion& invasion, SeatIndex seat) {
    const std::uint32_t number = invasion.setup.entrants[seat].number;
    const std::int64_t halfPlaces = 2 * std::int64_t{number} + 1 - std::ssize(invasion.defenders);
    const Length across = wingSpacing * halfPlaces / 2;
    if (invasion.setup.lamp) return {{across, -wingSpacing, -wingSpacing * 6}};
    return {{across, {}, -wingSpacing * 2}};
}

bool fliesNextWave(const Invasion& invasion, SeatIndex seat, const Content& content) {
    return content.arena.modes[wavesOf(invasion.setup, content).mode].respawns ||
           invasion.setup.lamp || invasion.world.shipOf(seat).flying();
}

/// Every seat that flies starts it in a ship as good as new.
void beginWave(Invasion& invasion, const Content& content) {
    flight::World& world = invasion.world;
    FixedList<SeatIndex, flight::maxSeats> flying;
    for (SeatIndex seat = 0; seat < world.seats.size(); ++seat)
        if (fliesNextWave(invasion, seat, content)) flying.add(seat);
    for (flight::Ship& ship : world.ships)
        remove(ship);
    for (const SeatIndex seat : flying)
        launchDefender(invasion, seat, startOf(invasion, seat), {}, content);
    ++invasion.wave;
    invasion.attackers = waveOf(invasion.wave, invasion.setup, content);
    invasion.arrived = 0;
    invasion.enemiesLeft = static_cast<int>(invasion.attackers.size());
    world.conditions.boundary = boundaryAfter({}, wavesOf(invasion.setup, content).boundary);
    enter(invasion, InvasionPhase::Countdown);
}

void scoreKill(Invasion& invasion, const flight::Event& event, const Content& content) {
    if (event.kind != flight::EventKind::Destroyed || event.subject.seat || !event.other.seat ||
        !event.subject.roles.has(flight::Role::Hostile))
        return;
    Defender& defender = invasion.defenders[*event.other.seat];
    ++defender.kills;
    const int bounty = content.flight.hulls[event.subject.hull].bountyTenths;
    award(invasion, defender, bounty);
    if (!invasion.setup.lamp || event.cause != flight::Cause::Burn) return;
    ++defender.burnt;
    award(invasion, defender, bounty);
    const Raider* row = lampRowOf(event.subject.hull, content);
    if (row != nullptr && row->habit == Habit::Swarm)
        brighten(invasion, content.arena.defence.lightPerBurn);
}

/// A win is worth more in worse weather, and with more light left.
void greetDawn(Invasion& invasion, const DefenceRules& rules) {
    const int weather = rules.weatherPercent[invasion.setup.lamp.value_or(Weather::Fresh)];
    addPoints(invasion.score, (fullLight + invasion.light) * weather / 200);
    invasion.held = true;
    enter(invasion, InvasionPhase::Dawn);
}

void clearWave(Invasion& invasion, const Content& content, flight::Events& events) {
    for (const flight::Ship& ship : invasion.world.ships) {
        if (ship.flying() && !ship.seat)
            land(invasion.world, content.flight,
                 {.victim = ship.handle, .cause = flight::Cause::Burnout, .fatal = true}, events);
    }
    addPoints(invasion.score, waveBonus(invasion.wave));
    const DefenceRules& defence = content.arena.defence;
    if (invasion.setup.lamp && invasion.wave == defence.lastWave)
        return greetDawn(invasion, defence);
    brighten(invasion, defence.mending);
    enter(invasion, InvasionPhase::Cleared);
}

void judgeFight(Invasion& invasion, const Content& content, flight::Events& events) {
    flight::World& world = invasion.world;
    world.conditions.boundary =
        boundaryAfter(invasion.inPhase(), wavesOf(invasion.setup, content).boundary);
    if (invasion.inPhase() % seconds(1) == oneTick) sendAttackers(invasion, content);
    invasion.enemiesLeft =
        static_cast<int>(invasion.attackers.size()) - invasion.arrived + attackersFlying(world);

    const auto flying = [&](const flight::Seat& seat) { return world.shipOf(seat).flying(); };
    if (invasion.setup.lamp ? invasion.light == 0 : std::ranges::none_of(world.seats, flying))
        enter(invasion, InvasionPhase::Lost);
    else if (invasion.enemiesLeft == 0)
        clearWave(invasion, content, events);
}

/// The tick's own events start at `first`.
void fight(Invasion& invasion, const Content& content, flight::Events& events, std::size_t first) {
    const std::size_t end = events.size();
    for (std::size_t index = first; index < end; ++index) {
        scoreKill(invasion, events[index], content);
        if (invasion.setup.lamp && events[index].kind == flight::EventKind::Hit)
            reweigh(invasion, events[index], content, events);
    }
    if (invasion.setup.lamp) {
        tendLifeboats(invasion, content, events);
        besiege(invasion, content, events);
    }
    judgeFight(invasion, content, events);
}

void beginRefit(Invasion& invasion, const Content& content) {
    for (SeatIndex seat = 0; seat < invasion.defenders.size(); ++seat) {
        if (!fliesNextWave(invasion, seat, content)) continue;
        Defender& defender = invasion.defenders[seat];
        if (!isAdrift(invasion, seat)) defender.loadout = invasion.world.seats[seat].loadout;
        defender.loadout.missiles = std::min(defender.loadout.missiles + 1, flight::maxMissiles);
        const std::uint64_t stream = firstOfferStream + flight::maxSeats * invasion.wave +
                                     invasion.setup.entrants[seat].number;
        makeOffers(invasion, defender, content, Random::stream(invasion.setup.seed, stream));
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

void awaitChoice(Invasion& invasion, const flight::SeatControls& controls, const Content& content) {
    const auto anyPress = [&](flight::Button button) {
        return std::ranges::any_of(
            controls, [button](const flight::Controls& each) { return each.buttons.has(button); });
    };
    const bool late = invasion.inPhase() >= dawnLasts;
    if (anyPress(stayOn) || (late && invasion.setup.endless))
        beginRefit(invasion, content);
    else if (anyPress(goHome) || late)
        enter(invasion, InvasionPhase::Home);
}

} // namespace

InvasionSetup defaultInvasion(const Content& content, std::uint64_t seed, std::size_t seats) {
    return {.seed = seed, .entrants = defaultDuel(content, seed, seats).entrants};
}

Invasion start(const InvasionSetup& setup, const Content& content) {
    Invasion invasion{.setup = setup};
    invasion.world.random = Random::stream(setup.seed);
    for (const Entrant& entrant : setup.entrants) {
        invasion.defenders.add({.loadout = entrant.loadout});
        addSeat(invasion.world, content.flight, {.loadout = entrant.loadout});
    }
    if (setup.lamp) {
        invasion.light = fullLight;
        markLamp(invasion, content.arena.defence);
    }
    beginWave(invasion, content);
    return invasion;
}

void step(Invasion& invasion, const flight::SeatControls& controls, const Content& content,
          flight::Events& events) {
    const bool coasting = invasion.phase >= InvasionPhase::Refit;
    const std::size_t earlier = events.size();
    step(invasion.world, coasting ? flight::SeatControls{} : controls, content.flight, events);
    if (invasion.setup.lamp) markLamp(invasion, content.arena.defence);

    switch (invasion.phase) {
    case InvasionPhase::Countdown:
        if (invasion.inPhase() >= waveCountdown) enter(invasion, InvasionPhase::Fight);
        break;
    case InvasionPhase::Fight: fight(invasion, content, events, earlier); break;
    case InvasionPhase::Cleared:
        if (invasion.inPhase() >= clearedShownFor) beginRefit(invasion, content);
        break;
    case InvasionPhase::Refit: refit(invasion, controls, content); break;
    case InvasionPhase::Dawn: awaitChoice(invasion, controls, content); break;
    case InvasionPhase::Lost:
    case InvasionPhase::Home: break;
    }
}

} // namespace twinwake::game
