#include "pilots/wake_fighter.hpp"

#include "pilots/hazards.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

// Cosines, from the nose.
constexpr Ratio linedUp = Ratio::of(97, 100);
constexpr Ratio wellAhead = Ratio::of(85, 100);
constexpr Ratio slippingAway = Ratio::of(70, 100);

constexpr Length tooNearACircle = Length::of(600);
constexpr Length minesMatter = Length::of(700);
constexpr Length chasingDistance = Length::of(800);
constexpr Length boostsBeyond = Length::of(1'200);
constexpr Length nearAWake = Length::of(1'300);
constexpr Length missileIsClose = Length::of(1'700);
constexpr Length closeFight = Length::of(2'800);

constexpr int beatsToCloseRange = 14;
constexpr int patience =
    40; ///< In beats: with a turn that gains nothing, or a hunter who never comes.
constexpr Charge worthADrift = Charge::of(20);

Ratio aheadness(const Cockpit& cockpit, const Mark& mark) {
    return dot(mark.bearing, cockpit.frame().nose);
}

/// Whether the mark is astern, and coming on.
bool isHunting(const Cockpit& cockpit, const Mark& mark) {
    return aheadness(cockpit, mark) < Ratio{} && mark.blip.distance < closeFight &&
           dot(directionOf(mark.velocity), mark.bearing) < -wellAhead;
}

bool isOncoming(const Mark& mark) {
    return dot(mark.velocity, mark.bearing) < -Length::of(8);
}

bool isExposedAft(const Cockpit& cockpit) {
    const auto& shields = cockpit.seat.shields;
    return shields[Shield::Aft] < std::min(shields[Shield::Front], cockpit.handling().shield / 4);
}

bool mayUse(const Cockpit& cockpit, Move move) {
    return !cockpit.seat.loadout.barred.has(move);
}

Speed chasingSpeed(const Cockpit& cockpit, const Mark& mark, Ratio pace) {
    const Speed cornering = cockpit.corneringSpeed();
    if (aheadness(cockpit, mark) < wellAhead) return cornering;
    // Slowing for an enemy that is coming head on is a beginner's mistake.
    if (isOncoming(mark))
        return cockpit.handling().topSpeed * (mark.blip.distance < closeFight ? pace : unity);
    const Length station = std::min(bestRangeOf(cockpit.mainWeapon()), chasingDistance);
    const Length wanted =
        dot(mark.velocity, mark.bearing) + (mark.blip.distance - station) / beatsToCloseRange;
    return std::clamp(Speed::fromRaw(wanted.raw), cornering * 2 / 3, cockpit.handling().topSpeed);
}

/// At right angles to the nose, and away from something at `offset`.
Direction asideFrom(const Cockpit& cockpit, const Vector& offset) {
    const Vector seen = intoFrame(cockpit.frame(), offset);
    return outOfFrame(cockpit.frame(), directionOf({-seen.x, Length::of(1) - seen.y, {}}));
}

/// Outwards from a wake's middle, and upwards if it is right on it.
Direction outOfTheWake(const Cockpit& cockpit, const Vector& middle) {
    const Direction outwards = directionOf(cockpit.frame().roof * Length::of(20) - middle);
    return normalised(outwards / 2 + cockpit.frame().nose / 3);
}

/// The offset of the nearest mine that lies across its course.
std::optional<Vector> mineAhead(const Cockpit& cockpit) {
    std::optional<Vector> nearest;
    Length least = minesMatter;
    for (const Shot& shot : cockpit.shots) {
        const Blip* layer = shot.mine ? cockpit.find(shot.owner) : nullptr;
        if (layer == nullptr || layer->standing != Standing::Enemy) continue;
        const Vector offset = shot.position - cockpit.ship.pose.position;
        const Length along = dot(offset, cockpit.frame().nose);
        const Length clear = cockpit.rules.weapons[shot.weapon].mines.reach +
                             cockpit.rules.hulls[cockpit.ship.hull].targetRadius;
        if (along <= Length{} || along >= least ||
            !within(offset - cockpit.frame().nose * along, clear))
            continue;
        least = along;
        nearest = offset;
    }
    return nearest;
}

} // namespace

bool WakeFighter::Alarm::heeded(bool there, int reaction, Odds noticing, Random& random) {
    if (!there) {
        wait.reset();
        return false;
    }
    if (!wait) {
        // Nobody is fooled for ever by the same trick.
        const int wariness = std::max(times++ - 1, 0);
        const int least = std::max(reaction - wariness * 2, reaction / 3);
        wait = random.chance(noticing) || wariness > 0 ? random.between(least, least * 3 / 2)
                                                       : INT32_MAX;
    }
    return --*wait < 0;
}

Controls WakeFighter::decide(const Cockpit& cockpit) {
    const Blip* enemy = cockpit.quarry(quarry_);
    quarry_ = enemy != nullptr ? enemy->handle : Handle{};
    const std::optional<Course> errand = errands_.courseFor(cockpit, craft_.gunnery, random_);
    if (enemy == nullptr) {
        Controls controls = follow(
            cockpit, errand.value_or(Course{cockpit.frame().nose, cockpit.corneringSpeed()}));
        controls.buttons = defend(cockpit, nullptr);
        return controls;
    }

    const Skill& gunnery = craft_.gunnery;
    const Mark mark = aim_.follow(cockpit, *enemy, gunnery, random_);
    review(cockpit, mark);
    Controls controls = follow(cockpit, errand ? *errand : pursue(cockpit, mark));
    const bool laying = cockpit.mainWeapon().mines.damage > Energy{} && isHunting(cockpit, mark);
    controls.buttons.set(
        Button::Fire,
        laying || (worthFiring(cockpit, mark, View::Front, gunnery) && !hesitates(cockpit)));
    controls.buttons = controls.buttons | defend(cockpit, &mark);
    controls.buttons = controls.buttons | missiles_.attack(cockpit, mark, gunnery, random_);
    controls.buttons.set(Button::FrontView, cockpit.seat.view != View::Front);
    return controls;
}

bool WakeFighter::hesitates(const Cockpit& cockpit) {
    // It makes up its mind for a second or so at a time, and sees a wind-up through.
    if (cockpit.seat.wound == Ticks{} && random_.chance({1, 12}))
        hesitating_ = !random_.chance(craft_.shoots);
    return hesitating_;
}

void WakeFighter::adopt(Plan plan, int leastBeats, int mostBeats) {
    plan_ = plan;
    beatsLeft_ = random_.between(leastBeats, mostBeats);
    unhunted_ = 0;
    wouldDrift_ = random_.chance(craft_.drifts);
}

void WakeFighter::weighExchange(const Tally& tally) {
    constexpr std::int64_t most = 10'000;
    const int lead = tally.damageDealt - tally.damageTaken;
    const std::int64_t gained = std::int64_t{lead} - std::exchange(lead_, lead);
    exchange_ += static_cast<int>(std::clamp(gained, -most, most)) * 16 - exchange_ / 8;
}

bool WakeFighter::breaksAway(const Cockpit& cockpit, const Mark& mark) {
    if (aheadness(cockpit, mark) >= slippingAway || !std::exchange(passing_, false)) return false;
    // Only the one who came off worse in a pass does, so the two never run from each other.
    return mark.blip.seated && !mark.circling && exchange_ < 0 && !isExposedAft(cockpit) &&
           mark.blip.distance < closeFight && (cockpit.burnReady || random_.chance(craft_.runs));
}

bool WakeFighter::shuns(const Mark& mark, Length distance) const {
    // A tight circle is all wake. One that has been burnt before is shot into from outside.
    return mark.circling && fire_.times > 0 && mark.blip.distance < distance;
}

void WakeFighter::review(const Cockpit& cockpit, const Mark& mark) {
    if (craft_.gunnery.parks) return;
    weighExchange(cockpit.seat.tally);
    // One with a goal has no time to run.
    if (plan_ == Plan::Run && cockpit.goal.purpose != Purpose::Fight) beatsLeft_ = 0;
    const Ratio ahead = aheadness(cockpit, mark);
    const bool canSwing =
        wouldDrift_ && mayUse(cockpit, Move::Drift) && cockpit.ship.charge >= worthADrift;
    const auto chase = [this] { adopt(Plan::Chase, patience, patience * 2); };
    if (ahead >= wellAhead) passing_ = isOncoming(mark);
    --beatsLeft_;
    switch (plan_) {
    case Plan::Chase:
        escape_ = cockpit.frame().nose;
        if (shuns(mark, tooNearACircle))
            adopt(Plan::Run, 20, 26);
        else if (ahead >= wellAhead)
            chase();
        else if (breaksAway(cockpit, mark))
            adopt(Plan::Run, 90, 135);
        else if (canSwing && ahead < slippingAway)
            adopt(Plan::Swing, 20, 24);
        else if (beatsLeft_ <= 0)
            adopt(Plan::Run, 30, 50);
        break;
    case Plan::Swing:
        if (beatsLeft_ <= 0 || dot(mark.aim, cockpit.frame().nose) > linedUp) chase();
        break;
    case Plan::Run:
        unhunted_ = isHunting(cockpit, mark) ? 0 : unhunted_ + 1;
        if (cockpit.ship.does(Move::Burn))
            beatsLeft_ = std::min(beatsLeft_, 12);
        else if (beatsLeft_ <= 0 || (isExposedAft(cockpit) && !cockpit.burnReady) ||
                 unhunted_ > patience)
            chase();
        break;
    }
}

Course WakeFighter::run(const Cockpit& cockpit, const Mark& mark) {
    // With a burn in hand, it flies straight and lets the hunter close up.
    const bool baiting = cockpit.burnReady || cockpit.ship.does(Move::Burn);
    if (random_.chance({1, 6})) {
        const Direction aside = facing(mark.bearing, random_.direction()).roof;
        escape_ = normalised(-mark.bearing / 2 + aside * (baiting ? Ratio{} : craft_.weave) / 2);
    }
    const bool waiting = baiting && mark.blip.distance > nearAWake;
    return {escape_,
            waiting ? cockpit.corneringSpeed() : cockpit.handling().topSpeed * craft_.pace};
}

Course WakeFighter::pursue(const Cockpit& cockpit, const Mark& mark) {
    if (plan_ == Plan::Swing)
        return {.way = mark.aim, .speed = cockpit.handling().topSpeed, .drift = true};
    if (plan_ == Plan::Run) return run(cockpit, mark);
    if (shuns(mark, nearAWake)) return {mark.aim, slowestSeatSpeed};
    const bool fleeing = !mark.circling && dot(mark.velocity, mark.bearing) > Length{};
    const bool boost =
        fleeing && aheadness(cockpit, mark) >= wellAhead &&
        mark.blip.distance > std::min(boostsBeyond, bestRangeOf(cockpit.mainWeapon()) * 3 / 2);
    return {mark.aim, chasingSpeed(cockpit, mark, craft_.pace), boost};
}

std::optional<Direction> WakeFighter::wayToSafety(const Cockpit& cockpit) {
    const std::optional<Vector> mine = mineAhead(cockpit);
    const bool sawFire =
        fire_.heeded(cockpit.fire.has_value(), craft_.reaction, craft_.heedsDanger, random_);
    const bool sawMine =
        mine_.heeded(mine.has_value(), craft_.reaction / 2, craft_.heedsDanger, random_);
    if (const auto way = wayOutOfDanger(cockpit)) return way;
    if (cockpit.fire && sawFire) return outOfTheWake(cockpit, *cockpit.fire);
    if (mine && sawMine) return asideFrom(cockpit, *mine);
    return std::nullopt;
}

Buttons WakeFighter::defend(const Cockpit& cockpit, const Mark* mark) {
    const Blip* missile = missiles_.notice(cockpit, craft_.gunnery, random_);
    const bool ridden = rider_.heeded(cockpit.ridden, craft_.reaction / 2, {1, 1}, random_);
    if (missile != nullptr && worthJammer(cockpit, *missile)) return {Button::Jammer};
    if (!cockpit.burnReady) return {};
    const bool followed = missile != nullptr && missile->distance < missileIsClose &&
                          dot(missile->offset, cockpit.frame().nose) < Length{};
    const bool hunted = mark != nullptr && isHunting(cockpit, *mark);
    // On an errand, a rider need not be the one that it is watching.
    const bool tailed = hunted || (cockpit.goal.purpose != Purpose::Fight && cockpit.ridden);
    const bool burn = followed || (ridden && tailed && random_.chance(craft_.burns)) ||
                      (hunted && random_.chance(craft_.wastesBurn));
    return burn ? Buttons{Button::Burn} : Buttons{};
}

Controls WakeFighter::follow(const Cockpit& cockpit, Course course) {
    const std::optional<Direction> escape =
        craft_.gunnery.parks ? std::nullopt : wayToSafety(cockpit);
    if (craft_.gunnery.parks) course = {course.way, slowestSeatSpeed};
    if (escape) course = {*escape, cockpit.handling().topSpeed, cockpit.fire && fire_.times > 3};
    if (dreaming_ == 0 && random_.chance(craft_.daydreams)) dreaming_ = random_.between(6, 14);
    if (dreaming_ > 0) {
        --dreaming_;
        if (!escape) return last_;
    }

    last_ = pointAlong(cockpit.ship, course.way, cockpit.rules, beats(craft_.gunnery.settling));
    last_.throttle = throttleFor(cockpit.ship, course.speed, cockpit.rules);
    last_.buttons.set(Button::Boost, course.boost);
    last_.buttons.set(Button::Drift, course.drift);
    return last_;
}

} // namespace twinwake::flight
