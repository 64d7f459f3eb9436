#pragma once

#include "twinwake/surface/world.hpp"

// The stages of one tick, in the order that `step` takes them.

namespace twinwake::surface {

struct Tick {
    World& world;
    const Rules& rules;
    Events& events;

    void report(EventKind kind, SeatIndex seat) const {
        events.add({kind, seat, world.craft[seat].position});
    }
    void enter(SeatIndex seat, Phase phase) const {
        world.craft[seat].phase = phase;
        world.craft[seat].since = world.tick;
    }
};

void steer(const Planet& planet, Craft& craft, const flight::Controls& controls);
/// Runs the engines and moves the craft, or refuels it on the pad.
void propel(const Tick& tick, SeatIndex seat, const flight::Controls& controls);
void shoot(const Tick& tick, SeatIndex seat, bool trigger);
void moveBullets(const Tick& tick);
/// From the lookouts that are within reach of a craft.
void lobRocks(const Tick& tick, const Craft& craft);
void dropRocks(const Tick& tick, const RockRules& rocks);
void moveRocks(const Tick& tick);
/// Lands or crashes every craft that has met something.
void settleContacts(const Tick& tick);

/// Destroys what stands in a projectile's cell, if it is low enough. True if it is used up.
bool strikeScenery(const Tick& tick, const Vector& place, std::optional<SeatIndex> gunner);

constexpr void advance(Projectile& projectile, Length gravity) {
    countDown(projectile.life);
    projectile.position = onPlanet(projectile.position + projectile.velocity);
    projectile.velocity.y -= gravity;
}

[[nodiscard]] constexpr bool spent(const Projectile& projectile) {
    return projectile.life == Ticks{};
}

void burn(const Tick& tick, SeatIndex seat, Fuel amount);

} // namespace twinwake::surface
