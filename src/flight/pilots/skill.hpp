#pragma once

#include "twinwake/math/random.hpp"

namespace twinwake::flight {

inline constexpr int longestLag = 12;

/// What tells one dogfighter from another. Times are in beats.
struct Skill {
    // Aim.
    int lag{};           ///< How stale its picture of the enemy is.
    int settling{};      ///< How long it takes to correct a small error.
    Ratio lead;          ///< How much of the enemy's motion it allows for.
    Ratio wobble;        ///< Radians that its aim wanders by, against a ship at speed.
    Ratio haste = unity; ///< The share of its top speed that it keeps up on an errand.
    Ratio restingWobble; ///< The same, against one that is standing still.
    Ratio triggerSlack;  ///< Radians wide of the hull at which it still fires.

    // Missiles.
    int missileReaction{}; ///< The least time that it takes to answer one.
    int betweenMissiles{};

    // Habits.
    Odds nerve; ///< Of not swerving in a pass. One who always swerves always loses the turn after
                ///< it.
    bool parks{};
    bool managesHeat{};
    bool anticipates{}; ///< Allows for the enemy's turn as well as its speed.
    bool learns{};      ///< Gets the measure of an enemy who keeps to one course, or one turn.
    bool jinks{};
    bool usesRearWeapon{}; ///< And so can fight behind whichever shield is stronger.
    bool shootsMissiles{};
    bool breaksOffToCool{};
};

inline constexpr Skill rookieSkill{.lag = 7,
                                   .settling = 5,
                                   .lead = Ratio::of(70, 100),
                                   .wobble = Ratio::of(150, 1000),
                                   .haste = Ratio::of(86, 100),
                                   .restingWobble = Ratio::of(40, 1000),
                                   .triggerSlack = Ratio::of(120, 1000),
                                   .missileReaction = 22,
                                   .betweenMissiles = 300,
                                   .nerve = {1, 5}};

inline constexpr Skill veteranSkill{.lag = 4,
                                    .settling = 3,
                                    .lead = Ratio::of(85, 100),
                                    .wobble = Ratio::of(105, 1000),
                                    .haste = Ratio::of(94, 100),
                                    .restingWobble = Ratio::of(4, 1000),
                                    .triggerSlack = Ratio::of(60, 1000),
                                    .missileReaction = 8,
                                    .betweenMissiles = 160,
                                    .nerve = {1, 2},
                                    .managesHeat = true};

inline constexpr Skill aceSkill{.lag = 4,
                                .settling = 3,
                                .lead = Ratio::of(85, 100),
                                .wobble = Ratio::of(90, 1000),
                                .restingWobble = Ratio::of(2, 1000),
                                .triggerSlack = Ratio::of(30, 1000),
                                .missileReaction = 5,
                                .betweenMissiles = 150,
                                .nerve = {2, 5},
                                .managesHeat = true,
                                .anticipates = true,
                                .jinks = true,
                                .usesRearWeapon = true,
                                .shootsMissiles = true,
                                .breaksOffToCool = true};

/// The step between a veteran and an ace. The rear weapon is most of an ace's edge, so this one
/// does without it, and makes up some of that in aim and nerve.
inline constexpr Skill expertSkill = [] {
    Skill skill = aceSkill;
    skill.usesRearWeapon = false;
    skill.wobble = Ratio::of(60, 1000);
    skill.haste = Ratio::of(97, 100);
    skill.nerve = {4, 5};
    return skill;
}();

/// From 1 to 10.
[[nodiscard]] Skill skillAt(int level);

} // namespace twinwake::flight
