#include "pilots/gunner.hpp"

#include "pilots/hazards.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

/// For a weapon that never fades: further off, a ship is too small to hit.
constexpr Length longestShot = Length::of(7'000);

/// From any nearer, a missile would fly past before it had armed.
constexpr Length nearestLaunch = Length::of(1'150);
constexpr Length furthestLaunch = Length::of(2'600);
constexpr Ratio launchCone = Ratio::of(9, 10);
/// A slow weapon's shot is too dear to loose off in hope.
constexpr Ticks slowWeapon = beats(10);
constexpr Ratio looseAim = Ratio::of(1, 3);

} // namespace

Length reachOf(const Weapon& weapon) {
    return weapon.range > Length{} ? weapon.range : longestShot;
}

Length bestRangeOf(const Weapon& weapon) {
    // One that never weakens is still hard to aim at the end of its reach.
    return weapon.range > Length{} ? std::min(weapon.fadesFrom, weapon.range / 2) : longestShot / 4;
}

bool worthFiring(const Cockpit& cockpit, const Mark& mark, View view, const Skill& skill) {
    const std::optional<Ref<Weapon>> mounted = cockpit.seat.loadout.weapons[view];
    if (!mounted || cockpit.weaponsHeld) return false;
    const Weapon& weapon = cockpit.rules.weapons[*mounted];
    const Direction line = lookingOut(cockpit.frame(), view).nose;
    const Length depth = dot(mark.lead, line);
    if (depth <= Length{} || depth >= reachOf(weapon)) return false;

    // The hotter the weapon, the better a shot must be to be worth its heat.
    const Ratio heat =
        skill.managesHeat ? share(cockpit.seat.heat, cockpit.rules.common.cutOut) : Ratio{};
    const bool missile = mark.blip.standing == Standing::Incoming;
    if (!missile && strengthAt(weapon, depth) < Ratio::of(1, 4) + heat / 2) return false;
    const Ratio care = weapon.interval >= slowWeapon ? Ratio::of(3, 4) : heat / 2;
    const Length slack = depth * skill.triggerSlack * (unity - care);
    // A seeker finds its own way, and a weapon that winds up must be begun before it is on target.
    const Ratio licence = weapon.homing > Angle{} || weapon.windUp > Ticks{} ? looseAim : Ratio{};
    const Length radius = mark.blip.radius + weapon.girth + depth * (weapon.spread + licence);
    return within(mark.lead - line * depth, radius + slack) &&
           !bystanderInLine(cockpit, line, reachOf(weapon));
}

Buttons towardsLaunch(const Cockpit& cockpit, bool clearToFire) {
    if (cockpit.weaponsHeld || cockpit.seat.loadout.missiles == 0) return {};
    if (cockpit.seat.launcher == Launcher::Safe) return {Button::ArmMissile};
    if (cockpit.seat.launcher == Launcher::Armed) return {};
    const Blip* locked = cockpit.find(cockpit.seat.lock);
    if (locked == nullptr || locked->standing != Standing::Enemy) return {Button::DisarmMissile};
    if (!clearToFire || cockpit.jammed || cockpit.jammerRunning) return {};
    return {Button::FireMissile};
}

const Blip* MissileDrill::notice(const Cockpit& cockpit, const Skill& skill, Random& random) {
    const Blip* missile = cockpit.nearest(Standing::Incoming, threat_);
    if (missile == nullptr) {
        threat_ = {};
        return nullptr;
    }
    if (!std::exchange(threat_, missile->handle))
        untilNoticed_ = random.between(skill.missileReaction, skill.missileReaction * 2);
    if (untilNoticed_ == 0) return missile;
    --untilNoticed_;
    return nullptr;
}

Buttons MissileDrill::attack(const Cockpit& cockpit, const Mark& mark, const Skill& skill,
                             Random& random) {
    if (!untilNextLaunch_)
        untilNextLaunch_ = random.between(skill.betweenMissiles / 2, skill.betweenMissiles * 3 / 2);
    if (*untilNextLaunch_ > 0) {
        --*untilNextLaunch_;
        return {};
    }
    // With a missile inbound, the pilot's own jammer might be about to waste this one.
    const bool clear = !threat_ && mark.blip.distance > nearestLaunch &&
                       mark.blip.distance < furthestLaunch &&
                       dot(mark.bearing, cockpit.frame().nose) > launchCone;
    const Buttons buttons = towardsLaunch(cockpit, clear);
    if (buttons.has(Button::FireMissile)) untilNextLaunch_.reset();
    return buttons;
}

bool worthJammer(const Cockpit& cockpit, const Blip& missile) {
    if (!cockpit.jammerReady || cockpit.jammerRunning) return false;
    const MissileRules& figures = cockpit.rules.missile;
    const Energy cost = figures.jammerCost * (figures.jammerBurst / beats(1));
    const bool ahead = dot(missile.offset, cockpit.frame().nose) >= Length{};
    const Energy shield = cockpit.seat.shields[ahead ? Shield::Front : Shield::Aft];
    const bool flush = cockpit.ship.energy - cost >= fullEnergy * 5 / 8;
    return flush || figures.damage - shield > cost / 2;
}

} // namespace twinwake::flight
