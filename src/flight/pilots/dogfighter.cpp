#include "pilots/dogfighter.hpp"

#include "pilots/hazards.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr Length passing = Length::of(900);
constexpr Length turningFight = Length::of(1'300);
constexpr Length roomToTurnBack = Length::of(1'900);
constexpr Length furthestStation = Length::of(1'400);
constexpr Ratio roughlyAhead = Ratio::of(85, 100);
constexpr Length underWay = Length::of(10);
constexpr Energy enoughToDare = Energy::of(200);
constexpr int beatsToCloseUp = 24;
/// Any nearer, and there is no more time to shoot a missile down.
constexpr Length lastDitch = Length::of(600);

/// The slowest that is worth flying: the more agility a standstill costs, the faster.
Speed slowestUseful(const Cockpit& cockpit) {
    const Ratio atRest = cockpit.rules.agility.atRest;
    return cockpit.corneringSpeed() * (unity - atRest * atRest);
}

/// Slow enough to turn inside the mark.
Speed turningSpeed(const Cockpit& cockpit, const Mark& mark) {
    const Ship& ship = cockpit.ship;
    const Speed inside = speedToTurnOnto(ship, ship.pose.position + mark.offset, cockpit.rules);
    return std::clamp(inside, slowestUseful(cockpit), cockpit.corneringSpeed());
}

/// To hold the mark well within the weapon's best range.
Speed stalkingSpeed(const Cockpit& cockpit, const Mark& mark) {
    const Length station = std::min(bestRangeOf(cockpit.mainWeapon()) * 2 / 3, furthestStation);
    const Length wanted =
        dot(mark.velocity, mark.bearing) + (mark.blip.distance - station) / beatsToCloseUp;
    return std::clamp(Speed::fromRaw(wanted.raw), slowestUseful(cockpit),
                      cockpit.handling().topSpeed);
}

bool oncoming(const Mark& mark) {
    return dot(mark.velocity, mark.bearing) < -underWay / 4;
}

Speed pursuitSpeed(const Cockpit& cockpit, const Mark& mark) {
    const Ratio ahead = dot(mark.bearing, cockpit.frame().nose);
    const bool lined = ahead >= roughlyAhead;
    if (cockpit.canPivot())
        return lined ? stalkingSpeed(cockpit, mark) : turningSpeed(cockpit, mark);

    // Two ships on equal circles never get a shot. Speed through a pass, and on the way out of it,
    // opens the room to come round for another.
    const bool inPass =
        oncoming(mark) ? lined : ahead < Ratio{} && !within(mark.velocity, underWay);
    if (inPass && mark.blip.distance < passing) return cockpit.handling().topSpeed;
    if (ahead < unity / 2) return cockpit.corneringSpeed();
    if (!lined) return turningSpeed(cockpit, mark);
    // Slowing for an enemy that is coming head on would only make an easier target.
    return std::max(stalkingSpeed(cockpit, mark),
                    oncoming(mark) ? cockpit.corneringSpeed() : Speed{});
}

/// Too near to point at the mark without ramming it, and too slow to get past.
bool entangled(const Cockpit& cockpit, const Mark& mark) {
    return mark.blip.distance < cockpit.rules.collision.reach * 3 / 2 &&
           travelPerBeat(cockpit.ship) < underWay;
}

/// Whether a missile is far enough off, and near enough to either weapon's line, to be shot down.
bool canShootDown(const Cockpit& cockpit, const Blip& missile) {
    const Ratio ahead = dot(directionOf(missile.offset), cockpit.frame().nose);
    const bool armed =
        cockpit.seat.loadout.weapons[ahead > Ratio{} ? View::Front : View::Rear].has_value();
    return armed && abs(ahead) > roughlyAhead && missile.distance > lastDitch;
}

} // namespace

Controls Dogfighter::decide(const Cockpit& cockpit) {
    const Blip* enemy = cockpit.quarry(quarry_);
    quarry_ = enemy != nullptr ? enemy->handle : Handle{};
    const Blip* missile = missiles_.notice(cockpit, skill_, random_);
    const bool intercepting =
        missile != nullptr && skill_.shootsMissiles && canShootDown(cockpit, *missile);
    Buttons buttons;
    buttons.set(Button::Jammer,
                missile != nullptr && !intercepting && worthJammer(cockpit, *missile));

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
        daring_ = dares(cockpit, mark.blip);
    }
    if (const auto errand = errands_.courseFor(cockpit, skill_, random_); errand && !intercepting)
        course = *errand;
    if (view != cockpit.seat.view)
        buttons.set(view == View::Front ? Button::FrontView : Button::RearView);

    Controls controls = follow(cockpit, course);
    controls.buttons = buttons;
    return controls;
}

Controls Dogfighter::follow(const Cockpit& cockpit, Course course) const {
    if (skill_.parks)
        course.speed = slowestSeatSpeed;
    else if (const auto way = wayOutOfDanger(cockpit, daring_ ? quarry_ : Handle{}))
        course = {*way, std::max(cockpit.ship.speed, course.speed)};
    Controls controls = steerAlong(cockpit.ship, course.way, cockpit.rules, beats(skill_.settling));
    controls.throttle = throttleFor(cockpit.ship, course.speed, cockpit.rules);
    return controls;
}

bool Dogfighter::dares(const Cockpit& cockpit, const Blip& enemy) {
    if (within(enemy.velocity, underWay)) return false;
    const Energy inHand = cockpit.ship.energy + cockpit.seat.shields[Shield::Front];
    if (!enemy.seated || !cockpit.rules.collision.bounce || inHand < enoughToDare) return false;
    // It makes up its mind between passes.
    return enemy.distance > passing ? random_.chance(skill_.nerve) : daring_;
}

void Dogfighter::adopt(Plan plan, int leastBeats, int mostBeats) {
    plan_ = plan;
    beatsLeft_ = random_.between(leastBeats, mostBeats);
}

void Dogfighter::review(const Cockpit& cockpit, const Mark& mark, bool firing) {
    if (skill_.parks) return;
    --beatsLeft_;
    const Ratio heat = share(cockpit.seat.heat, cockpit.rules.common.cutOut);
    // Patience is counted in half loops, so that a slow ship is given time to come round.
    const auto halfLoop = static_cast<int>(halfTurn / cockpit.handling().pitchRate);
    const auto attackAfresh = [&] { adopt(Plan::Attack, halfLoop * 3, halfLoop * 5); };
    switch (plan_) {
    case Plan::Attack:
        escape_ = cockpit.frame().nose;
        if (skill_.breaksOffToCool && heat > Ratio::of(19, 20) && oncoming(mark))
            adopt(Plan::Cool, 45, 75);
        else if (entangled(cockpit, mark))
            adopt(Plan::Extend, 10, 25);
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
    if (!skill_.usesRearWeapon || !seat.loadout.weapons[View::Rear]) return View::Front;
    const Ratio ahead = dot(mark.bearing, cockpit.frame().nose);
    if (mark.blip.standing == Standing::Incoming) return ahead < Ratio{} ? View::Rear : View::Front;
    // Only an enemy that is giving chase stays within reach of the rear weapon.
    const bool chasing = oncoming(mark);
    const Length reach = bestRangeOf(cockpit.mainWeapon());
    if (mark.blip.distance > (chasing ? reach * 3 / 2 : reach / 2)) return View::Front;

    // Turning end for end under fire costs more than any shield saves.
    const bool underFire =
        dot(directionOf(mark.velocity), mark.bearing) < -roughlyAhead && mark.blip.distance < reach;
    if (underFire) return ahead < Ratio{} ? View::Rear : View::Front;

    // The nearer end, unless the other has much the stronger shield.
    const Ratio frontStronger =
        share(seat.shields[Shield::Front] - seat.shields[Shield::Aft], cockpit.handling().shield);
    const Ratio habit = seat.view == View::Rear ? Ratio{} : Ratio::of(1, 8);
    return ahead / 4 + frontStronger / 2 + habit < Ratio{} ? View::Rear : View::Front;
}

Course Dogfighter::attack(const Cockpit& cockpit, const Mark& mark, View view) {
    if (view == View::Rear) return {-mark.aim, cockpit.corneringSpeed()};
    // Until its own weapon bites, it is only a target.
    const Weapon& weapon = cockpit.mainWeapon();
    const bool exposed =
        mark.blip.standing == Standing::Enemy &&
        mark.blip.distance > mix(bestRangeOf(weapon), reachOf(weapon), Ratio::of(2, 3)) &&
        oncoming(mark);
    return {skill_.jinks && exposed ? jink(mark.aim) : mark.aim, pursuitSpeed(cockpit, mark)};
}

Course Dogfighter::withdraw(const Cockpit& cockpit, const Mark& mark) {
    const Direction way = plan_ == Plan::Cool ? -mark.bearing : escape_;
    const bool onCourse = dot(way, cockpit.frame().nose) > unity / 2;
    return {skill_.jinks && onCourse ? jink(way) : way, cockpit.handling().topSpeed};
}

Direction Dogfighter::jink(const Direction& way) {
    if (random_.chance({1, 12})) jink_ = random_.direction();
    return normalised(way / 2 + jink_ / 3);
}

} // namespace twinwake::flight
