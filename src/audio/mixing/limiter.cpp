#include "mixing/limiter.hpp"

#include <cmath>

namespace twinwake::audio {

Block Limiter::pass(const Block& block) {
    constexpr float recoverySeconds = 0.8F;
    float peak = ceiling;
    for (const StereoSample& sample : block)
        peak = std::max(peak, std::max(std::abs(sample.left), std::abs(sample.right)));
    const float room = ceiling / peak;

    // Both ends of the slide suit the held block, so all of it does.
    gain_ = {gain_.to, std::min({room, heldRoom_, gain_.to + blockSeconds / recoverySeconds})};
    Block out{};
    addScaled(out, held_, gain_);
    held_ = block;
    heldRoom_ = room;
    return out;
}

} // namespace twinwake::audio
