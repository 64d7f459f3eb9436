#pragma once

#include "twinwake/audio/stereo.hpp"
#include "twinwake/music/book.hpp"

namespace twinwake::audio {

/// An instrument, made ready to play.
struct Timbre {
    static constexpr unsigned cycleBits = 10;
    /// One period, and its first sample again.
    using Cycle = std::array<float, (1U << cycleBits) + 1>;

    struct Strand {
        /// The first has one harmonic, and each of the rest has twice as many as the one before,
        /// so that a high note can leave out those that would alias. None for noise.
        std::vector<Cycle> cycles;
        float noise{};
        float ratio{};
        float kept{}; ///< In each block.
    };

    explicit Timbre(const music::Instrument& instrument);

    std::vector<Strand> strands;
    float attackSeconds;
    float keptInRelease; ///< In each block.
    float vibratoSemitones;
    float bendSemitones;
};

} // namespace twinwake::audio
