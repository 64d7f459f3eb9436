#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

constexpr Length planetSurface = Length::of(25'200);
constexpr flight::Energy scrapeDamage = flight::Energy::of(5);
constexpr Ticks scoopingInterval = beats(32);

void destroy(Career& career, flight::SeatIndex seat, const ShipLost& loss, const Rules& rules,
             CareerEvents& events) {
    land(career.world, rules.flight,
         {.victim = career.world.seats[seat].ship, .cause = loss.cause, .fatal = true},
         events.flight);
    career.world.shipOf(seat).speed = {}; // The wreck stays where it can be seen.
    noteLoss(career, seat, loss, events);
}

void scoopFuel(Career& career, flight::SeatIndex seat, CareerEvents& events) {
    LightYears& fuel = career.commander.fuel;
    const LightYears gain{(career.world.shipOf(seat).speed.whole() + 4) / 8};
    if (gain == LightYears{} || fuel >= galaxy::fullTank) return;
    fuel = std::min(fuel + gain, galaxy::fullTank);
    events.news.add({FuelScooped{fuel}, seat});
}

} // namespace

void attemptDocking(Career& career, flight::SeatIndex seat, const Rules& rules,
                    CareerEvents& events) {
    flight::Ship& ship = career.world.shipOf(seat);
    if (!ship.flying()) return;
    const flight::Ship& station = *stationOf(career.world);
    const std::optional<DockingFault> fault = approachOf(ship, station).fault;
    if (!fault) {
        if (seat == commandersSeat) return dock(career, rules, events);
        remove(ship); // A wingman waits inside.
        events.news.add({Docked{}, seat});
    } else if (ship.speed >= fatalDockingSpeed) {
        destroy(career, seat, {flight::Cause::Collision, station.type, fault}, rules, events);
    } else if (career.world.tick % beats(1) == Ticks{}) {
        ship.speed = flight::slowestSeatSpeed;
        land(career.world, rules.flight,
             {.victim = ship.handle,
              .attacker = partyOf(station),
              .from = station.pose.position,
              .amount = scrapeDamage,
              .cause = flight::Cause::Collision},
             events.flight);
        if (ship.flying())
            events.news.add({Scraped{*fault}, seat});
        else
            noteLoss(career, seat, {flight::Cause::Collision, station.type, fault}, events);
    }
}

void dock(Career& career, const Rules& rules, CareerEvents& events) {
    career.phase = Phase::Docked;
    career.countdown.reset();
    career.computerDocking = false;
    career.briefing = advanceMissions(career.commander);
    refitCrew(career, rules);
    events.news.add({Docked{}});
}

void feelBodies(Career& career, flight::SeatIndex seat, const Rules& rules, CareerEvents& events) {
    const flight::Ship& ship = career.world.shipOf(seat);
    if (!ship.flying() || !career.bodies) return;
    if (within(career.bodies->planet - ship.pose.position, planetSurface))
        return destroy(career, seat, {flight::Cause::Crash}, rules, events);
    const int temperature = cabinTemperatureOf(career, seat);
    if (temperature > fullGauge) return destroy(career, seat, {flight::Cause::Sun}, rules, events);
    if (temperature >= scoopingTemperature && career.world.seats[seat].loadout.scoops &&
        career.world.tick % scoopingInterval == Ticks{})
        scoopFuel(career, seat, events);
}

} // namespace twinwake::game
