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
    void hit(SeatIndex seat, SeatIndex by, const Vector& place) const {
        --world.craft[seat].hull;
        world.craft[seat].lastHitBy = by;
        events.add({EventKind::Hit, seat, place});
    }
    void enter(SeatIndex seat, Phase phase) const {
        world.craft[seat].phase = phase;
        world.craft[seat].since = world.tick;
    }
};

void steer(const Planet& planet, Craft& craft, const flight::Controls& controls);
/// Rides wakes, charges and boosts.
void race(const Tick& tick, SeatIndex seat, const flight::Controls& controls);
/// Runs the engines and moves the craft, or refuels it on the pad.
void propel(const Tick& tick, SeatIndex seat, const flight::Controls& controls);
/// Lays a craft's wake, and counts the buoy that it has come to.
void keepCourse(const Tick& tick, SeatIndex seat);
void shoot(const Tick& tick, SeatIndex seat, bool trigger);
void moveBullets(const Tick& tick);
/// From the lookouts that are within reach of a craft.
void lobRocks(const Tick& tick, const Craft& craft);
void dropRocks(const Tick& tick, const RockRules& rocks);
void moveRocks(const Tick& tick);
/// Throws apart the craft that have met. It says, for each seat, whether it was.
std::array<bool, maxCraft> bounceCraft(const Tick& tick);
/// Lands or crashes every craft that has met something.
void settleContacts(const Tick& tick);
/// Works the winches, lets people off at the pad and burns the rafts' lamps down.
void tendCalls(const Tick& tick);

/// Of the other craft that pass `test`, which is given each and the way to it.
template <class Test>
[[nodiscard]] std::optional<SeatIndex> nearestOther(const World& world, SeatIndex seat,
                                                    const Vector& place, Test test) {
    std::optional<SeatIndex> nearest;
    Length least;
    for (SeatIndex other = 0; other < world.craft.size(); ++other) {
        const Vector way = wayBetween(place, world.craft[other].position);
        if (other == seat || !test(world.craft[other], way)) continue;
        if (nearest && !within(way, least)) continue;
        nearest = other;
        least = length(way);
    }
    return nearest;
}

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
