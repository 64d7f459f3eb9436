#include "pilots/aim.hpp"

#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

/// Against anything this fast, per beat, the aim wavers its most.
constexpr Length hardToFollow = Length::of(14);
/// A change in a turn, per beat, that is something new. A turn of twice this is a hard one.
constexpr Length surprise = Length::of(9, 10);
constexpr int beatsToLearn = 45;
constexpr std::int64_t longestFlight = 12;

/// Where a velocity that changes by `turn` a beat leads, if that is a circle: the series for its
/// sine and cosine.
Vector arcAfter(const Vector& velocity, const Vector& turn, std::int64_t span) {
    const Length pace = length(velocity);
    if (pace == Length{}) return {};
    const Ratio halfAngle = share(length(turn) * span, pace * 2);
    const Ratio squared = halfAngle * halfAngle;
    return velocity * span * (unity - squared / 3 * 2 + squared * squared / 15 * 2) +
           turn * (span * (span + 1) / 2) * (unity - squared / 3);
}

std::int64_t beatsOfFlight(const Vector& offset, const Vector& velocity, const Weapon& weapon) {
    if (!weapon.flies()) return 0;
    const Length perBeat{weapon.speed.raw};
    return std::min((length(leadOffset(offset, velocity, weapon)) + perBeat / 2) / perBeat,
                    longestFlight);
}

} // namespace

void Aim::study(const Vector& turn, const Vector& lastTurn) {
    steady_ =
        within(turn - lastTurn, surprise) ? std::min(steady_ + 1, beatsToLearn) : steady_ * 9 / 10;
}

void Aim::waver(Random& random) {
    if (random.chance({1, 10})) waverGoal_ = random.direction();
    waver_ += waverGoal_ / 4 - waver_ / 4;
}

Mark Aim::follow(const Cockpit& cockpit, const Blip& blip, const Skill& skill, Random& random) {
    const Vector& here = cockpit.ship.pose.position;
    const Vector there = here + blip.offset;
    if (std::exchange(target_, blip.handle) != blip.handle) {
        steady_ = 0;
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
    if (skill.learns)
        study(turn, glimpses_[skill.lag + 1].velocity - glimpses_[skill.lag + 2].velocity);
    const Ratio learnt = Ratio::of(std::max(steady_ * 2 - beatsToLearn, 0), beatsToLearn);
    const Ratio lead = mix(skill.lead, unity, learnt);
    // Where it will be after a wait, and then a shot's flight.
    const auto offsetAfter = [&](int wait, std::int64_t flight = 0) {
        const std::int64_t span = skill.lag + wait + flight;
        const Vector travel = skill.learns ? arcAfter(seen.velocity, turn, span)
                                           : seen.velocity * span + turn * (span * (span + 1) / 2);
        return seen.position + travel * lead - here - velocityOf(cockpit.ship) * wait;
    };

    const Ratio wobble =
        mix(skill.restingWobble, skill.wobble,
            share(length(seen.velocity), hardToFollow) * (unity - learnt * Ratio::of(9, 10)));
    const Vector offset = offsetAfter(0);
    const std::int64_t flight = beatsOfFlight(offset, seen.velocity, cockpit.mainWeapon());
    return {.blip = blip,
            .offset = offset,
            .velocity = seen.velocity,
            .bearing = directionOf(offset),
            .lead = offsetAfter(0, flight),
            .circling = learnt > Ratio{} && !within(turn, surprise * 2),
            .aim = directionOf(offsetAfter(skill.settling, flight) +
                               waver_ * (blip.distance * wobble))};
}

} // namespace twinwake::flight
