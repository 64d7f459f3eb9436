#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

void park(Craft& craft, const LanderRules& lander) {
    craft.position = craft.berth;
    craft.velocity = {};
    craft.attitude = {};
    craft.hull = lander.hull;
    craft.lastHitBy.reset();
}

/// Score, fuel and wrecks carry over; but an assisted pilot is not sent up on an empty tank.
void beginNextLife(const Tick& tick, SeatIndex seat) {
    Craft& craft = tick.world.craft[seat];
    const LanderRules& lander = tick.rules.lander;
    if (craft.lives == 0 || tick.world.tick - craft.since < lander.nextLife) return;
    park(craft, lander);
    if (craft.handling == Handling::Assisted)
        craft.fuel = std::max(craft.fuel, lander.startingFuel);
    if (tick.world.conditions.dogfight) craft.sheltered = tick.rules.dogfight.shelter;
    tick.enter(seat, tick.world.conditions.racing ? Phase::Flying : Phase::Parked);
    tick.report(EventKind::NewLife, seat);
}

Length gravityFor(int score, const Rules& rules) {
    Length gravity = rules.planets.gravity;
    for (const GravityStep& heavier : rules.score.heavier)
        if (score >= heavier.score) gravity = std::max(gravity, heavier.gravity);
    return perSecondSquared(gravity);
}

void strengthenGravity(const Tick& tick) {
    for (SeatIndex seat = 0; seat < tick.world.craft.size(); ++seat) {
        const Length earned = gravityFor(tick.world.craft[seat].score, tick.rules);
        if (earned <= tick.world.gravity) continue;
        tick.world.gravity = earned;
        tick.report(EventKind::GravityRose, seat);
    }
}

} // namespace

World worldOver(const Planet& planet, const Rules& rules, Random random, Conditions conditions) {
    return {.random = random,
            .conditions = conditions,
            .planet = planet,
            .gravity = perSecondSquared(rules.planets.gravity)};
}

Craft& addCraft(World& world, const Rules& rules, Handling handling, std::uint8_t pad,
                const Vector& offset) {
    world.craft.add({.handling = handling,
                     .pad = pad,
                     .berth = world.planet.pads[pad].centre() + offset + upward * restingHeight,
                     .fuel = rules.lander.startingFuel,
                     .lives = rules.lander.lives,
                     .score = rules.score.start});
    park(world.craft.back(), rules.lander);
    return world.craft.back();
}

void step(World& world, const flight::SeatControls& controls, const Rules& rules, Events& events) {
    const Tick tick{world, rules, events};
    world.tick += oneTick;
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        Craft& craft = world.craft[seat];
        if (!craft.whole()) {
            beginNextLife(tick, seat);
            continue;
        }
        countDown(craft.sheltered);
        steer(world.planet, craft, controls[seat]);
        if (world.conditions.racing) race(tick, seat, controls[seat]);
        propel(tick, seat, controls[seat]);
    }
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        if (!world.craft[seat].whole()) continue;
        shoot(tick, seat, controls[seat].buttons.has(flight::Button::Fire));
        if (world.conditions.racing) keepCourse(tick, seat);
    }

    moveBullets(tick);
    if (world.conditions.hazards) {
        strengthenGravity(tick);
        if (rules.score.rocks) dropRocks(tick, *rules.score.rocks);
    }
    for (const Craft& craft : world.craft)
        lobRocks(tick, craft);
    moveRocks(tick);
    settleContacts(tick);
    if (world.conditions.rescue) tendCalls(tick);
}

Length clearanceAt(const Planet& planet, const Vector& place) {
    return place.y - heightAt(planet, place) - restingHeight;
}

bool standing(const World& world, Cell cell) {
    return sceneryAt(world.planet, cell).has_value() && !world.wrecks.has(cell);
}

int pointsAt(const World& world, Cell cell, const Rules& rules) {
    const auto scenery = sceneryAt(world.planet, cell);
    if (!scenery || world.wrecks.has(cell)) return 0;
    return rules.score.points[rules.scenery[*scenery].owner];
}

const Craft* rivalOf(const World& world, SeatIndex seat) {
    if (!world.conditions.dogfight) return nullptr;
    const auto rival = nearestOther(world, seat, world.craft[seat].position,
                                    [](const Craft& other, auto /*way*/) { return other.whole(); });
    return rival ? &world.craft[*rival] : nullptr;
}

} // namespace twinwake::surface
