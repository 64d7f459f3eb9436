#include "pilots/aim.hpp"

#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

/// Against anything this fast, per beat, the aim wavers its most.
constexpr Length hardToFollow = Length::of(14);

} // namespace

void Aim::waver(Random& random) {
    if (random.chance({1, 10})) waverGoal_ = random.direction();
    waver_ += waverGoal_ / 4 - waver_ / 4;
}

Mark Aim::follow(const Cockpit& cockpit, const Blip& blip, const Skill& skill, Random& random) {
    const Vector& here = cockpit.ship.pose.position;
    const Vector there = here + blip.offset;
    if (std::exchange(target_, blip.handle) != blip.handle) {
        for (std::size_t age = 0; age < glimpses_.size(); ++age)
            glimpses_[age] = {there - blip.velocity * static_cast<std::int64_t>(age + 1),
                              blip.velocity};
    }
    std::shift_right(glimpses_.begin(), glimpses_.end(), 1);
    glimpses_[0] = {there, blip.velocity};
    waver(random);

    const Glimpse& seen = glimpses_[skill.lag];
    const Vector turn =
        skill.anticipates ? seen.velocity - glimpses_[skill.lag + 1].velocity : Vector{};
    const auto offsetAfter = [&](int wait) {
        const std::int64_t span = skill.lag + wait;
        const Vector travel = seen.velocity * span + turn * (span * (span + 1) / 2);
        return seen.position + travel * skill.lead - here - velocityOf(cockpit.ship) * wait;
    };

    const Ratio wobble =
        mix(skill.restingWobble, skill.wobble, share(length(seen.velocity), hardToFollow));
    const Vector offset = offsetAfter(0);
    const auto led = [&](int wait) {
        const Vector later = seen.velocity + turn * (skill.lag + wait + 2);
        return leadOffset(offsetAfter(wait), later * skill.lead, cockpit.mainWeapon());
    };
    return {.blip = blip,
            .offset = offset,
            .velocity = seen.velocity,
            .bearing = directionOf(offset),
            .lead = led(0),
            .aim = directionOf(led(skill.settling) + waver_ * (blip.distance * wobble))};
}

} // namespace twinwake::flight
