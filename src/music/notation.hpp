#pragma once

#include "twinwake/music/score.hpp"

#include <stdexcept>

namespace twinwake::music {

struct BadNotation : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A step, or a share of one.
struct Sign {
    FixedList<int, 6> keys; ///< None for a rest or a hold.
    bool holds{};
    Stress stress = Stress::Plain;
    int pulses{};
};

struct Line {
    std::vector<std::string_view> sections; ///< None if it goes on from the line before.
    std::vector<Sign> signs;                ///< Whole bars.
};

[[nodiscard]] std::vector<std::string_view> wordsOf(std::string_view text);

/// Throws BadNotation.
[[nodiscard]] Line lineOf(std::string_view text, int stepsInBar);

} // namespace twinwake::music
