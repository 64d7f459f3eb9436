#pragma once

#include "pilots/errands.hpp"
#include "pilots/gunner.hpp"

namespace twinwake::flight {

/// How every level fights by roll and pitch, where there are no wakes.
class Dogfighter {
public:
    Dogfighter(const Skill& skill, Random random) : skill_{skill}, random_{random} {}

    /// Call once a beat.
    [[nodiscard]] Controls decide(const Cockpit& cockpit);

private:
    enum class Plan : std::uint8_t {
        Attack,
        Extend, ///< Run out of a turning fight that is going nowhere, and come back at it afresh.
        Cool,
    };

    [[nodiscard]] Controls follow(const Cockpit& cockpit, Course course) const;

    void review(const Cockpit& cockpit, const Mark& mark, bool firing);
    [[nodiscard]] bool dares(const Cockpit& cockpit, const Blip& enemy);
    void adopt(Plan plan, int leastBeats, int mostBeats);
    [[nodiscard]] View chooseView(const Cockpit& cockpit, const Mark& mark) const;
    [[nodiscard]] Course attack(const Cockpit& cockpit, const Mark& mark, View view);
    [[nodiscard]] Course withdraw(const Cockpit& cockpit, const Mark& mark);
    [[nodiscard]] Direction jink(const Direction& way);

    Skill skill_;
    Random random_;
    Aim aim_;
    Errands errands_;
    MissileDrill missiles_;
    Handle quarry_;
    bool daring_{}; ///< Whether it will leave it to the quarry to get out of the way.

    Plan plan_ = Plan::Attack;
    int beatsLeft_ = 200; ///< Of the plan; in an attack, of patience without a shot.
    Direction escape_ = forward;
    Direction jink_ = upward;
};

} // namespace twinwake::flight
