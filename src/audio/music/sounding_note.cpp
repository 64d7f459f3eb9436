#include "music/sounding_note.hpp"

#include <cmath>
#include <numbers>

namespace twinwake::audio {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;
constexpr float highestHertz = 16'000;
constexpr float inaudible = 0.0002F;

/// The richest that has no harmonic too high. Null if even the first is.
const Timbre::Cycle* cycleFor(const Timbre::Strand& strand, float hertz) {
    const Timbre::Cycle* best = nullptr;
    for (const Timbre::Cycle& cycle : strand.cycles) {
        if (hertz > highestHertz) break;
        best = &cycle;
        hertz *= 2;
    }
    return best;
}

} // namespace

void SoundingNote::Oscillator::addWave(float hertz, MonoBlock& out) {
    constexpr unsigned fractionBits = 32 - Timbre::cycleBits;
    constexpr std::uint32_t wholeStep = 1U << fractionBits;
    const auto stride = static_cast<std::uint32_t>(std::min(hertz / sampleRate, 0.5F) * 0x1p32F);
    const float* const wave = cycle->data();
    const float step = gain.step();
    float level = gain.from;
    std::uint32_t at = phase;
    for (float& sample : out) {
        const float* const pair = wave + (at >> fractionBits);
        const float between = static_cast<float>(at % wholeStep) / wholeStep;
        level += step;
        sample += level * (pair[0] + between * (pair[1] - pair[0]));
        at += stride;
    }
    phase = at;
}

/// White noise through two band-pass filters, about an octave wide.
void SoundingNote::Oscillator::addNoise(float hertz, MonoBlock& out) {
    constexpr float highestBand = 6'000; // Above this the filters would be unstable.
    const float tuning = 2 * std::sin(halfTurn * std::min(hertz, highestBand) / sampleRate);
    const float evening = 2 / std::sqrt(tuning); // A lower band passes less power.
    const float step = evening * gain.step();
    float level = evening * gain.from;
    auto [low, band, lowAgain, bandAgain] = filter;
    for (float& sample : out) {
        phase = phase * 1'664'525 + 1'013'904'223;
        low += tuning * band;
        band += tuning * (static_cast<float>(phase >> 8) * 0x1p-23F - 1 - low - band);
        lowAgain += tuning * bandAgain;
        bandAgain += tuning * (band - lowAgain - bandAgain);
        level += step;
        sample += level * lowAgain;
    }
    filter = {low, band, lowAgain, bandAgain};
}

SoundingNote::SoundingNote(const Timbre& timbre, int key, float seconds, float strength,
                           std::uint32_t seed)
    : timbre_{&timbre}, hertz_{440 * std::exp2(static_cast<float>(key - 69) / 12)},
      seconds_{seconds}, strength_{strength} {
    for (std::size_t i = 0; i < timbre.strands.size(); ++i) {
        const Timbre::Strand& strand = timbre.strands[i];
        Oscillator& oscillator = oscillators_[i];
        oscillator.cycle = cycleFor(strand, hertz_ * strand.ratio);
        if (oscillator.cycle != nullptr) continue;
        oscillator.phase = seed + static_cast<std::uint32_t>(i);
        oscillator.life = strand.noise;
    }
}

float SoundingNote::nextLoudness() {
    constexpr float keptWhenDamped = 0.7F;
    age_ += blockSeconds;
    if (age_ > seconds_) strength_ *= timbre_->keptInRelease;
    if (damped_) strength_ *= keptWhenDamped;
    const float opened = std::min(1.0F, std::min(age_, seconds_) / timbre_->attackSeconds);
    return strength_ * opened * opened * (3 - 2 * opened);
}

/// A bend is soon over, and vibrato grows as a note is held.
float SoundingNote::hertzNow() const {
    constexpr float bendSeconds = 0.03F;
    constexpr float vibratoHertz = 5.3F;
    constexpr float vibratoSeconds = 0.5F;
    float semitones = 0;
    if (timbre_->bendSemitones != 0 && age_ < 12 * bendSeconds)
        semitones += timbre_->bendSemitones * std::exp(-age_ / bendSeconds);
    if (timbre_->vibratoSemitones != 0)
        semitones += timbre_->vibratoSemitones * std::min(1.0F, age_ / vibratoSeconds) *
                     std::sin(2 * halfTurn * vibratoHertz * age_);
    return semitones == 0 ? hertz_ : hertz_ * std::exp2(semitones / 12);
}

void SoundingNote::play(MonoBlock* out) {
    const float loudness = nextLoudness();
    const float hertz = hertzNow();
    bool alive = false;
    Oscillator* next = oscillators_.data();
    for (const Timbre::Strand& strand : timbre_->strands) {
        Oscillator& oscillator = *next++;
        oscillator.life *= strand.kept;
        if (oscillator.life * strength_ < inaudible) oscillator.life = 0;
        oscillator.gain = {oscillator.gain.to, loudness * oscillator.life};
        alive = alive || oscillator.life > 0;
        if (out == nullptr || oscillator.gain.silent()) continue;
        if (oscillator.cycle != nullptr)
            oscillator.addWave(hertz * strand.ratio, *out);
        else
            oscillator.addNoise(hertz * strand.ratio, *out);
    }
    if (!alive) timbre_ = nullptr;
}

} // namespace twinwake::audio
