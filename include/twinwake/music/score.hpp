#pragma once

#include "twinwake/music/book.hpp"

namespace twinwake::music {

/// So that a step can be split in two, three or four.
inline constexpr int pulsesInStep = 12;
inline constexpr std::size_t mostNotes = 20'000;
inline constexpr int mostMinutes = 10;

enum class Stress : std::uint8_t { Soft, Plain, Loud };

struct Note {
    int start{};  ///< In pulses.
    int length{}; ///< In pulses.
    int key{};    ///< In semitones, with middle C at 60.
    Stress stress = Stress::Plain;

    constexpr bool operator==(const Note&) const = default;
};

/// A piece written out once through.
struct Score {
    int length{};                         ///< In pulses.
    std::vector<std::vector<Note>> parts; ///< As the piece has them, each in order of time.
};

/// Reads the notation that docs/sound.md describes. If it adds to `faults`, the score is empty.
[[nodiscard]] Score scoreOf(const Piece& piece, RowFaults& faults);

} // namespace twinwake::music
