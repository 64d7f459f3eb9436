#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace twinwake::audio {

inline constexpr unsigned sampleRate = 44'100;

/// One instant of sound, each side from -1 to 1.
struct StereoSample {
    float left{}, right{};

    constexpr bool operator==(const StereoSample&) const = default;
};

/// Sound is made a block at a time. A gain changes only by sliding across a block, so none clicks.
inline constexpr std::size_t blockSize = 64;
inline constexpr float blockSeconds = static_cast<float>(blockSize) / sampleRate;
using Block = std::array<StereoSample, blockSize>;
using MonoBlock = std::array<float, blockSize>;

/// The gain of each side, for the same power wherever a sound is: from -1, left, to 1, right.
[[nodiscard]] StereoSample panned(float pan);

/// A value on its way from one block's end to the next's.
struct Slide {
    float from{}, to{};

    /// The next block's slide, which would take `seconds` to cover a distance of 1.
    void approach(float goal, float seconds) {
        const float most = blockSeconds / seconds;
        from = to;
        to = std::clamp(goal, to - most, to + most);
    }
    [[nodiscard]] float step() const { return (to - from) / blockSize; }
    [[nodiscard]] bool silent() const { return from == 0 && to == 0; }
};

void addScaled(Block& sum, const Block& block, Slide gain);

} // namespace twinwake::audio
