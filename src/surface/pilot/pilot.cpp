#include "twinwake/surface/pilot.hpp"

#include "pilot/airmanship.hpp"
#include "pilot/assisted.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::surface {
namespace {

using flight::Button;

/// It moves its controls no more often than this, as a hand cannot either.
constexpr Ticks reaction{4};
constexpr Length cruisingSpeed = perSecond(tiles(6));

Grade gradeOf(flight::PilotKind skill) {
    const int level = levelOf(skill).value_or(flight::pilotLevels / 2);
    return level <= 3 ? Grade::Rookie : (level <= 8 ? Grade::Veteran : Grade::Ace);
}

/// Of fire, in each second of a dogfight.
Ticks burstOf(Grade grade) {
    if (grade == Grade::Rookie) return seconds(1) / 7;
    return grade == Grade::Ace ? seconds(1) : seconds(1) * 2 / 5;
}

Direction anyLevelWay(Random& random) {
    return levelWay(fullTurn * random.fraction());
}

/// What scores, is nearest to where the craft is going, and is not too near to aim at.
std::optional<Cell> nextTarget(const World& world, const Craft& craft, const Rules& rules) {
    constexpr int reach = 12;
    const Vector ahead = craft.position + flat(craft.velocity) * seconds(3).raw;
    const Cell middle = Cell::under(ahead);
    std::optional<Cell> best;
    int nearest = 2 * reach * reach;
    for (int z = -reach; z <= reach; ++z) {
        for (int x = -reach; x <= reach; ++x) {
            const Cell cell = Cell::at(middle.x + x, middle.z + z);
            if (x * x + z * z >= nearest || onPad(world.planet, cell) ||
                pointsAt(world, cell, rules) <= 0 ||
                within(flat(wayBetween(craft.position, cell.centre())), tiles(7)))
                continue;
            nearest = x * x + z * z;
            best = cell;
        }
    }
    return best;
}

/// Whether the craft can spare its lean for aiming: it is not being carried off course.
bool freeToAim(const Craft& craft, const Vector& wanted, Length slack) {
    return within(flat(wanted - craft.velocity), slack);
}

} // namespace

Pilot::Pilot(Errand errand, flight::PilotKind skill, Random random)
    : errand_{errand}, grade_{gradeOf(skill)}, random_{random}, course_{anyLevelWay(random_)} {}

flight::Controls Pilot::fly(const World& world, SeatIndex seat, const Rules& rules) {
    countDown(patience_);
    if (world.tick % reaction == Ticks{}) held_ = decide(world, seat, rules);
    return held_;
}

bool Pilot::shouldGoHome(const World& world, const Craft& craft, const Rules& rules) const {
    const Length fromHome = length(flat(wayBetween(craft.position, craft.berth)));
    if (errand_ == Errand::RoundTrip) return homeward_ || fromHome >= roundTripDistance;
    if (craft.phase == Phase::Parked)
        return craft.fuel < rules.lander.startingFuel / (world.conditions.dogfight ? 2 : 1);
    return homeward_ || craft.fuel < rules.lander.lowFuel + Fuel::of(8 * (fromHome / tile));
}

flight::Controls Pilot::decide(const World& world, SeatIndex seat, const Rules& rules) {
    const Craft& craft = world.craft[seat];
    if (!craft.whole()) return {};
    if (world.conditions.racing) return flyRace(world, seat, grade_, rules);
    if (world.conditions.rescue) return flyRescue(world, seat, grade_, rules);
    homeward_ = shouldGoHome(world, craft, rules);
    if (homeward_) return comeHome(world, craft, rules);

    // Straight up from the pad, until it is clear of what stands round it.
    if (onPad(world.planet, Cell::under(craft.position)) &&
        clearanceAt(world.planet, craft.position) < sceneryReach)
        return matchVelocity(world, craft, upward * climbTo(world, craft), rules);

    if (errand_ == Errand::RoundTrip)
        return matchVelocity(world, craft, course_ * cruisingSpeed + upward * climbTo(world, craft),
                             rules);
    if (!world.conditions.dogfight) return strafe(world, seat, rules);
    const Craft* rival = rivalOf(world, seat);
    return rival != nullptr ? dogfight(world, seat, *rival, rules)
                            : matchVelocity(world, craft, upward * climbTo(world, craft), rules);
}

flight::Controls Pilot::dogfight(const World& world, SeatIndex seat, const Craft& rival,
                                 const Rules& rules) {
    const Craft& craft = world.craft[seat];
    const Vector way = wayBetween(craft.position, rival.position);
    if (patience_ == Ticks{}) {
        // Always on its own side of the rival, so that it never has to fly through it.
        patience_ = Ticks{random_.between(2 * ticksPerSecond, 4 * ticksPerSecond)};
        station_ = anyLevelWay(random_) * tiles(4) - directionOf(flat(way)) * tiles(8);
        station_.y = random_.between(-tiles(4), tiles(1));
    }
    Vector wanted = approach(way + station_, cruisingSpeed) + flat(rival.velocity) / 2;
    const Length height = std::min(rival.position.y + station_.y, rules.lander.ceiling - tiles(5));
    wanted.y = climbTo(world, craft,
                       within(way, tiles(4)) && way.y < Length{} ? rules.lander.ceiling : height);

    flight::Controls controls = matchVelocity(world, craft, wanted, rules);
    if (within(way, tiles(13)) && freeToAim(craft, wanted, perSecond(tiles(2))))
        pointAlong(controls, way);
    const bool bursting = patience_ % seconds(1) < burstOf(grade_);
    const Craft* locked = lockOf(world, seat, rules);
    controls.buttons.set(Button::Fire,
                         bursting && locked != nullptr && locked->sheltered == Ticks{});
    return controls;
}

flight::Controls Pilot::strafe(const World& world, SeatIndex seat, const Rules& rules) {
    const Craft& craft = world.craft[seat];
    const auto wayTo = [&](Cell cell) { return flat(wayBetween(craft.position, cell.centre())); };
    if (patience_ == Ticks{} ||
        (target_ && (!standing(world, *target_) || within(wayTo(*target_), tiles(3))))) {
        target_ = nextTarget(world, craft, rules);
        patience_ = seconds(target_ ? 10 : 1);
    }

    Vector wanted =
        target_ ? directionOf(wayTo(*target_)) * (cruisingSpeed * 2 / 5) : course_ * cruisingSpeed;
    wanted.y = climbTo(world, craft);
    flight::Controls controls = matchVelocity(world, craft, wanted, rules);
    if (target_ && within(wayTo(*target_), tiles(11)) &&
        freeToAim(craft, wanted, perSecond(tile))) {
        // Bullets keep the craft's own drift, so it aims upwind.
        const Direction line = directionOf(wayTo(*target_));
        const Vector drift = flat(craft.velocity) - line * dot(craft.velocity, line);
        pointAlong(controls, line * perSecond(rules.gun.muzzleSpeed) - drift);
    }
    const Impact impact = impactOfShot(world, seat, rules);
    controls.buttons.set(Button::Fire,
                         impact.points > 0 && !onPad(world.planet, Cell::under(impact.place)));
    return controls;
}

} // namespace twinwake::surface
