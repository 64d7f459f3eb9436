#include "career/scene.hpp"
#include "navigation/obstacles.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {
namespace {

using flight::Role;

constexpr Length gaugeReach = Length::of(65'536);
constexpr int coolCabin = 30;
constexpr Length threatReach = Length::of(16'384);
constexpr Ticks collisionHorizon = seconds(6);

/// In whole units. None beyond the reach of the gauges.
std::optional<std::int64_t> distanceTo(const Vector& body, const flight::Ship& ship) {
    const Vector offset = body - ship.pose.position;
    return within(offset, gaugeReach) ? std::optional{length(offset).whole()} : std::nullopt;
}

bool closingOn(const Vector& place, const flight::Ship& ship, Length reach) {
    const Vector offset = place - ship.pose.position;
    return within(offset, reach) && dot(offset, ship.pose.orientation.nose) > Length{};
}

WhyNot whyNotHurrySeat(const Career& career, flight::SeatIndex seat, const Content& content) {
    constexpr Length nearBody = Length::of(38'000);
    constexpr Length nearTower = Length::of(5'000);
    const flight::World& world = career.world;
    const flight::Ship& ship = world.shipOf(seat);
    if (const flight::Ship* threat = nearestThreat(world, seat)) return UnderThreat{threat->hull};
    if (seat == commandersSeat && career.harbourPilot) return std::nullopt;
    if (const auto miss = nextNearMiss(world, ship, collisionHorizon, content.flight))
        return OnCollisionCourse{miss->with->hull};
    if (const flight::Ship* tower = stationOf(world);
        tower != nullptr && closingOn(tower->pose.position, ship, nearTower))
        return Hindrance::TowerClose;
    if (!career.bodies) return std::nullopt;
    if (closingOn(career.bodies->planet, ship, nearBody)) return Hindrance::PlanetTooNear;
    if (closingOn(career.bodies->sun, ship, nearBody)) return Hindrance::SunTooNear;
    return std::nullopt;
}

} // namespace

int altitudeOf(const Career& career, flight::SeatIndex seat) {
    constexpr std::int64_t ground = 24'900;
    if (!career.bodies) return fullGauge;
    const auto distance = distanceTo(career.bodies->planet, career.world.shipOf(seat));
    if (!distance) return fullGauge;
    const std::int64_t squared = std::max<std::int64_t>(*distance * *distance - ground * ground, 0);
    return static_cast<int>(squareRoot(static_cast<std::uint64_t>(squared)) / 256);
}

int cabinTemperatureOf(const Career& career, flight::SeatIndex seat) {
    if (!career.bodies) return coolCabin;
    const auto distance = distanceTo(career.bodies->sun, career.world.shipOf(seat));
    if (!distance) return coolCabin;
    return std::max(coolCabin, 285 - static_cast<int>(*distance * *distance / 4'096 / 4'096));
}

bool isSkimming(const Career& career, flight::SeatIndex seat, const Content& content) {
    return content.career.figures.voyage.sunFuel && career.world.seats[seat].loadout.scoops &&
           cabinTemperatureOf(career, seat) >= skimmingTemperature;
}

Waters watersOf(const Career& career) {
    if (career.astray) return Waters::Astray;
    const bool sheltered = career.phase == Phase::Docked || stationOf(career.world) != nullptr;
    return sheltered ? Waters::Harbour : Waters::Open;
}

std::optional<Vector> goalOf(const Career& career) {
    if (const flight::Ship* tower = stationOf(career.world)) return tower->pose.position;
    return career.world.conditions.planet;
}

Attitude attitudeOf(const flight::World& world, const flight::Ship& ship) {
    using flight::Family;
    if (ship.seat) return Attitude::Crewmate;
    if (ship.family == Family::Missile) {
        const flight::Ship* target = world.find(ship.target);
        return target != nullptr && target->seat ? Attitude::Hostile : Attitude::Inert;
    }
    if (ship.family == Family::Station)
        return ship.is(Role::Hostile) ? Attitude::Hostile : Attitude::Peaceful;
    if (!isCraft(ship.family) || (!ship.mind.thinking && ship.speed == flight::Speed{}))
        return Attitude::Inert;
    if (!ship.is(Role::Hostile)) return ship.is(Role::Law) ? Attitude::Patrol : Attitude::Peaceful;
    if (!ship.mind.thinking) return Attitude::Inert;
    return ship.mind.aggression == 0 ? Attitude::Fleeing : Attitude::Hostile;
}

const flight::Ship* nearestThreat(const flight::World& world, flight::SeatIndex seat) {
    const Vector& here = world.shipOf(seat).pose.position;
    return nearestTo(world, here, [&](const flight::Ship& ship) {
        return ship.family != flight::Family::Station &&
               attitudeOf(world, ship) == Attitude::Hostile &&
               within(ship.pose.position - here, threatReach);
    });
}

std::optional<OnCollisionCourse> trafficInTheWay(const flight::World& world, flight::SeatIndex seat,
                                                 const Content& content) {
    const std::optional<NearMiss> miss =
        nextNearMiss(world, world.shipOf(seat), collisionHorizon, content.flight);
    if (!miss) return std::nullopt;
    const Attitude attitude = attitudeOf(world, *miss->with);
    if (attitude != Attitude::Peaceful && attitude != Attitude::Patrol) return std::nullopt;
    return OnCollisionCourse{miss->with->hull};
}

bool inExtremity(const Career& career) {
    return commandersShip(career).energy <= flight::lowEnergy &&
           nearestThreat(career.world, commandersSeat) != nullptr;
}

WhyNot whyNotHurry(const Career& career, const Content& content) {
    if (career.phase != Phase::Flying) return Hindrance::NotFlying;
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat) {
        if (!career.world.shipOf(seat).flying()) continue;
        if (const WhyNot refusal = whyNotHurrySeat(career, seat, content)) return refusal;
    }
    return std::nullopt;
}

Approach approachOf(const flight::Ship& ship, const flight::Ship& tower, const Content& content) {
    const Pose mouth = mouthOf(tower, content.flight);
    const Direction& line = mouth.orientation.nose;
    const Vector outwards = ship.pose.position - mouth.position;
    const Length along = dot(outwards, line);
    const Vector toLine = line * along - outwards;
    Approach approach{.mouth = mouth,
                      .distance = length(outwards),
                      .along = along,
                      .toLine = intoFrame(ship.pose.orientation, toLine),
                      .offLine = length(toLine),
                      .channel = std::max(channelRadius, along / 4),
                      .heading = arcCosine(-dot(ship.pose.orientation.nose, line))};

    using Check = DockingFault::Check;
    const HarbourRules& harbour = content.career.figures.harbour;
    const Table<Check, bool> failed{{tower.is(Role::Hostile), !approach.inChannel(),
                                     approach.heading > harbour.headingLimit(),
                                     ship.speed > harbour.speedLimit}};
    for (const Check check : every<Check>)
        if (failed[check] && !approach.fault)
            approach.fault = {check, approach.heading, ship.speed};
    return approach;
}

} // namespace twinwake::game
