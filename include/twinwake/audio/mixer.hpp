#pragma once

#include "twinwake/audio/sound_queue.hpp"

#include <mutex>

namespace twinwake::audio {

/// One instant of sound, each side from -1 to 1.
struct StereoSample {
    float left{}, right{};

    constexpr bool operator==(const StereoSample&) const = default;
};

/// Adds up all that is sounding. The game starts sounds from its thread, and a device pulls the
/// result from another.
class Mixer {
public:
    static constexpr std::size_t maxVoices = 24;

    Mixer();

    /// With every voice busy, a sound replaces the one that has least left to play.
    void play(std::span<const Sound> sounds);
    /// The player's setting. It also applies to what is already sounding.
    void setVolume(int perCent);

    /// Overwrites `out` with what comes next, at `sampleRate`. Allocates nothing.
    void mix(std::span<StereoSample> out);

private:
    struct Voice {
        std::span<const std::int16_t> rest;
        StereoSample gain;
        float pitch = 1;
        float between{}; ///< How far it is from the first sample of the rest to the second.

        /// There must be two samples left.
        float next();
    };

    Table<Cue, std::vector<std::int16_t>> cues_;
    std::mutex mutex_;
    std::array<Voice, maxVoices> voices_;
    float gain_ = 1;
};

} // namespace twinwake::audio
