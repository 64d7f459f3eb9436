#pragma once

#include "twinwake/math/units.hpp"

#include <algorithm>

namespace twinwake::input {

/// Turns the time between frames into whole ticks. The game runs a part of a tick ahead of the
/// picture, not behind it, so that a key press shows as soon as it can.
class TickClock {
public:
    /// `pace` is 1 for real time.
    void add(float elapsedSeconds, float pace = 1) {
        owed_ += std::min(elapsedSeconds, longestFrame) * pace * ticksPerSecond;
    }

    /// Whether a tick is owed. If so it counts as run.
    [[nodiscard]] bool take() {
        if (owed_ <= slack) return false;
        owed_ -= 1;
        if (owed_ > -slack && owed_ < slack) owed_ = 0;
        return true;
    }

    void dropDebt() { owed_ = std::min(owed_, 0.F); }

    /// Where the picture lies, from the tick before last, 0, to the last, 1.
    [[nodiscard]] float blend() const { return std::clamp(1 + owed_, 0.F, 1.F); }

private:
    /// After a longer stall the game resumes where it was, rather than racing to catch up.
    static constexpr float longestFrame = 0.25F;
    /// Absorbs rounding, so that a frame of exactly one tick runs exactly one.
    static constexpr float slack = 1e-3F;

    float owed_{};
};

} // namespace twinwake::input
