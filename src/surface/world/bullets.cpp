#include "twinwake/math/trig.hpp"
#include "world/lookout.hpp"
#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

constexpr Ticks minute = seconds(60);

/// Whether something is near enough, and far enough ahead, for the gun to swing on to it.
bool bears(const Craft& craft, const Vector& way, const Rules& rules) {
    // From the ground it would be a turret, with its fuel always full.
    return craft.phase == Phase::Flying && within(way, rules.dogfight.lockRange) &&
           abs(way.y) < length(flat(way)) * 2 &&
           abs(wrapped(arcTangent(way.x, way.z) - craft.attitude.heading)) <
               degrees(rules.dogfight.lockDegrees);
}

/// The way to the nearest false lamp that the gun bears on.
std::optional<Vector> wayToLamp(const World& world, const Craft& craft, const Rules& rules) {
    std::optional<Vector> nearest;
    for (const Cell district : districtsRound(craft.position)) {
        const std::optional<Cell> lamp = lookoutIn(world.planet, district);
        if (!lamp || world.wrecks.has(*lamp)) continue;
        const Length height = heightAt(world.planet, lamp->centre()) + sceneryReach / 2;
        const Vector way = wayBetween(craft.position, lamp->centre() + upward * height);
        if (bears(craft, way, rules) && (!nearest || length(way) < length(*nearest))) nearest = way;
    }
    return nearest;
}

std::optional<Vector> wayToMark(const World& world, SeatIndex seat, const Rules& rules) {
    const Craft& craft = world.craft[seat];
    if (const Craft* rival = lockOf(world, seat, rules))
        return wayBetween(craft.position, rival->position);
    const bool helped = craft.handling == Handling::Assisted &&
                        (world.conditions.hazards || world.conditions.rescue);
    return helped ? wayToLamp(world, craft, rules) : std::nullopt;
}

Projectile bulletFrom(const World& world, SeatIndex seat, const Rules& rules) {
    const Craft& craft = world.craft[seat];
    const Length speed =
        perSecond(world.conditions.dogfight ? rules.dogfight.muzzleSpeed : rules.gun.muzzleSpeed);
    Direction aim = orientationOf(craft.attitude).nose;
    if (const std::optional<Vector> way = wayToMark(world, seat, rules)) {
        // It allows for the drop and for its own craft's motion, but not for a rival's.
        const std::int64_t flight = length(*way) / speed;
        aim = directionOf(*way - craft.velocity * flight +
                          upward * (world.gravity * flight * flight / 2));
    }
    return {onPlanet(craft.position + aim * tile), craft.velocity + aim * speed,
            rules.gun.bulletLife, seat};
}

bool strikeRival(const Tick& tick, const Projectile& bullet) {
    // A wreck's last shots are harmless, or every close exchange would bring down both.
    if (!tick.world.conditions.dogfight || !tick.world.craft[bullet.owner].whole()) return false;
    const auto seat = nearestOther(tick.world, bullet.owner, bullet.position,
                                   [&](const Craft& craft, const Vector& way) {
                                       return craft.whole() && craft.sheltered == Ticks{} &&
                                              within(way, tick.rules.dogfight.hitRadius);
                                   });
    if (!seat) return false;
    tick.hit(*seat, bullet.owner, bullet.position);
    return true;
}

bool strikeSurface(const Tick& tick, const Projectile& bullet) {
    const Vector& place = bullet.position;
    const Length height = heightAt(tick.world.planet, place);
    if (place.y >= height) return false;
    tick.events.add({height > Length{} ? EventKind::Struck : EventKind::Splashed,
                     bullet.owner,
                     {place.x, height, place.z}});
    return true;
}

} // namespace

const Craft* lockOf(const World& world, SeatIndex seat, const Rules& rules) {
    if (!world.conditions.dogfight) return nullptr;
    const Craft& craft = world.craft[seat];
    const auto locked =
        nearestOther(world, seat, craft.position, [&](const Craft& rival, const Vector& way) {
            return rival.whole() && bears(craft, way, rules);
        });
    return locked ? &world.craft[*locked] : nullptr;
}

Impact impactOfShot(const World& world, SeatIndex seat, const Rules& rules) {
    // Steps of a few ticks are short enough not to skip a cell.
    constexpr int stride = 4;
    Projectile bullet = bulletFrom(world, seat, rules);
    for (; bullet.life > Ticks{}; bullet.life -= Ticks{stride}) {
        bullet.position += bullet.velocity * stride;
        bullet.velocity.y -= world.gravity * stride;
        const Length height = bullet.position.y - heightAt(world.planet, bullet.position);
        if (height < Length{}) break;
        const Cell cell = Cell::under(bullet.position);
        if (height < sceneryReach && standing(world, cell))
            return {onPlanet(bullet.position), pointsAt(world, cell, rules)};
    }
    return {onPlanet(bullet.position)};
}

void shoot(const Tick& tick, SeatIndex seat, bool trigger) {
    World& world = tick.world;
    Craft& craft = world.craft[seat];
    if (craft.reload > 0) craft.reload -= tick.rules.gun.shotsAMinute;
    if (!trigger || craft.reload > 0 || craft.fuel == Fuel{} || world.conditions.weaponsHeld)
        return;

    craft.reload += minute.raw;
    craft.score = std::max(craft.score - tick.rules.score.shotCost, 0);
    craft.sheltered = {};
    burn(tick, seat, tick.rules.gun.shotFuel);
    world.bullets.add(bulletFrom(world, seat, tick.rules));
    tick.report(EventKind::Fired, seat);
}

bool strikeScenery(const Tick& tick, const Vector& place, std::optional<SeatIndex> gunner) {
    World& world = tick.world;
    const Cell cell = Cell::under(place);
    const Length height = place.y - heightAt(world.planet, place);
    if (height < Length{} || height >= sceneryReach || !sceneryAt(world.planet, cell)) return false;

    if (world.wrecks.has(cell)) {
        tick.events.add({EventKind::Struck, gunner, place});
        return true;
    }
    if (gunner) {
        int& score = world.craft[*gunner].score;
        score = std::clamp(score + pointsAt(world, cell, tick.rules), 0, mostScore);
    }
    world.wrecks.add(cell);
    const Vector foot = cell.centre() + upward * heightAt(world.planet, cell.centre());
    tick.events.add({EventKind::Wrecked, gunner, foot});
    return true;
}

void moveBullets(const Tick& tick) {
    for (Projectile& bullet : tick.world.bullets) {
        advance(bullet, tick.world.gravity);
        if (strikeRival(tick, bullet) || strikeScenery(tick, bullet.position, bullet.owner) ||
            strikeSurface(tick, bullet))
            bullet.life = {};
    }
    tick.world.bullets.removeIf(spent);
}

} // namespace twinwake::surface
