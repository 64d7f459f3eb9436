#pragma once

#include "pilots/cockpit.hpp"
#include "pilots/skill.hpp"

namespace twinwake::flight {

/// How a pilot means to fly for the next beat.
struct Course {
    Direction way;
    Speed speed;
    bool boost{};
    bool drift{};
};

/// How every level flies for a goal that is not a fight, with wakes or without.
class Errands {
public:
    /// Nothing while it should be fighting. Call once a beat.
    [[nodiscard]] std::optional<Course> courseFor(const Cockpit& cockpit, const Skill& skill,
                                                  Random& random);

private:
    [[nodiscard]] Course flee(const Cockpit& cockpit) const;

    Direction stray_{}; ///< Where its hand is wandering to, at most a unit long.
    Direction strayGoal_{};
};

} // namespace twinwake::flight
