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

Mixer::Mixer() {
    for (const Cue cue : every<Cue>)
        cues_[cue] = synthesise(cue);
}

void Mixer::play(std::span<const Sound> sounds) {
    const std::scoped_lock lock{mutex_};
    for (const Sound& sound : sounds)
        *std::ranges::min_element(voices_, {}, [](const Voice& voice) {
            return voice.rest.size();
        }) = {cues_[sound.cue], gainOf(sound)};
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
        const std::size_t count = std::min(out.size(), voice.rest.size());
        for (std::size_t i = 0; i < count; ++i) {
            out[i].left += voice.gain.left * static_cast<float>(voice.rest[i]);
            out[i].right += voice.gain.right * static_cast<float>(voice.rest[i]);
        }
        voice.rest = voice.rest.subspan(count);
    }
    for (StereoSample& sample : out)
        sample = {limited(gain_ * sample.left), limited(gain_ * sample.right)};
}

} // namespace twinwake::audio
