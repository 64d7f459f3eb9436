#include "pilots/wake_fighter.hpp"

#include "pilots/hazards.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr Ratio wellAhead = Ratio::of(85, 100);
constexpr Length chasingDistance = Length::of(800);
constexpr Length closeFight = Length::of(2'000);
constexpr Length roomToTurn = Length::of(1'500);
constexpr Length boostsBeyond = Length::of(1'500);
constexpr Length minesMatter = Length::of(700);
constexpr Length missileIsClose = Length::of(1'700);
constexpr int beatsToCloseRange = 14;
constexpr Charge worthADrift = Charge::of(30);

Ratio aheadness(const Cockpit& cockpit, const Mark& mark) {
    return dot(mark.bearing, cockpit.frame().nose);
}

/// Whether the mark is astern, and coming on.
bool isHunting(const Cockpit& cockpit, const Mark& mark) {
    return aheadness(cockpit, mark) < Ratio{} && mark.blip.distance < closeFight &&
           dot(directionOf(mark.velocity), mark.bearing) < -wellAhead;
}

bool mayUse(const Cockpit& cockpit, Move move) {
    return !cockpit.seat.loadout.barred.has(move);
}

Speed chasingSpeed(const Cockpit& cockpit, const Mark& mark) {
    const Speed cornering = cockpit.corneringSpeed();
    if (aheadness(cockpit, mark) < wellAhead) return cornering;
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
    if (!wait)
        wait = random.chance(noticing) ? random.between(reaction, reaction * 3 / 2) : INT32_MAX;
    return --*wait < 0;
}

Controls WakeFighter::decide(const Cockpit& cockpit) {
    const Blip* enemy = cockpit.nearest(Standing::Enemy, quarry_);
    quarry_ = enemy != nullptr ? enemy->handle : Handle{};
    if (enemy == nullptr) {
        Controls controls = follow(cockpit, {cockpit.frame().nose, cockpit.corneringSpeed()});
        controls.buttons = defend(cockpit, nullptr);
        return controls;
    }

    const Skill& gunnery = craft_.gunnery;
    const Mark mark = aim_.follow(cockpit, *enemy, gunnery, random_);
    review(cockpit, mark);
    Controls controls = follow(cockpit, pursue(cockpit, mark));
    const bool laying = cockpit.mainWeapon().mines.damage > Energy{} && isHunting(cockpit, mark);
    controls.buttons.set(Button::Fire, laying || worthFiring(cockpit, mark, View::Front, gunnery));
    controls.buttons = controls.buttons | defend(cockpit, &mark);
    controls.buttons = controls.buttons | missiles_.attack(cockpit, mark, gunnery, random_);
    controls.buttons.set(Button::FrontView, cockpit.seat.view != View::Front);
    return controls;
}

void WakeFighter::adopt(Plan plan, int leastBeats, int mostBeats) {
    plan_ = plan;
    beatsLeft_ = random_.between(leastBeats, mostBeats);
    turning_ = 0;
    wouldDrift_ = random_.chance(craft_.drifts);
}

void WakeFighter::review(const Cockpit& cockpit, const Mark& mark) {
    if (craft_.gunnery.parks) return;
    const Ratio ahead = aheadness(cockpit, mark);
    const bool canSwing =
        wouldDrift_ && mayUse(cockpit, Move::Drift) && cockpit.ship.charge >= worthADrift;
    const auto chase = [this] { adopt(Plan::Chase, 10, 40); };
    --beatsLeft_;
    switch (plan_) {
    case Plan::Chase:
        escape_ = cockpit.frame().nose;
        if (ahead >= wellAhead || mark.blip.distance > closeFight)
            chase();
        else if (cockpit.ridden && cockpit.burnReady)
            adopt(Plan::Run, 12, 20);
        else if (canSwing && ahead < unity / 2)
            adopt(Plan::Swing, 20, 24);
        else if (beatsLeft_ <= 0)
            adopt(Plan::Run, 30, 50);
        break;
    case Plan::Swing:
        if (beatsLeft_ <= 0 || dot(mark.aim, cockpit.frame().nose) > Ratio::of(97, 100)) chase();
        break;
    case Plan::Run:
        if (cockpit.ship.does(Move::Burn)) break;
        if (beatsLeft_ <= 0 || ahead >= wellAhead || mark.blip.distance > roomToTurn) chase();
        break;
    }
}

WakeFighter::Course WakeFighter::pursue(const Cockpit& cockpit, const Mark& mark) {
    const Speed top = cockpit.handling().topSpeed;
    if (plan_ == Plan::Swing) return {.way = mark.aim, .speed = top, .drift = true};
    if (plan_ == Plan::Run) {
        if (random_.chance({1, 8}))
            escape_ = normalised(cockpit.frame().nose / 2 + random_.direction() / 3);
        return {escape_, top};
    }
    const bool fleeing = dot(mark.velocity, mark.bearing) > Length{};
    const bool boost =
        fleeing && aheadness(cockpit, mark) >= wellAhead &&
        mark.blip.distance > std::min(boostsBeyond, bestRangeOf(cockpit.mainWeapon()) * 3 / 2);
    return {mark.aim, chasingSpeed(cockpit, mark), boost};
}

std::optional<Direction> WakeFighter::wayToSafety(const Cockpit& cockpit) {
    const std::optional<Vector> mine = mineAhead(cockpit);
    const bool sawFire =
        fire_.heeded(cockpit.fire.has_value(), craft_.reaction, craft_.heedsDanger, random_);
    const bool sawMine =
        mine_.heeded(mine.has_value(), craft_.reaction / 2, craft_.heedsDanger, random_);
    if (const auto way = wayOutOfDanger(cockpit)) return way;
    if (cockpit.fire && sawFire) return asideFrom(cockpit, *cockpit.fire);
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
    const bool burn = followed || (ridden && random_.chance(craft_.burns)) ||
                      (hunted && random_.chance(craft_.wastesBurn));
    return burn ? Buttons{Button::Burn} : Buttons{};
}

Controls WakeFighter::follow(const Cockpit& cockpit, Course course) {
    const std::optional<Direction> escape =
        craft_.gunnery.parks ? std::nullopt : wayToSafety(cockpit);
    if (craft_.gunnery.parks) course = {course.way, slowestSeatSpeed};
    if (escape) course = {*escape, std::max(cockpit.ship.speed, course.speed)};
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
