#pragma once

#include <cstdint>
#include <vector>

namespace twinwake::audio {

enum class Wave : std::uint8_t {
    Sine,
    Reed,  ///< A few soft harmonics: a square wave's character without its fizz.
    Bell,  ///< An overtone that dies sooner than the note.
    Noise, ///< The pitch is where its low-pass filter closes.
};

enum class Envelope : std::uint8_t {
    Struck, ///< At once, then dying away.
    Held,
    Swell,  ///< Up and down again. Two that overlap by half have an even power.
    Drawn,  ///< Growing all the way, and then caught, as a breath is.
    Hummed, ///< Level, but for its first and last fifths.
};

/// One strand of a sound, gliding from one pitch to another.
struct Tone {
    Wave wave{};
    float fromHertz{};
    float toHertz{};
    float seconds{};
    float level = 1;
    float delaySeconds = 0;
    Envelope envelope = Envelope::Struck;
    float warbleHertz = 0;
};

struct Recipe {
    float peak{}; ///< As a share of full scale.
    float spacingSeconds{};
    std::vector<Tone> tones;
};

[[nodiscard]] std::vector<std::int16_t> samplesOf(const Recipe& recipe);

} // namespace twinwake::audio
