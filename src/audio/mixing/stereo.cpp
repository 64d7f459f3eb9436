#include "twinwake/audio/stereo.hpp"

#include <cmath>
#include <numbers>

namespace twinwake::audio {

StereoSample panned(float pan) {
    const float angle = (std::clamp(pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
    return {std::cos(angle), std::sin(angle)};
}

void addScaled(Block& sum, const Block& block, Slide gain) {
    const float step = gain.step();
    float level = gain.from;
    StereoSample* out = sum.data();
    for (const StereoSample& sample : block) {
        level += step;
        out->left += level * sample.left;
        out->right += level * sample.right;
        ++out;
    }
}

} // namespace twinwake::audio
