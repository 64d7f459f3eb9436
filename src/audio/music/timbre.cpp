#include "music/timbre.hpp"

#include <bit>
#include <cmath>
#include <numbers>

namespace twinwake::audio {
namespace {

constexpr std::size_t cycleSize = std::size_t{1} << Timbre::cycleBits;

float keptEachBlock(float secondsToFade) {
    return std::pow(0.001F, blockSeconds / secondsToFade);
}

const Timbre::Cycle& sineCycle() {
    static const Timbre::Cycle sine = [] {
        Timbre::Cycle cycle{};
        for (std::size_t i = 0; i < cycleSize; ++i)
            cycle[i] = std::sin(2 * std::numbers::pi_v<float> * static_cast<float>(i) / cycleSize);
        return cycle;
    }();
    return sine;
}

std::vector<Timbre::Cycle> cyclesOf(const music::Strand& strand) {
    const Timbre::Cycle& sine = sineCycle();
    std::vector<Timbre::Cycle> cycles;
    Timbre::Cycle sum{};
    for (std::size_t harmonic = 1; harmonic <= strand.harmonics.size(); ++harmonic) {
        const auto strength = as<float>(strand.harmonics[harmonic - 1]);
        for (std::size_t i = 0; i < sum.size(); ++i)
            sum[i] += strength * sine[i * harmonic % cycleSize];
        if (std::has_single_bit(harmonic) || harmonic == strand.harmonics.size())
            cycles.push_back(sum);
    }
    return cycles;
}

Timbre::Strand readied(const music::Strand& strand) {
    constexpr float quickestDecay = 0.02F;
    const auto decay = as<float>(strand.decay);
    Timbre::Strand ready{.ratio = as<float>(strand.ratio),
                         .kept = decay > 0 ? keptEachBlock(std::max(decay, quickestDecay)) : 1};
    if (!strand.noise)
        ready.cycles = cyclesOf(strand);
    else if (!strand.harmonics.empty())
        ready.noise = as<float>(strand.harmonics[0]);
    return ready;
}

} // namespace

// However sudden a pack asks for a note to be, it opens and closes slowly enough not to click.
Timbre::Timbre(const music::Instrument& instrument)
    : attackSeconds{std::max(as<float>(instrument.attack), 0.004F)},
      keptInRelease{keptEachBlock(std::max(as<float>(instrument.release), 0.05F))},
      vibratoSemitones{as<float>(instrument.vibrato)}, bendSemitones{as<float>(instrument.bend)} {
    for (const music::Strand& strand : instrument.strands)
        strands.push_back(readied(strand));
}

} // namespace twinwake::audio
