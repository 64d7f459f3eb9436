#pragma once

#include "twinwake/input/input.hpp"

#include <vector>

namespace twinwake::ui {

/// Fire is also Accept, and people go on tapping it after a fight has ended. A screen that follows
/// one uses this to ignore each player's Accept until they have let it rest for a moment.
class TriggerGuard {
public:
    /// Call it first in every frame: it takes the presses to be ignored out of `events`.
    void sift(std::vector<input::MenuEvent>& events, float elapsedSeconds);

private:
    struct Tap {
        input::Device device;
        float seconds{};
    };

    /// Since the latest press that was ignored, or else since the guard was set.
    [[nodiscard]] float secondsAtRest(input::Device device) const;

    float seconds_{};
    std::vector<Tap> ignored_; ///< The latest of each device.
};

} // namespace twinwake::ui
