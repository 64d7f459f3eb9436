#include "effects/synthesiser.hpp"

#include "twinwake/audio/cues.hpp"
#include "twinwake/math/random.hpp"

#include <cmath>
#include <numbers>

namespace twinwake::audio {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr auto samplesPerSecond = static_cast<float>(sampleRate);

std::size_t samplesIn(float seconds) {
    return static_cast<std::size_t>(seconds * samplesPerSecond);
}

/// Every envelope takes a few milliseconds to open and close, or it would click.
float loudness(const Tone& tone, float progress) {
    constexpr float edgeSeconds = 0.004F;
    const float edge =
        std::min(1.0F, std::min(progress, 1 - progress) * tone.seconds / edgeSeconds);
    switch (tone.envelope) {
    case Envelope::Struck: return edge * (1 - progress) * std::exp(-2.5F * progress);
    case Envelope::Held: return edge;
    case Envelope::Drawn: return edge * std::min(0.15F + progress, 20 * (1 - progress));
    case Envelope::Hummed: return std::min(1.0F, 5 * std::min(progress, 1 - progress));
    case Envelope::Swell: break;
    }
    return std::sin(pi * progress);
}

class Oscillator {
public:
    float next(Wave wave, float hertz, float progress) {
        const float step = 2 * pi * hertz / samplesPerSecond;
        if (wave == Wave::Noise) return noise(std::min(step, 0.9F));
        phase_ += step;
        if (phase_ > 2 * std::numbers::pi) phase_ -= 2 * std::numbers::pi;
        const auto angle = static_cast<float>(phase_);
        const float first = std::sin(angle);
        if (wave == Wave::Sine) return first;
        const float third = first * (3 - 4 * first * first);
        if (wave == Wave::Bell) return first + 0.4F * (1 - progress) * third;
        return first + 0.25F * std::sin(2 * angle) + 0.2F * third;
    }

private:
    float noise(float opening) {
        const float white = as<float>(random_.fraction()) * 2 - 1;
        once_ += (white - once_) * opening;
        twice_ += (once_ - twice_) * opening;
        // A narrower filter passes less power; this keeps a rumble as loud as a hiss.
        return twice_ * 2 / std::sqrt(opening);
    }

    Random random_ = Random::stream(0);
    double phase_{}; ///< Exact enough for a loop to join up.
    float once_{};
    float twice_{};
};

void addTone(std::vector<float>& mix, const Tone& tone) {
    constexpr float warbleDepth = 0.2F;
    const std::size_t first = samplesIn(tone.delaySeconds);
    const std::size_t count = samplesIn(tone.seconds);
    mix.resize(std::max(mix.size(), first + count + 1));

    const float glide = std::pow(tone.toHertz / tone.fromHertz, 1 / static_cast<float>(count));
    float hertz = tone.fromHertz;
    Oscillator oscillator;
    for (std::size_t i = 0; i < count; ++i) {
        const float progress = static_cast<float>(i) / static_cast<float>(count);
        const float warble = tone.warbleHertz == 0
                                 ? 0
                                 : std::sin(2 * pi * tone.warbleHertz * progress * tone.seconds);
        mix[first + i] += tone.level * loudness(tone, progress) *
                          oscillator.next(tone.wave, hertz * (1 + warbleDepth * warble), progress);
        hertz *= glide;
    }
}

} // namespace

std::vector<std::int16_t> samplesOf(const Recipe& recipe) {
    std::vector<float> mix;
    for (const Tone& tone : recipe.tones)
        addTone(mix, tone);

    const auto [lowest, highest] = std::ranges::minmax(mix);
    const float gain = recipe.peak * INT16_MAX / std::max(-lowest, highest);
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(),
                           [gain](float value) { return static_cast<std::int16_t>(value * gain); });
    return samples;
}

} // namespace twinwake::audio
