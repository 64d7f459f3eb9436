#include "twinwake/flight/senses.hpp"

#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

std::optional<Length> depthOf(const Pose& eye, const Vector& centre, Length radius, Ratio spread) {
    const Vector offset = centre - eye.position;
    if (spread != Ratio{}) {
        // Held down, so that its square cannot overflow.
        constexpr Length widest = Length::of(25'000);
        radius = std::min(radius + dot(offset, eye.orientation.nose) * spread, widest);
    }
    const Length across = dot(offset, eye.orientation.side);
    if (abs(across) > radius) return std::nullopt;
    const Length up = dot(offset, eye.orientation.roof);
    if (abs(up) > radius) return std::nullopt;
    if (across.raw * across.raw + up.raw * up.raw > radius.raw * radius.raw) return std::nullopt;
    const Length depth = dot(offset, eye.orientation.nose);
    return depth >= Length{} ? std::optional{depth} : std::nullopt;
}

/// The height on a pose's upright axis that the line of sight passes nearest to.
Length heightInSights(const Pose& eye, const Pose& pose) {
    const Vector offset = seenFrom(eye, pose.position);
    const Direction axis = intoFrame(eye.orientation, pose.orientation.roof);
    const Ratio slant = axis.x * axis.x + axis.y * axis.y;
    // In steps that leave room to divide. Seen end on, any height will do.
    constexpr int coarser = 18;
    const std::int64_t steps = slant.raw >> coarser;
    if (steps == 0) return {};
    return -(offset.x * axis.x + offset.y * axis.y) * (Ratio::rawPerUnit >> coarser) / steps;
}

Sphere sliceAt(const Pose& pose, const Capsule& part, Length height) {
    return {pose.position + pose.orientation.roof * std::clamp(height, part.bottom, part.top),
            part.radius};
}

std::optional<Length> depthOfBody(const Pose& eye, const Pose& pose, const Hull& hull,
                                  Ratio spread) {
    const Length height = heightInSights(eye, pose);
    std::optional<Length> nearest;
    for (const Capsule& part : hull.body) {
        const Sphere slice = sliceAt(pose, part, height);
        const auto depth = depthOf(eye, slice.centre, slice.radius, spread);
        if (depth && (!nearest || depth < nearest)) nearest = depth;
    }
    return nearest;
}

} // namespace

Pose eyeOf(const World& world, SeatIndex seat) {
    const Pose& pose = world.shipOf(seat).pose;
    return {pose.position, lookingOut(pose.orientation, world.seats[seat].view)};
}

std::optional<Length> depthInSights(const Pose& eye, const Ship& ship, const Rules& rules,
                                    Ratio spread) {
    const Hull& hull = rules.hulls[ship.hull];
    if (isSolid(ship, rules)) return depthOfBody(eye, ship.pose, hull, spread);
    return depthOf(eye, ship.pose.position, hull.targetRadius, spread);
}

Sphere nearestPart(const Ship& ship, const Vector& place, const Rules& rules) {
    const Hull& hull = rules.hulls[ship.hull];
    Sphere nearest{ship.pose.position, hull.targetRadius};
    if (!isSolid(ship, rules)) return nearest;
    const Length height = dot(place - ship.pose.position, ship.pose.orientation.roof);
    if (hull.body.size() == 1) return sliceAt(ship.pose, hull.body[0], height);

    Length leastGap{INT64_MAX};
    for (const Capsule& part : hull.body) {
        const Sphere slice = sliceAt(ship.pose, part, height);
        const Length gap = length(place - slice.centre) - slice.radius;
        if (gap >= leastGap) continue;
        leastGap = gap;
        nearest = slice;
    }
    return nearest;
}

Pose mouthOf(const Ship& station, const Rules& rules) {
    return {placedBy(station.pose, rules.hulls[station.hull].mouth.place),
            station.pose.orientation};
}

bool canHarm(const World& world, SeatIndex seat, const Ship& ship, const Rules& rules) {
    const Seat& own = world.seats[seat];
    if (ship.family == Family::Missile && ship.parent == own.ship) return rules.missile.hitByOwner;
    if (!ship.seat) return true;
    if (*ship.seat == seat) return false;
    return world.seats[*ship.seat].team != own.team || world.conditions.friendlyFire;
}

