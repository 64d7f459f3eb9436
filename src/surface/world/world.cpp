#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

constexpr Ticks mourning = frames(31);
constexpr Ticks shelterTime = seconds(5);

void park(Craft& craft) {
    craft.position = craft.berth;
    craft.velocity = {};
    craft.attitude = {};
    craft.hull = fullHull;
}

/// Score, fuel and wrecks carry over; but an assisted pilot is not sent up on an empty tank.
void beginNextLife(const Tick& tick, SeatIndex seat) {
    Craft& craft = tick.world.craft[seat];
    if (craft.lives == 0 || tick.world.tick - craft.since < mourning) return;
    park(craft);
    if (craft.handling == Handling::Assisted) craft.fuel = std::max(craft.fuel, startingFuel);
    if (tick.world.conditions.dogfight) craft.sheltered = shelterTime;
    tick.enter(seat, Phase::Parked);
    tick.report(EventKind::NewLife, seat);
}

Length gravityFor(int score) {
    if (score >= 1488) return perFrameSquared(tiles(7, 256));
    return score >= 1024 ? perFrameSquared(tiles(5, 256)) : usualGravity;
}

void strengthenGravity(const Tick& tick) {
    for (SeatIndex seat = 0; seat < tick.world.craft.size(); ++seat) {
        const Length earned = gravityFor(tick.world.craft[seat].score);
        if (earned <= tick.world.gravity) continue;
        tick.world.gravity = earned;
        tick.report(EventKind::GravityRose, seat);
    }
}

} // namespace

Craft& addCraft(World& world, Handling handling, std::uint8_t pad, Length aside) {
    world.craft.add({.handling = handling,
                     .pad = pad,
                     .berth = world.planet.pads[pad].centre() + Vector{aside, restingHeight, {}}});
    park(world.craft.back());
    return world.craft.back();
}

void step(World& world, const flight::SeatControls& controls, Events& events) {
    const Tick tick{world, events};
    world.tick += oneTick;
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        Craft& craft = world.craft[seat];
        if (!craft.whole()) {
            beginNextLife(tick, seat);
            continue;
        }
        countDown(craft.sheltered);
        steer(world.planet, craft, controls[seat]);
        propel(tick, seat, controls[seat]);
    }
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        if (world.craft[seat].whole())
            shoot(tick, seat, controls[seat].buttons.has(flight::Button::Fire));

    moveBullets(tick);
    if (world.conditions.hazards) {
        strengthenGravity(tick);
        dropRocks(tick);
    }
    moveRocks(tick);
    settleContacts(tick);
}

Length clearanceAt(const Planet& planet, const Vector& place) {
    return place.y - heightAt(planet, place) - restingHeight;
}

bool standing(const World& world, Cell cell) {
    return !world.wrecks.has(cell) && sceneryAt(world.planet, cell).has_value();
}

const Craft* rivalOf(const World& world, SeatIndex seat) {
    if (!world.conditions.dogfight) return nullptr;
    for (SeatIndex other = 0; other < world.craft.size(); ++other)
        if (other != seat && world.craft[other].whole()) return &world.craft[other];
    return nullptr;
}

void hashInto(Hasher& hasher, const World& world) {
    hasher.add(world.tick, world.random, world.planet.seed, world.gravity, world.wrecks);
    for (const Craft& c : world.craft)
        hasher.add(c.phase, c.since, c.position, c.velocity, c.attitude.heading, c.attitude.tilt,
                   c.fuel, c.reload, c.sheltered, c.hull, c.lives, c.score, c.landings, c.crash);
    for (const auto* projectiles : {&world.bullets, &world.rocks})
        for (const Projectile& p : *projectiles)
            hasher.add(p.position, p.velocity, p.life, p.owner);
}

} // namespace twinwake::surface
