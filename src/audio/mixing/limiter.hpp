#pragma once

#include "twinwake/audio/stereo.hpp"

namespace twinwake::audio {

/// Turns a pile of explosions down just before it would clip, so that its waves keep their shape.
class Limiter {
public:
    static constexpr float ceiling = 0.89F; ///< 1 dB below full scale.

    /// Gives the block before this one.
    [[nodiscard]] Block pass(const Block& block);

private:
    Block held_{};
    float heldRoom_ = 1; ///< The most gain that the held block can take.
    Slide gain_{1, 1};
};

} // namespace twinwake::audio
