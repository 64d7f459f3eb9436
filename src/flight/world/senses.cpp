#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {

Pose eyeOf(const World& world, SeatIndex seat) {
    const Pose& pose = world.shipOf(seat).pose;
    return {pose.position, lookingOut(pose.orientation, world.seats[seat].view)};
}

std::optional<Length> depthInSights(const Pose& eye, const Ship& ship, const Rules& rules) {
    const Length radius = rules.hulls[ship.hull].targetRadius;
    const Vector offset = ship.pose.position - eye.position;
    const Length across = dot(offset, eye.orientation.side);
    if (abs(across) > radius) return std::nullopt;
    const Length up = dot(offset, eye.orientation.roof);
    if (abs(up) > radius) return std::nullopt;
    if (across.raw * across.raw + up.raw * up.raw > radius.raw * radius.raw) return std::nullopt;
    const Length depth = dot(offset, eye.orientation.nose);
    return depth >= Length{} ? std::optional{depth} : std::nullopt;
}

bool canHarm(const World& world, SeatIndex seat, const Ship& ship, const Rules& rules) {
    const Seat& own = world.seats[seat];
    if (ship.hull == ShipType::Missile && ship.parent == own.ship) return rules.missile.hitByOwner;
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
    // A hostile station has no guns, and a hull that has been abandoned has no pilot.
    return ship.is(Role::Hostile) && ship.mind.thinking && ship.family != Family::Station;
}

const Ship* nearestEnemy(const World& world, SeatIndex seat) {
    return nearestTo(world, world.shipOf(seat).pose.position,
                     [&](const Ship& ship) { return isEnemy(world, seat, ship); });
}

const Ship* incomingMissile(const World& world, SeatIndex seat) {
    const Ship& own = world.shipOf(seat);
    return nearestTo(world, own.pose.position, [&](const Ship& ship) {
        return ship.hull == ShipType::Missile && ship.target == own.handle;
    });
}

const Ship* stationOf(const World& world) {
    const Ship* found = std::ranges::find_if(world.ships, [](const Ship& ship) {
        return ship.flying() && ship.family == Family::Station;
    });
    return found != world.ships.end() ? found : nullptr;
}

int countFlying(const World& world, Ref<Hull> type) {
    return static_cast<int>(std::ranges::count_if(
        world.ships, [type](const Ship& ship) { return ship.flying() && ship.hull == type; }));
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

Vector velocityOf(const Ship& ship) {
    return ship.pose.orientation.nose * travelPerBeat(ship);
}

Ratio strengthAt(const Weapon& laser, Length distance) {
    if (laser.range == Length{} || distance <= laser.fadesFrom) return unity;
    if (distance >= laser.range) return {};
    return share(laser.range - distance, laser.range - laser.fadesFrom);
}

Ratio agilityOf(const Ship& ship, const Rules& rules) {
    const AgilityRules& curve = rules.agility;
    const Ratio pace = share(ship.speed, rules.hulls[ship.hull].seat.topSpeed);
    if (pace < curve.bestSpeed) return mix(curve.atRest, unity, share(pace, curve.bestSpeed));
    return mix(unity, curve.atTopSpeed, share(pace - curve.bestSpeed, unity - curve.bestSpeed));
}

} // namespace twinwake::flight
