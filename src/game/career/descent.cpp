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

void returnToOrbit(Play play, const Vector& planet) {
    Career& career = play.career;
    const Direction outwards = directionOf(commandersShip(career).pose.position - planet);
    const Pose pose{planet + outwards * orbitRange, facing(outwards)};
    // Traffic has stood still meanwhile, and the crew must not come back into its path.
    for (flight::Ship& ship : career.world.ships)
        if (!ship.seat && &ship != stationOf(career.world) &&
            within(ship.pose.position - pose.position, clearOfTraffic))
            remove(ship);
    placeCrew(career, pose, descentSpeed, play.content);
    career.phase = Phase::Flying;
    career.descent.underWay = false;
    play.tell(BackInOrbit{});
}

} // namespace

bool atTradingPost(const Career& career) {
    return career.phase == Phase::Descended && !career.descent.world.craft.empty() &&
           career.descent.world.craft[commandersSeat].phase == surface::Phase::Parked;
}

WhyNot objection(Hearing hearing, const Descend& /*order*/) {
    const Career& career = hearing.career;
    const flight::Ship& ship = commandersShip(career);
    if (!career.bodies || !within(career.bodies->planet - ship.pose.position, descentRange))
        return Hindrance::TooFarToDescend;
    if (career.countdown || career.harbourPilot) return Hindrance::TooBusyToDescend;
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat) {
        const flight::Ship* threat = nearestThreat(career.world, seat);
        if (career.world.shipOf(seat).flying() && threat != nullptr)
            return UnderThreat{threat->hull};
    }
    if (ship.speed.whole() > descentSpeed.whole()) return Hindrance::TooFastToDescend;
    return std::nullopt;
}

void carryOut(Play play, const Descend& order) {
    Career& career = play.career;
    const surface::Rules& rules = play.content.surface;
    career.phase = Phase::Descended;
    career.descent = {
        .underWay = true,
        .world =
            worldOver(surface::planetOf(play.content.chart[career.commander.system], rules), rules,
                      Random::stream(career.random.state), {.weaponsHeld = true, .returns = true})};
    surface::World& world = career.descent.world;
    constexpr Vector aside{tiles(3, 2), {}, {}};
    const bool escorted =
        career.crew.size() > wingmansSeat && career.world.shipOf(wingmansSeat).flying();
    addCraft(world, rules, order.handling, 0, escorted ? -aside : Vector{});
    if (escorted) addCraft(world, rules, order.handling, 0, aside);

    // The pad lies somewhere ahead, where the camera looks.
    const Angle bearing = world.random.between(-degrees(40), degrees(40));
    const Vector way = surface::levelWay(bearing) * arrivalDistance;
    for (surface::Craft& craft : world.craft) {
        craft.phase = surface::Phase::Flying;
        craft.position =
            surface::onPlanet(surface::flat(craft.berth - way) + upward * arrivalHeight);
        craft.fuel = rules.lander.tank;
    }
}

void stepDescent(Play play, const flight::SeatControls& controls) {
    Career& career = play.career;
    surface::World& world = career.descent.world;
    step(world, controls, play.content.surface, play.events.ground);
    // Only a wingman finds another lander on the pad.
    if (!world.craft[commandersSeat].whole()) world.craft[commandersSeat].lives = 0;
    if (career.phase != Phase::Descended) return;

    const surface::Craft& commander = world.craft[commandersSeat];
    if (commander.phase == surface::Phase::Parked)
        career.commander.fuel = play.content.chart.tank;
    else if (!commander.whole())
        noteLoss(play, commandersSeat, {flight::Cause::Crash});
    else if (commander.position.y >= orbitHeight && career.bodies)
        returnToOrbit(play, career.bodies->planet);
}

} // namespace twinwake::game
