// All that blinks, throbs or flashes goes through this file, which holds it to a safe rate.
#pragma once

#include "twinwake/math/units.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace twinwake::render {

inline constexpr int mostFlashesASecond = 3;

/// Times a second. One that is too fast does not compile.
struct Rate {
    consteval explicit Rate(float wanted) : perSecond{wanted} {
        if (wanted > mostFlashesASecond) throw std::invalid_argument{"it flashes too fast"};
    }

    float perSecond;
};

/// Swells smoothly from 0 to 1 and back. `lead` is in turns.
[[nodiscard]] inline float pulse(float seconds, Rate rate, float lead = 0) {
    return 0.5F -
           0.5F * std::cos(2 * std::numbers::pi_v<float> * (seconds * rate.perSecond + lead));
}

/// True for the first `share` of each turn.
[[nodiscard]] inline bool blink(float seconds, Rate rate, float share = 0.5F) {
    const float turns = seconds * rate.perSecond;
    return turns - std::floor(turns) < share;
}

/// Something brief: it is at full strength when started, and fades to nothing. Started again too
/// soon, it holds its strength until it may rise, so that a stream of hits is a steady glow.
class Fade {
public:
    void start(Ticks length) {
        wanted_ = waiting_ = length;
        if (resting_ == Ticks{}) rise();
    }
    void step() {
        countDown(resting_);
        if (waiting_ == Ticks{})
            countDown(left_);
        else if (resting_ == Ticks{})
            rise();
        else
            countDown(waiting_);
    }
    [[nodiscard]] bool running() const { return left_ > Ticks{}; }
    [[nodiscard]] float strength() const {
        return running() ? as<float>(left_) / as<float>(length_) : 0;
    }

    /// The least time from one rise to the next. What fades faster can miss a start until then.
    static constexpr Ticks rest{ticksPerSecond / mostFlashesASecond + 1};

private:
    void rise() {
        left_ = length_ = wanted_;
        waiting_ = {};
        resting_ = rest;
    }

    Ticks left_, length_;
    Ticks wanted_, waiting_; ///< The length of the latest start, and how long that still stands.
    Ticks resting_;
};

} // namespace twinwake::render
