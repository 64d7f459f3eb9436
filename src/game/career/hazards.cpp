#include "career/stages.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

constexpr Length planetSurface = Length::of(25'200);
constexpr Ticks scoopingInterval = beats(32);

void destroyBy(flight::Cause cause, Play play, flight::SeatIndex seat) {
    flight::World& world = play.career.world;
    land(world, play.content.flight,
         {.victim = world.seats[seat].ship, .cause = cause, .fatal = true}, play.events.space);
    world.shipOf(seat).speed = {}; // The wreck stays where it can be seen.
    noteLoss(play, seat, {cause});
}

void scoopFuel(Play play, flight::SeatIndex seat) {
    Leagues& fuel = play.career.commander.fuel;
    const Leagues gain{(play.career.world.shipOf(seat).speed.whole() + 4) / 8};
    if (gain == Leagues{} || fuel >= play.content.chart.tank) return;
    fuel = std::min(fuel + gain, play.content.chart.tank);
    play.tell(FuelScooped{fuel}, seat);
}

} // namespace

void feelBodies(Play play, flight::SeatIndex seat) {
    const Career& career = play.career;
    const flight::Ship& ship = career.world.shipOf(seat);
    if (!ship.flying() || !career.bodies) return;
    if (within(career.bodies->planet - ship.pose.position, planetSurface))
        return destroyBy(flight::Cause::Crash, play, seat);
    if (cabinTemperatureOf(career, seat) > fullGauge)
        return destroyBy(flight::Cause::Sun, play, seat);
    if (career.world.tick % scoopingInterval == Ticks{} && isSkimming(career, seat, play.content))
        scoopFuel(play, seat);
}

} // namespace twinwake::game
