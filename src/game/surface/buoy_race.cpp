#include "surface/games.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {
namespace {

using surface::tiles;

Vector onGround(const surface::Planet& planet, const Vector& place) {
    return surface::onPlanet(surface::flat(place) + upward * heightAt(planet, place));
}

/// A ring that starts in the harbour, and leads off away from the camera.
void layCourse(surface::World& world, const surface::RaceRules& race) {
    Random& random = world.random;
    const int sense = random.sign();
    const Vector harbour = world.planet.pads[0].centre() + forward * tiles(12);
    const Vector middle = harbour + rightward * (race.outerRadius * sense);
    world.course.add(onGround(world.planet, harbour));
    for (int buoy = 1; buoy < race.buoys; ++buoy) {
        const Angle sector = fullTurn / race.buoys;
        const Angle bearing =
            sector * buoy + random.between(-sector / 4, sector / 4) - fullTurn / 4;
        const Ratio stray = random.fraction() / 3;
        const Length radius =
            mix(race.outerRadius, race.innerRadius, buoy % 2 == 0 ? stray : unity - stray);
        world.course.add(
            onGround(world.planet, middle + surface::levelWay(bearing * sense) * radius));
    }
}

} // namespace

void setOutRace(SurfaceGame& game, std::size_t seats, const surface::Rules& rules) {
    surface::World& world = game.world;
    world.conditions = {.weaponsHeld = true, .racing = true, .returns = true};
    layCourse(world, rules.race);

    const Vector leg = surface::wayBetween(world.course[0], world.course[1]);
    const Angle heading = arcTangent(leg.x, leg.z);
    const Vector abreast = surface::levelWay(heading + fullTurn / 4) * tiles(3, 2);
    const auto lots = drawLots(world.random, seats);
    for (std::size_t seat = 0; seat < seats; ++seat) {
        surface::Craft& craft = addCraft(world, rules, surface::Handling::Assisted);
        const Vector place =
            world.course[0] + abreast * (2 * lots[seat] + 1 - static_cast<int>(seats));
        craft.position = craft.berth =
            onGround(world.planet, place) + upward * surface::hoveringHeight;
        craft.attitude.heading = heading;
        craft.phase = surface::Phase::Flying;
    }
}

flight::SeatControls marshalRace(surface::World& world, flight::SeatControls controls,
                                 const surface::Rules& rules) {
    for (surface::Craft& craft : world.craft)
        craft.fuel = rules.lander.tank;
    if (world.tick < rules.race.countdown) controls.fill({.buttons = {flight::Button::Hover}});
    return controls;
}

} // namespace twinwake::game
