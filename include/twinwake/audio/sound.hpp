#pragma once

#include "twinwake/audio/cues.hpp"

namespace twinwake::audio {

/// An effect to be started.
struct Sound {
    Cue cue{};
    float volume = 1;
    float pan = 0;           ///< From -1, left, to 1, right.
    float pitch = 1;         ///< 2 is an octave up, and over in half the time.
    std::uint8_t listener{}; ///< Which of the views it is for, from 0.

    constexpr bool operator==(const Sound&) const = default;
};

} // namespace twinwake::audio
