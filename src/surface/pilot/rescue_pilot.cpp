#include "pilot/assisted.hpp"

namespace twinwake::surface {
namespace {

/// With no lean, the air brakes stop a craft in the distance that it would cover in this time.
constexpr Ticks coasting{46};
constexpr Length usualSpeed = perSecond(tiles(6));

Length rangeTo(const Craft& craft, const Vector& place) {
    return length(flat(wayBetween(craft.position, place)));
}

/// The berths of the other craft that are nearer to a call.
int berthsAhead(const World& world, const Craft& craft, const Call& call, const Rules& rules) {
    int berths = 0;
    for (const Craft& other : world.craft)
        if (other.whole() && std::pair{rangeTo(other, call.place), &other} <
                                 std::pair{rangeTo(craft, call.place), &craft})
            berths += rules.rescue.berths - other.aboard;
    return berths;
}

/// The nearest that can be reached in time, counting one that others will see to as further off.
const Call* callFor(const World& world, const Craft& craft, const Rules& rules) {
    const auto cost = [&](const Call& call) {
        const Length range = rangeTo(craft, call.place);
        if (range > usualSpeed * call.light.raw + rules.rescue.winchReach) return circumference;
        return range + tiles(berthsAhead(world, craft, call, rules) >= call.people ? 25 : 0);
    };
    const Call* best = std::ranges::min_element(world.calls, {}, cost);
    return best == world.calls.end() || cost(*best) == circumference ? nullptr : best;
}

bool dueHome(const World& world, const Craft& craft, const Call& call, const Rules& rules) {
    const Length home = rangeTo(craft, craft.berth);
    const Ticks left = rules.rescue.timeLimit - world.tick - seconds(6);
    if (craft.phase == Phase::Parked) return craft.fuel < rules.lander.lowFuel * 2;
    return craft.aboard == rules.rescue.berths || craft.fuel < rules.lander.lowFuel ||
           (craft.aboard > 0 && usualSpeed * left.raw < home) ||
           (craft.aboard * 2 >= rules.rescue.berths && rangeTo(craft, call.place) > home);
}

/// Whether a pot will come down on a craft that stays where it is, within `warning`.
bool potIsDue(const World& world, const Vector& place, Ticks warning) {
    return std::ranges::any_of(world.rocks, [&](const Projectile& rock) {
        for (std::int64_t time = 0; time <= warning.raw; time += 12) {
            const Vector then =
                rock.position + rock.velocity * time - upward * (world.gravity * time * time / 2);
            if (within(wayBetween(place, then), tiles(2))) return true;
        }
        return false;
    });
}

flight::Controls stoppingAt(const Craft& craft, const Vector& place, Length slack, Grade grade) {
    const Vector way = flat(wayBetween(craft.position + craft.velocity * coasting.raw, place));
    return within(way, slack) ? flight::Controls{} : leaningAlong(way, grade);
}

} // namespace

flight::Controls flyRescue(const World& world, SeatIndex seat, Grade grade, const Rules& rules) {
    const Craft& craft = world.craft[seat];
    const Call* call = callFor(world, craft, rules);
    if (call == nullptr || dueHome(world, craft, *call, rules))
        return craft.phase == Phase::Parked ? flight::Controls{}
                                            : stoppingAt(craft, craft.berth, tile, grade);
    if (craft.phase == Phase::Parked) return {.buttons = {flight::Button::Thrust}};

    const Ticks warning{std::array{0, 150, 200}[static_cast<std::size_t>(grade)]};
    if (warning > Ticks{} && potIsDue(world, craft.position, warning))
        return leaningAlong(levelWay(craft.attitude.heading) * tile, grade);

    flight::Controls controls = stoppingAt(craft, call->place, rules.rescue.winchReach / 2, grade);
    controls.buttons.set(flight::Button::Fire,
                         grade == Grade::Ace && impactOfShot(world, seat, rules).points > 0);
    return controls;
}

} // namespace twinwake::surface
