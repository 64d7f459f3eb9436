#pragma once

#include "twinwake/audio/cues.hpp"
#include "twinwake/music/book.hpp"

#include <span>

namespace twinwake::audio {

// Sounds as the game plays them at full volume, from silence to silence.

using Recording = std::vector<StereoSample>;

/// Once through at a steady danger, and then its last notes as they die away.
[[nodiscard]] Recording recordingOf(const music::Book& book, const music::Piece& piece,
                                    float danger);
/// A hum is held for three seconds, and rises as it does on the way to a full charge.
[[nodiscard]] Recording recordingOf(Cue cue);

/// The bytes of a WAV file, of 16-bit stereo PCM.
[[nodiscard]] std::string wavOf(std::span<const StereoSample> samples);

} // namespace twinwake::audio
