#include "pilots/classic_pilot.hpp"

#include "pilots/gunner.hpp"
#include "pilots/hazards.hpp"
#include "traffic/steering.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr int beatsPerThink = 8;
constexpr Angle oneJerk = Angle::of(3, 16);
constexpr Length classicGunRange = Length::of(8'192);
constexpr Length classicBreakOff = Length::of(727);

} // namespace

Deflection ClassicPilot::Jerk::advance(Angle rate) {
    const Angle turned = std::min(left, rate);
    left -= turned;
    return deflectionOf(share(turned, rate) * way);
}

Controls ClassicPilot::decide(const Cockpit& cockpit) {
    const Blip* enemy = cockpit.nearest(Standing::Enemy);
    if (enemy == nullptr) {
        firing_ = launching_ = false;
    } else if (--untilThink_ <= 0) {
        untilThink_ = beatsPerThink;
        think(cockpit, *enemy);
    }

    const Ship& ship = cockpit.ship;
    const Ratio agility = agilityOf(ship, cockpit.rules);
    Controls controls{.roll = roll_.advance(cockpit.handling().rollRate * agility),
                      .pitch = pitch_.advance(cockpit.handling().pitchRate * agility)};
    if (const auto way = wayOutOfDanger(cockpit)) controls = steerAlong(ship, *way, cockpit.rules);
    controls.throttle = throttleFor(ship, speed_, cockpit.rules);

    if (launching_) controls.buttons = towardsLaunch(cockpit, true);
    if (controls.buttons.has(Button::FireMissile)) launching_ = false;
    controls.buttons.set(
        Button::Fire, firing_ && !bystanderInLine(cockpit, cockpit.frame().nose, classicGunRange));
    controls.buttons.set(Button::Jammer, cockpit.nearest(Standing::Incoming) != nullptr &&
                                             cockpit.jammerReady && random_.chance({1, 16}));
    return controls;
}

void ClassicPilot::think(const Cockpit& cockpit, const Blip& enemy) {
    if (random_.chance({6})) roll_ = {random_.sign(), Angle::of(random_.between(104, 127), 16)};
    if (cockpit.ship.energy < Energy::of(128) && !cockpit.jammerRunning &&
        random_.chance({cockpit.seat.loadout.missiles, 32}))
        launching_ = true;

    const Direction bearing = directionOf(enemy.offset);
    firing_ =
        enemy.distance < classicGunRange && dot(bearing, cockpit.frame().nose) >= thirtySixths(32);
    head(cockpit, enemy.distance < classicBreakOff ? -bearing : bearing);
}

void ClassicPilot::head(const Cockpit& cockpit, const Direction& way) {
    const auto [right, up, ahead] = intoFrame(cockpit.frame(), way);
    const Ratio deadZone = ahead <= thirtySixths(-24) ? Ratio{} : thirtySixths(2);
    const auto jerkIfOff = [deadZone](Ratio error, bool positive) {
        return abs(error) >= deadZone ? Jerk{positive ? 1 : -1, oneJerk} : Jerk{};
    };
    const bool above = up >= Ratio{};
    pitch_ = jerkIfOff(up, above);
    const bool evading = roll_.left >= Angle::of(1);
    if (!evading) roll_ = jerkIfOff(right, above == (right >= Ratio{}));

    speed_ = cockpit.ship.speed;
    if (ahead >= thirtySixths(22))
        speed_ += Speed::of(3);
    else if (abs(ahead) >= thirtySixths(18))
        speed_ -= Speed::of(1);
}

} // namespace twinwake::flight
