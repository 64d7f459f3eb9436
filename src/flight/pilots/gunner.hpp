#pragma once

#include "pilots/aim.hpp"

namespace twinwake::flight {

/// How far a weapon is worth firing, and how far it is at its best.
[[nodiscard]] Length reachOf(const Weapon& weapon);
[[nodiscard]] Length bestRangeOf(const Weapon& weapon);

/// Whether to hold the trigger, looking out through `view`.
[[nodiscard]] bool worthFiring(const Cockpit& cockpit, const Mark& mark, View view,
                               const Skill& skill);

/// The button that takes the launcher a step nearer to firing at an enemy, if one would.
[[nodiscard]] Buttons towardsLaunch(const Cockpit& cockpit, bool clearToFire);

/// A dogfighter's missiles, and its answer to the enemy's.
class MissileDrill {
public:
    /// The incoming missile, once the pilot has had time to notice it. Call once a beat.
    [[nodiscard]] const Blip* notice(const Cockpit& cockpit, const Skill& skill, Random& random);

    [[nodiscard]] Buttons attack(const Cockpit& cockpit, const Mark& mark, const Skill& skill,
                                 Random& random);

private:
    Handle threat_;
    int untilNoticed_{};
    std::optional<int> untilNextLaunch_;
};

/// The jammer is paid for from the banks, so a strong shield may be the cheaper way to stop a
/// missile.
[[nodiscard]] bool worthJammer(const Cockpit& cockpit, const Blip& missile);

} // namespace twinwake::flight
