#include "pilots/errands.hpp"

#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

// Cosines.
constexpr Ratio onItsWay = Ratio::of(9, 10);
constexpr Ratio goingMyWay = Ratio::of(8, 10);

constexpr Length worthABoost = Length::of(900);
constexpr Length worthFollowing = Length::of(4'000);
constexpr Length tooCloseBehind = Length::of(500);
constexpr Length breathingSpace = Length::of(1'500);
constexpr int mostBeatsOfLead = 15;

/// Whether to spend charge on speed: it starts with plenty, or in a wake, and goes on to the end.
bool canSpareCharge(const Cockpit& cockpit) {
    const Ship& ship = cockpit.ship;
    return ship.does(Move::Boost) || ship.does(Move::Ride) || ship.charge >= fullCharge * 3 / 5;
}

/// A pilot in no haste soon lets a boost go, and begins no other until that speed has worn off.
bool boostsFitfully(const Ship& ship, Speed top, Ratio haste, Random& random) {
    return ship.does(Move::Boost) ? random.between(Ratio{}, unity) < haste : ship.speed <= top;
}

/// A ship ahead that is bound the same way, and so is laying a wake worth having.
const Blip* pacemaker(const Cockpit& cockpit, const Vector& offset) {
    const Direction way = directionOf(offset);
    const Blip* best = nullptr;
    for (const Blip& blip : cockpit.blips) {
        if (!blip.seated || blip.distance < tooCloseBehind || blip.distance > worthFollowing ||
            within(offset, blip.distance + cockpit.goal.reach) ||
            dot(directionOf(blip.offset), way) < onItsWay ||
            dot(directionOf(blip.velocity), way) < goingMyWay)
            continue;
        if (best == nullptr ||
            std::pair{blip.distance, blip.identity} < std::pair{best->distance, best->identity})
            best = &blip;
    }
    return best;
}

/// The offset to steer for: ahead of a place that moves, and on the side nearer to the next.
Vector offsetToReach(const Cockpit& cockpit) {
    const Goal& goal = cockpit.goal;
    Vector offset = goal.place - cockpit.ship.pose.position;
    if (const Blip* bearer = cockpit.find(goal.ship)) {
        const std::int64_t away = length(offset) / Length{cockpit.handling().topSpeed.raw};
        offset += bearer->velocity * std::min<std::int64_t>(away / 2, mostBeatsOfLead);
    }
    if (goal.then) offset += directionOf(*goal.then - goal.place) * (goal.reach / 3);
    return offset;
}

Course makeFor(const Cockpit& cockpit) {
    const Ship& ship = cockpit.ship;
    const Vector offset = offsetToReach(cockpit);
    const Blip* ahead = cockpit.rules.wake.enabled ? pacemaker(cockpit, offset) : nullptr;
    const Direction way = directionOf(ahead != nullptr ? ahead->offset : offset);
    const Speed most = speedToTurnOnto(ship, ship.pose.position + offset, cockpit.rules);
    const Speed least =
        cockpit.canPivot() ? slowestSeatSpeed * 4 : cockpit.corneringSpeed() * 2 / 3;
    const bool straight = dot(way, cockpit.frame().nose) > onItsWay;
    const bool far = ship.does(Move::Boost) || !within(offset, worthABoost);
    return {way, std::max(most, least), straight && far && canSpareCharge(cockpit)};
}

Course circle(const Cockpit& cockpit) {
    const Goal& goal = cockpit.goal;
    const Vector offset = goal.place - cockpit.ship.pose.position;
    if (!within(offset, goal.reach * 3 / 2)) return makeFor(cockpit);
    // Straight on while it is near the middle, and then round.
    const bool room = within(offset, goal.reach / 4);
    const Speed turning =
        Speed::fromRaw((goal.reach * Ratio::fromRaw(cockpit.handling().pitchRate.raw) * 2 / 3).raw);
    return {room ? cockpit.frame().nose : directionOf(offset),
            std::min(turning, cockpit.corneringSpeed() * 5 / 4)};
}

} // namespace

Course Errands::flee(const Cockpit& cockpit) const {
    Vector push = cockpit.frame().nose * Length::of(300) + stray_ * Length::of(900);
    bool pressed = false;
    for (const Blip& blip : cockpit.blips) {
        if (blip.standing != Standing::Enemy) continue;
        push -=
            directionOf(blip.offset) * (Length::of(1'000) * share(breathingSpace, blip.distance));
        pressed = pressed || blip.distance < breathingSpace;
    }
    // It bears away from the edge in good time, so as not to be turned back into its hunters.
    const Vector& here = cockpit.ship.pose.position;
    if (const auto edge = cockpit.boundary; edge && *edge > Length{} && !within(here, *edge / 2))
        push -= directionOf(here) * (Length::of(2'500) * share(length(here) * 2 - *edge, *edge));
    // A full charge is kept for a burn.
    return {directionOf(push), cockpit.handling().topSpeed,
            pressed && cockpit.ship.does(Move::Ride)};
}

std::optional<Course> Errands::courseFor(const Cockpit& cockpit, const Skill& skill,
                                         Random& random) {
    const Goal& goal = cockpit.goal;
    if (goal.purpose == Purpose::Fight || goal.purpose == Purpose::Attack) return std::nullopt;
    const Blip* enemy = cockpit.nearest(Standing::Enemy);
    if (enemy != nullptr && !enemy->slight && enemy->distance < goal.fightsWithin)
        return std::nullopt;

    if (random.chance({1, 12})) strayGoal_ = random.direction();
    stray_ += strayGoal_ / 4 - stray_ / 4;
    if (goal.purpose == Purpose::Flee) return flee(cockpit);
    Course course = goal.purpose == Purpose::Hold ? circle(cockpit) : makeFor(cockpit);
    const Speed top = cockpit.handling().topSpeed * cockpit.seat.pace;
    course.speed = std::min(course.speed, top) * skill.haste;
    if (course.boost && skill.haste < unity)
        course.boost = boostsFitfully(cockpit.ship, top, skill.haste, random);
    course.way = normalised(course.way / 2 + stray_ * skill.wobble / 2);
    return course;
}

} // namespace twinwake::flight
