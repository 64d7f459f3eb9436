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

WhyNotFly whyNotHurrySeat(const Career& career, flight::SeatIndex seat) {
    constexpr Length nearBody = Length::of(38'000);
    constexpr Length nearStation = Length::of(4'000);
    const flight::World& world = career.world;
    const flight::Ship& ship = world.shipOf(seat);
    if (const flight::Ship* threat = nearestThreat(world, seat)) return UnderThreat{threat->type};
    if (seat == commandersSeat && career.computerDocking) return std::nullopt;
    if (const auto miss = nextNearMiss(world, ship, collisionHorizon))
        return OnCollisionCourse{miss->with->type};
    if (const flight::Ship* station = stationOf(world);
        station != nullptr && closingOn(station->pose.position, ship, nearStation))
        return StationClose{};
    if (!career.bodies) return std::nullopt;
    if (closingOn(career.bodies->planet, ship, nearBody)) return TooNear{Body::Planet};
    if (closingOn(career.bodies->sun, ship, nearBody)) return TooNear{Body::Sun};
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

bool inSafeZone(const Career& career) {
    return career.phase != Phase::Docked && stationOf(career.world) != nullptr;
}

std::optional<Vector> compassTarget(const Career& career) {
    if (const flight::Ship* station = stationOf(career.world)) return station->pose.position;
    return career.world.conditions.planet;
}

Attitude attitudeOf(const flight::World& world, const flight::Ship& ship) {
    using flight::Family;
    using flight::ShipType;
    if (ship.seat) return Attitude::Crewmate;
    if (ship.type == ShipType::Missile) {
        const flight::Ship* target = world.find(ship.target);
        return target != nullptr && target->seat ? Attitude::Hostile : Attitude::Inert;
    }
    if (ship.family() == Family::Cargo || ship.family() == Family::Rock) return Attitude::Inert;
    if (ship.family() == Family::Station)
        return ship.is(Role::Hostile) ? Attitude::Hostile : Attitude::Peaceful;
    if (!ship.mind.thinking && ship.speed == flight::Speed{}) return Attitude::Inert;
    if (!ship.is(Role::Hostile)) return ship.is(Role::Cop) ? Attitude::Police : Attitude::Peaceful;

    const bool orphan =
        ship.type == ShipType::Thargon && countFlying(world, ShipType::Thargoid) == 0;
    if (!ship.mind.thinking || orphan) return Attitude::Inert;
    return ship.mind.aggression == 0 ? Attitude::Fleeing : Attitude::Hostile;
}

const flight::Ship* nearestThreat(const flight::World& world, flight::SeatIndex seat) {
    const Vector& here = world.shipOf(seat).pose.position;
    return nearestTo(world, here, [&](const flight::Ship& ship) {
        return ship.family() != flight::Family::Station &&
               attitudeOf(world, ship) == Attitude::Hostile &&
               within(ship.pose.position - here, threatReach);
    });
}

std::optional<OnCollisionCourse> trafficInTheWay(const flight::World& world,
                                                 flight::SeatIndex seat) {
    const std::optional<NearMiss> miss = nextNearMiss(world, world.shipOf(seat), collisionHorizon);
    if (!miss) return std::nullopt;
    const Attitude attitude = attitudeOf(world, *miss->with);
    if (attitude != Attitude::Peaceful && attitude != Attitude::Police) return std::nullopt;
    return OnCollisionCourse{miss->with->type};
}

Condition conditionOf(const Career& career) {
    if (career.phase == Phase::Docked) return Condition::Docked;
    const bool company = std::ranges::any_of(career.world.ships, [](const flight::Ship& ship) {
        return ship.flying() && !ship.seat && !isJunk(ship.type) &&
               ship.family() != flight::Family::Station;
    });
    if (!company) return Condition::Green;
    const bool strong = commandersShip(career).energy >= flight::Energy::of(128);
    return strong ? Condition::Yellow : Condition::Red;
}

WhyNotFly whyNotHurry(const Career& career) {
    if (career.phase != Phase::Flying) return NotFlying{};
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat) {
        if (!career.world.shipOf(seat).flying()) continue;
        if (const WhyNotFly refusal = whyNotHurrySeat(career, seat)) return refusal;
    }
    return std::nullopt;
}

Approach approachOf(const flight::Ship& ship, const flight::Ship& station) {
    using Check = DockingFault::Check;
    const Orientation& slot = station.pose.orientation;
    const Vector outwards = ship.pose.position - station.pose.position;
    // The slot's long side lies along the station's roof, and either way up will do.
    const Direction longSide = intoFrame(ship.pose.orientation, slot.roof);
    const Angle rolled = arcCosine(abs(longSide.x));
    const bool rollRight = (longSide.x < Ratio{}) != (longSide.y < Ratio{});

    Approach approach{.distance = length(outwards),
                      .offAxis = arcCosine(dot(directionOf(outwards), slot.nose)),
                      .heading = arcCosine(-dot(ship.pose.orientation.nose, slot.nose)),
                      .roll = rollRight ? rolled : -rolled};
    constexpr Length slotReach = Length::of(128);
    const Vector seen = seenFrom(ship.pose, station.pose.position);
    approach.finalRun = approach.distance < approachGate && approach.heading <= headingLimit &&
                        seen.z > Length{} && within({seen.x, seen.y, {}}, slotReach + seen.z / 10);
    if (station.is(Role::Hostile))
        approach.fault = {Check::Welcome, {}, {}, ship.speed};
    else if (approach.heading > headingLimit)
        approach.fault = {Check::Heading, approach.heading, headingLimit, ship.speed};
    else if (rolled > rollLimit)
        approach.fault = {Check::Roll, rolled, rollLimit, ship.speed};
    return approach;
}

} // namespace twinwake::game