const Ship* inSights(const World& world, SeatIndex seat, const Rules& rules) {
    const Pose eye = eyeOf(world, seat);
    return nearestTo(world, eye.position, [&](const Ship& ship) {
        return depthInSights(eye, ship, rules) && canHarm(world, seat, ship, rules);
    });
}

bool isEnemy(const World& world, SeatIndex seat, const Ship& ship) {
    if (ship.seat) return world.seats[*ship.seat].team != world.seats[seat].team;
    // In a harbour's waters, one with no fight left in it has broken off and is only leaving.
    if (world.conditions.docking && ship.mind.aggression == 0) return false;
    // A hostile station has no guns, and a hull that has been abandoned has no pilot.
    return ship.is(Role::Hostile) && ship.mind.thinking && isCraft(ship.family);
}

bool isHelping(const World& world, SeatIndex seat, const Ship& ship, const Rules& rules) {
    if (ship.seat || !isCraft(ship.family) || isEnemy(world, seat, ship)) return false;
    // One that is running away also has its pursuer for a target.
    const Ship* target = world.find(ship.target);
    return target != nullptr && isEnemy(world, seat, *target) &&
           stanceOf(ship, *target, rules) == Stance::Hostile;
}

const Ship* nearestEnemy(const World& world, SeatIndex seat) {
    return nearestTo(world, world.shipOf(seat).pose.position,
                     [&](const Ship& ship) { return isEnemy(world, seat, ship); });
}

const Ship* incomingMissile(const World& world, SeatIndex seat) {
    const Ship& own = world.shipOf(seat);
    return nearestTo(world, own.pose.position, [&](const Ship& ship) {
        return ship.family == Family::Missile && ship.target == own.handle;
    });
}

const Ship* stationOf(const World& world) {
    const Ship* found = std::ranges::find_if(world.ships, [](const Ship& ship) {
        return ship.flying() && ship.family == Family::Station;
    });
    return found != world.ships.end() ? found : nullptr;
}

bool jammed(const World& world, SeatIndex seat) {
    const Ship* last = world.find(world.seats[seat].missile);
    return world.conditions.oneMissileAtATime && last != nullptr &&
           world.find(last->target) != nullptr;
}

std::optional<Refusal> whyNotLaunch(const World& world, SeatIndex seat) {
    if (world.seats[seat].loadout.missiles == 0) return Refusal::NoMissiles;
    if (world.find(world.seats[seat].lock) == nullptr) return Refusal::NoLock;
    if (jammed(world, seat)) return Refusal::Jammed;
    return std::nullopt;
}

std::optional<Refusal> whyNotJammer(const World& world, SeatIndex seat, const Rules& rules) {
    if (!world.seats[seat].loadout.jammer) return Refusal::NoJammer;
    if (world.seats[seat].jammerLeft > Ticks{}) return Refusal::JammerRunning;
    if (world.shipOf(seat).energy <= rules.missile.jammerCost) return Refusal::NoEnergy;
    return std::nullopt;
}

Ratio conditionOf(const World& world, const Ship& ship, const Rules& rules) {
    Energy left = ship.energy;
    Energy whole = rules.hulls[ship.hull].energy;
    if (ship.seat) {
        const Seat& seat = world.seats[*ship.seat];
        left += std::min(seat.shields[Shield::Front], seat.shields[Shield::Aft]);
        whole = fullEnergy + fullShield(seat.loadout, rules);
    }
    return share(std::clamp(left, Energy{}, whole), std::max(whole, Energy{1}));
}

Vector velocityOf(const Ship& ship) {
    return ship.pose.orientation.nose * travelPerBeat(ship) + travelPerBeat(ship.slide);
}

Ratio strengthAt(const Weapon& weapon, Length distance) {
    if (weapon.range == Length{} || distance <= weapon.fadesFrom) return unity;
    if (distance >= weapon.range) return {};
    return share(weapon.range - distance, weapon.range - weapon.fadesFrom);
}

Ratio agilityOf(const Ship& ship, const Rules& rules) {
    const AgilityRules& curve = rules.agility;
    const Ratio pace = share(ship.speed, rules.hulls[ship.hull].seat.topSpeed);
    if (pace < curve.bestSpeed) return mix(curve.atRest, unity, share(pace, curve.bestSpeed));
    return mix(unity, curve.atTopSpeed, share(pace - curve.bestSpeed, unity - curve.bestSpeed));
}

} // namespace twinwake::flight
