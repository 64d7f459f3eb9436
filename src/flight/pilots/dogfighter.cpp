#include "pilots/dogfighter.hpp"

#include "elite/flight/autopilot.hpp"
#include "elite/flight/senses.hpp"
#include "pilots/hazards.hpp"

namespace elite::flight {
namespace {

constexpr Length turningFight = Length::of(1'300);
constexpr Length roomToTurnBack = Length::of(1'900);
constexpr Length furthestStation = Length::of(1'400);
constexpr Ratio roughlyAhead = Ratio::of(85, 100);
constexpr int beatsToCloseUp = 24;
/// Any nearer, and there is no more time to shoot a missile down.
constexpr Length lastDitch = Length::of(600);

const LaserRules& mainLaser(const Cockpit& cockpit) {
    return cockpit.rules.lasers[cockpit.seat.loadout.lasers[View::Front].value_or(Laser::Pulse)];
}

/// The slowest that is worth flying: the more agility a standstill costs, the faster.
Speed slowestUseful(const Cockpit& cockpit) {
    return cockpit.corneringSpeed() * (unity - cockpit.rules.agility.atRest);
}

Speed pursuitSpeed(const Cockpit& cockpit, const Mark& mark) {
    const Ship& ship = cockpit.ship;
    const Speed slowest = slowestUseful(cockpit);
    if (dot(mark.bearing, cockpit.frame().nose) < roughlyAhead) {
        const Speed inside = speedToTurnOnto(ship, ship.pose.position + mark.offset, cockpit.rules);
        return std::clamp(inside, slowest, cockpit.corneringSpeed());
    }
    const Length station = std::min(bestRangeOf(mainLaser(cockpit)) * 2 / 3, furthestStation);
    const Length wanted =
        dot(mark.velocity, mark.bearing) + (mark.blip.distance - station) / beatsToCloseUp;
    return std::clamp(Speed::fromRaw(wanted.raw), slowest, cockpit.handling().topSpeed);
}

/// Whether a missile is far enough off, and near enough to either laser's line, to be shot down.
bool canShootDown(const Cockpit& cockpit, const Blip& missile) {
    const Ratio ahead = dot(directionOf(missile.offset), cockpit.frame().nose);
    const bool armed =
        cockpit.seat.loadout.lasers[ahead > Ratio{} ? View::Front : View::Rear].has_value();
    return armed && abs(ahead) > roughlyAhead && missile.distance > lastDitch;
}

} // namespace

Controls Dogfighter::decide(const Cockpit& cockpit) {
    const Blip* enemy = cockpit.nearest(Standing::Enemy, quarry_);
    quarry_ = enemy != nullptr ? enemy->handle : Handle{};
    const Blip* missile = missiles_.notice(cockpit, skill_, random_);
    const bool intercepting =
        missile != nullptr && skill_.shootsMissiles && canShootDown(cockpit, *missile);
    Buttons buttons;
    buttons.set(Button::Ecm, missile != nullptr && !intercepting && worthEcm(cockpit, *missile));

    Course course{cockpit.frame().nose, cockpit.corneringSpeed()};
    View view = View::Front;
    if (const Blip* target = intercepting ? missile : enemy) {
        const Mark mark = aim_.follow(cockpit, *target, skill_, random_);
        view = chooseView(cockpit, mark);
        const bool attacking = plan_ == Plan::Attack || intercepting;
        const bool firing =
            (plan_ != Plan::Cool || intercepting) && worthFiring(cockpit, mark, view, skill_);
        buttons.set(Button::Fire, firing);
        buttons = buttons | missiles_.attack(cockpit, mark, skill_, random_);
        course = attacking ? attack(cockpit, mark, view) : withdraw(cockpit, mark);
        review(cockpit, mark, firing);
    }
    if (view != cockpit.seat.view)
        buttons.set(view == View::Front ? Button::FrontView : Button::RearView);

    Controls controls = follow(cockpit, course);
    controls.buttons = buttons;
    return controls;
}

Controls Dogfighter::follow(const Cockpit& cockpit, Course course) const {
    if (skill_.parks)
        course.speed = slowestSeatSpeed;
    else if (const auto way = wayOutOfDanger(cockpit))
        course = {*way, cockpit.corneringSpeed()};
    Controls controls = steerAlong(cockpit.ship, course.way, cockpit.rules, beats(skill_.settling));
    controls.throttle = throttleFor(cockpit.ship, course.speed, cockpit.rules);
    return controls;
}

void Dogfighter::adopt(Plan plan, int leastBeats, int mostBeats) {
    plan_ = plan;
    beatsLeft_ = random_.between(leastBeats, mostBeats);
}

void Dogfighter::review(const Cockpit& cockpit, const Mark& mark, bool firing) {
    if (skill_.parks) return;
    --beatsLeft_;
    const Ratio heat = share(cockpit.seat.heat, cockpit.rules.cutOut);
    // Patience is counted in half loops, so that a slow ship is given time to come round.
    const auto halfLoop = static_cast<int>(halfTurn / cockpit.handling().pitchRate);
    const auto attackAfresh = [&] { adopt(Plan::Attack, halfLoop * 7 / 4, halfLoop * 3); };
    switch (plan_) {
    case Plan::Attack:
        escape_ = cockpit.frame().nose;
        if (skill_.breaksOffToCool && heat > Ratio::of(19, 20) &&
            dot(mark.velocity, mark.bearing) < Length{})
            adopt(Plan::Cool, 45, 75);
        else if (firing || cockpit.weaponsHeld || mark.blip.distance > turningFight)
            attackAfresh();
        else if (beatsLeft_ <= 0)
            adopt(Plan::Extend, 35, 65);
        break;
    case Plan::Extend:
        if (beatsLeft_ <= 0 || mark.blip.distance > roomToTurnBack) attackAfresh();
        break;
    case Plan::Cool:
        if (beatsLeft_ <= 0 || heat < Ratio::of(1, 2)) attackAfresh();
        break;
    }
}

View Dogfighter::chooseView(const Cockpit& cockpit, const Mark& mark) const {
    const Seat& seat = cockpit.seat;
    if (!skill_.usesRearLaser || !seat.loadout.lasers[View::Rear]) return View::Front;
    const Ratio ahead = dot(mark.bearing, cockpit.frame().nose);
    if (mark.blip.standing == Standing::Incoming) return ahead < Ratio{} ? View::Rear : View::Front;
    // Only an enemy that is giving chase stays within reach of the rear laser.
    const bool chasing = dot(mark.velocity, mark.bearing) < Length{};
    const Length reach = bestRangeOf(mainLaser(cockpit));
    if (mark.blip.distance > (chasing ? reach * 3 / 2 : reach / 2)) return View::Front;

    // The nearer end, unless the other has much the stronger shield.
    const Ratio frontStronger =
        share(seat.shields[Shield::Front] - seat.shields[Shield::Aft], cockpit.handling().shield);
    const Ratio habit = seat.view == View::Rear ? Ratio{} : Ratio::of(1, 8);
    return ahead / 2 + frontStronger / 2 + habit < Ratio{} ? View::Rear : View::Front;
}

Dogfighter::Course Dogfighter::attack(const Cockpit& cockpit, const Mark& mark, View view) {
    if (view == View::Rear) return {-mark.aim, cockpit.corneringSpeed()};
    // Between its own best range and the furthest that any laser carries, it is only a target.
    const bool exposed = mark.blip.standing == Standing::Enemy &&
                         mark.blip.distance > mix(bestRangeOf(mainLaser(cockpit)),
                                                  reachOf(mainLaser(cockpit)), Ratio::of(2, 3)) &&
                         dot(mark.velocity, mark.bearing) < Length{};
    return {skill_.jinks && exposed ? jink(mark.aim) : mark.aim, pursuitSpeed(cockpit, mark)};
}

Dogfighter::Course Dogfighter::withdraw(const Cockpit& cockpit, const Mark& mark) {
    const Direction way = plan_ == Plan::Cool ? -mark.bearing : escape_;
    return {skill_.jinks ? jink(way) : way, cockpit.handling().topSpeed};
}

Direction Dogfighter::jink(const Direction& way) {
    if (random_.chance({1, 12})) jink_ = random_.direction();
    return normalised(way / 2 + jink_ / 3);
}

} // namespace elite::flight
