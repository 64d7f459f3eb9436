#pragma once

#include "pilots/cockpit.hpp"
#include "pilots/skill.hpp"

namespace twinwake::flight {

/// A target as the pilot believes it to be.
struct Mark {
    const Blip& blip;
    Vector offset;
    Vector velocity;
    Direction bearing;
    Vector lead;     ///< The offset to shoot at now.
    bool circling{}; ///< It has kept to one hard turn for long enough to be waited for.
    Direction aim;   ///< Where to steer the sights in order to hold them on it.
};

/// A person's eye and hand: it sees a target late, guesses where it has got to, and wavers.
class Aim {
public:
    /// Call once a beat.
    [[nodiscard]] Mark follow(const Cockpit& cockpit, const Blip& blip, const Skill& skill,
                              Random& random);

private:
    struct Glimpse {
        Vector position;
        Vector velocity;
    };

    void waver(Random& random);

    void study(const Vector& turn, const Vector& lastTurn);

    Handle target_;
    int steady_{}; ///< Beats for which the target has done nothing new.
    std::array<Glimpse, longestLag + 3> glimpses_{}; ///< The latest first.
    Direction waver_{};                              ///< At most a unit long.
    Direction waverGoal_{};
};

} // namespace twinwake::flight
