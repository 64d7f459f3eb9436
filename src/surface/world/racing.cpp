#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

/// Height is hard to judge, so a wake is taller than it is wide.
constexpr Length wakeHeight = tiles(4);
constexpr Length leastRidingSpeed = perSecond(tiles(3));

bool rides(const Craft& craft, const Wake& wake, Length reach) {
    for (std::size_t point = 1; point < wake.points.size(); ++point) {
        const Vector way = wayBetween(craft.position, wake.points[point]);
        if (abs(way.y) > wakeHeight || !within(flat(way), reach)) continue;
        const Vector along = flat(wayBetween(wake.points[point - 1], wake.points[point]));
        if (!within(along, leastRidingSpeed * Wake::spacing.raw) &&
            dot(craft.velocity, directionOf(along)) > leastRidingSpeed)
            return true;
    }
    return false;
}

Ratio oneTickOf(Ticks whole) {
    return share(oneTick, whole);
}

} // namespace

void race(const Tick& tick, SeatIndex seat, const flight::Controls& controls) {
    const RaceRules& rules = tick.rules.race;
    Craft& craft = tick.world.craft[seat];
    Racer& racer = craft.racer;
    racer.riding = std::ranges::any_of(tick.world.craft, [&](const Craft& other) {
        return &other != &craft && rides(craft, other.racer.wake, rules.wakeReach);
    });

    const bool able = racer.boosting ? racer.charge > Ratio{} : racer.charge >= leastBoost;
    const bool boosting = able && controls.buttons.has(flight::Button::Fire);
    if (boosting && !racer.boosting) tick.report(EventKind::Boosted, seat);
    racer.boosting = boosting;
    if (boosting)
        racer.charge -= std::min(oneTickOf(rules.boostTime), racer.charge);
    else
        racer.charge += std::min(oneTickOf(racer.riding ? rules.chargeRiding : rules.chargeAlone),
                                 unity - racer.charge);

    const Length pull = boosting ? rules.boost : (racer.riding ? rules.tow : Length{});
    craft.velocity += levelWay(craft.attitude.heading) * perSecondSquared(pull);
}

void keepCourse(const Tick& tick, SeatIndex seat) {
    World& world = tick.world;
    Craft& craft = world.craft[seat];
    craft.racer.wake.follow(world.tick, craft.position);
    const Vector& buoy = nextBuoy(world, craft);
    if (!within(flat(wayBetween(craft.position, buoy)), tick.rules.race.buoyReach) ||
        clearanceAt(world.planet, craft.position) > tick.rules.race.buoyHeight)
        return;
    craft.berth = buoy + upward * hoveringHeight;
    ++craft.tally;
    tick.events.add({EventKind::Rounded, seat, buoy});
}

std::optional<Miss> missOf(const World& world, const Craft& craft, const RaceRules& rules) {
    const Vector way = flat(wayBetween(craft.position, nextBuoy(world, craft)));
    if (!within(way, rules.buoyReach * 4)) return std::nullopt;
    if (clearanceAt(world.planet, craft.position) > rules.buoyHeight) return Miss::TooHigh;
    if (dot(craft.velocity, directionOf(way)) < -perSecond(tiles(1))) return Miss::Passed;
    return std::nullopt;
}

const Vector& nextBuoy(const World& world, const Craft& craft, int further) {
    return world.course[static_cast<std::size_t>(craft.tally + 1 + further) % world.course.size()];
}

} // namespace twinwake::surface
