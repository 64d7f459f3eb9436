#include "twinwake/math/trig.hpp"
#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

constexpr Ticks bulletLife = frames(20);
constexpr Length muzzleSpeed = perFrame(tiles(1, 2));
constexpr int wreckingScore = 20;

// Lander's gun is too slow to catch a craft, and depth is too hard to judge to aim it at one.
constexpr Length dogfightMuzzleSpeed = perFrame(tile);
constexpr Length lockRange = tiles(14);
constexpr Angle lockArc = degrees(30);
constexpr Length hitRadius = tiles(11, 10);

Projectile bulletFrom(const World& world, SeatIndex seat) {
    const Craft& craft = world.craft[seat];
    const Length speed = world.conditions.dogfight ? dogfightMuzzleSpeed : muzzleSpeed;
    Direction aim = orientationOf(craft.attitude).nose;
    if (lockedOn(world, seat)) {
        // It allows for the drop and for its own craft's motion, but not for the rival's.
        const Vector way = wayBetween(craft.position, rivalOf(world, seat)->position);
        const std::int64_t flight = length(way) / speed;
        aim = directionOf(way - craft.velocity * flight +
                          upward * (world.gravity * flight * flight / 2));
    }
    return {onPlanet(craft.position + aim * tile), craft.velocity + aim * speed, bulletLife, seat};
}

bool strikeRival(const Tick& tick, const Projectile& bullet) {
    if (!tick.world.conditions.dogfight) return false;
    for (SeatIndex seat = 0; seat < tick.world.craft.size(); ++seat) {
        Craft& craft = tick.world.craft[seat];
        if (seat == bullet.owner || !craft.whole() || craft.sheltered > Ticks{} ||
            !within(wayBetween(craft.position, bullet.position), hitRadius))
            continue;
        --craft.hull;
        tick.events.add({EventKind::Hit, seat, bullet.position});
        return true;
    }
    return false;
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

bool lockedOn(const World& world, SeatIndex seat) {
    const Craft* rival = rivalOf(world, seat);
    if (rival == nullptr) return false;
    const Craft& craft = world.craft[seat];
    const Vector way = wayBetween(craft.position, rival->position);
    return within(way, lockRange) && abs(way.y) < length(flat(way)) * 2 &&
           abs(wrapped(arcTangent(way.x, way.z) - craft.attitude.heading)) < lockArc;
}

Impact impactOfShot(const World& world, SeatIndex seat) {
    // Steps of a few ticks are short enough not to skip a cell.
    constexpr int stride = 4;
    Projectile bullet = bulletFrom(world, seat);
    for (; bullet.life > Ticks{}; bullet.life -= Ticks{stride}) {
        bullet.position += bullet.velocity * stride;
        bullet.velocity.y -= world.gravity * stride;
        const Length height = bullet.position.y - heightAt(world.planet, bullet.position);
        if (height < Length{}) break;
        if (height < sceneryReach && standing(world, Cell::under(bullet.position)))
            return {onPlanet(bullet.position), true};
    }
    return {onPlanet(bullet.position), false};
}

void shoot(const Tick& tick, SeatIndex seat, bool trigger) {
    World& world = tick.world;
    Craft& craft = world.craft[seat];
    if (craft.reload > 0) craft.reload -= tickParts;
    if (!trigger || craft.reload > 0 || craft.fuel == Fuel{} || world.conditions.weaponsHeld)
        return;

    craft.reload += frameParts;
    craft.score = std::max(craft.score - 1, 0);
    craft.sheltered = {};
    burn(tick, seat, Fuel::of(1));
    world.bullets.add(bulletFrom(world, seat));
    tick.report(EventKind::Fired, seat);
}

bool strikeScenery(const Tick& tick, const Vector& place, std::optional<SeatIndex> gunner) {
    World& world = tick.world;
    const Cell cell = Cell::under(place);
    if (!sceneryAt(world.planet, cell)) return false;
    const Length height = place.y - heightAt(world.planet, place);
    if (height < Length{} || height >= sceneryReach) return false;

    if (world.wrecks.has(cell)) {
        tick.events.add({EventKind::Struck, gunner, place});
        return true;
    }
    world.wrecks.add(cell);
    if (gunner) world.craft[*gunner].score += wreckingScore;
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
