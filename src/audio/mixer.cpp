#include "twinwake/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace twinwake::audio {
namespace {

/// The same power wherever the sound is placed.
StereoSample gainOf(const Sound& sound) {
    const float angle = (std::clamp(sound.pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
    const float scale = sound.volume / INT16_MAX;
    return {scale * std::cos(angle), scale * std::sin(angle)};
}

/// Leaves ordinary levels alone, and rounds off a pile of explosions that would otherwise crackle.
float limited(float level) {
    constexpr float knee = 0.75F;
    const float excess = std::abs(level) - knee;
    if (excess <= 0) return level;
    return std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), level);
}

} // namespace

float Mixer::Voice::next() {
    const float level =
        std::lerp(static_cast<float>(rest[0]), static_cast<float>(rest[1]), between);
    between += pitch;
    const auto passed = static_cast<std::size_t>(between);
    between -= static_cast<float>(passed);
    rest = rest.subspan(std::min(passed, rest.size()));
    return level;
}

Mixer::Mixer() {
    for (const Cue cue : every<Cue>)
        cues_[cue] = synthesise(cue);
}

void Mixer::play(std::span<const Sound> sounds) {
    const std::scoped_lock lock{mutex_};
    for (const Sound& sound : sounds)
        *std::ranges::min_element(voices_, {}, [](const Voice& voice) {
            return voice.rest.size();
        }) = {cues_[sound.cue], gainOf(sound), sound.pitch};
}

void Mixer::setVolume(int perCent) {
    // The ear hears ratios, so the square makes each step of the setting sound much the same.
    const float share = static_cast<float>(perCent) / 100;
    const std::scoped_lock lock{mutex_};
    gain_ = share * share;
}

void Mixer::mix(std::span<StereoSample> out) {
    const std::scoped_lock lock{mutex_};
    std::ranges::fill(out, StereoSample{});
    for (Voice& voice : voices_) {
        for (std::size_t i = 0; i < out.size() && voice.rest.size() > 1; ++i) {
            const float level = voice.next();
            out[i].left += voice.gain.left * level;
            out[i].right += voice.gain.right * level;
        }
    }
    for (StereoSample& sample : out)
        sample = {limited(gain_ * sample.left), limited(gain_ * sample.right)};
}

} // namespace twinwake::audio
