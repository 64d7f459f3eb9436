#include "twinwake/game/descent.hpp"

#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {
namespace {

using surface::tiles;

constexpr flight::SeatIndex wingmansSeat = 1;
constexpr Length arrivalHeight = tiles(22);
constexpr Length arrivalDistance = tiles(30);
/// Beyond descentRange, so that the descent is not offered again at once.
constexpr Length orbitRange = descentRange + Length::of(2'000);
constexpr Length clearOfTraffic = Length::of(4'000);

void returnToOrbit(Career& career, const Rules& rules) {
    const Vector& planet = career.bodies->planet;
    const Direction outwards = directionOf(commandersShip(career).pose.position - planet);
    const Pose pose{planet + outwards * orbitRange, facing(outwards)};
    // Traffic has stood still meanwhile, and the crew must not come back into its path.
    for (flight::Ship& ship : career.world.ships)
        if (!ship.seat && &ship != stationOf(career.world) &&
            within(ship.pose.position - pose.position, clearOfTraffic))
            remove(ship);
    placeCrew(career, pose, descentSpeed, rules);
}

} // namespace

std::string sentenceFor(DescentRefusal refusal) {
    switch (refusal) {
    case DescentRefusal::NotFlying: return "The ship is not in flight.";
    case DescentRefusal::TooFar: return "Fly closer to the planet first.";
    case DescentRefusal::Busy: return "Not during a countdown, or under the docking computer.";
    case DescentRefusal::UnderThreat: return "Not with an enemy near.";
    case DescentRefusal::TooFast:
        return "Slow to " + std::to_string(descentSpeed.whole()) + " to descend to the planet.";
    }
    return {};
}

std::optional<DescentRefusal> whyNotDescend(const Career& career) {
    if (career.phase != Phase::Flying) return DescentRefusal::NotFlying;
    const flight::Ship& ship = commandersShip(career);
    if (!career.bodies || !within(career.bodies->planet - ship.pose.position, descentRange))
        return DescentRefusal::TooFar;
    if (career.countdown || career.computerDocking) return DescentRefusal::Busy;
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat)
        if (career.world.shipOf(seat).flying() && nearestThreat(career.world, seat) != nullptr)
            return DescentRefusal::UnderThreat;
    if (ship.speed.whole() > descentSpeed.whole()) return DescentRefusal::TooFast;
    return std::nullopt;
}

Descent descend(const Career& career, surface::Handling handling) {
    assert(!whyNotDescend(career));
    Descent descent{{.random = Random::stream(career.random.state),
                     .conditions = {.weaponsHeld = true},
                     .planet = surface::planetOf(systemAt(career.commander.system))}};
    surface::World& world = descent.world;
    const bool escorted =
        career.crew.size() > wingmansSeat && career.world.shipOf(wingmansSeat).flying();
    addCraft(world, handling, 0, escorted ? -tiles(3, 2) : Length{}).lives = 1;
    if (escorted) addCraft(world, handling, 0, tiles(3, 2));

    // The pad lies somewhere ahead, where the camera looks.
    const Angle bearing = world.random.between(-degrees(40), degrees(40));
    const Vector way = Direction{sine(bearing), {}, cosine(bearing)} * arrivalDistance;
    for (surface::Craft& craft : world.craft) {
        craft.phase = surface::Phase::Flying;
        craft.position =
            surface::onPlanet(surface::flat(craft.berth - way) + upward * arrivalHeight);
        craft.fuel = surface::fullFuel;
    }
    return descent;
}

void step(Descent& descent, Career& career, const flight::SeatControls& controls,
          const Rules& rules, surface::Events& events) {
    surface::World& world = descent.world;
    step(world, controls, events);
    // A wingman's mishap costs nothing: there is always another lander on the pad.
    if (world.craft.size() > wingmansSeat) world.craft[wingmansSeat].lives = surface::startingLives;
    if (descent.stage != Descent::Stage::Down) return;

    const surface::Craft& commander = world.craft[commandersSeat];
    if (commander.phase == surface::Phase::Parked) {
        career.commander.fuel = galaxy::fullTank;
    } else if (!commander.whole()) {
        descent.stage = Descent::Stage::Lost;
        CareerEvents untold;
        noteLoss(career, commandersSeat, {flight::Cause::Crash}, untold);
    } else if (commander.position.y >= orbitHeight) {
        descent.stage = Descent::Stage::BackInOrbit;
        returnToOrbit(career, rules);
    }
}

} // namespace twinwake::game
