#pragma once

#include "twinwake/flight/seat.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace twinwake::game {

enum class Figure : std::uint8_t {
    Ship,
    Moth,
    Fire,
    Shots,
    Line,
    Wreck,
    Lantern,
    Gate,
    Cargo,
    Harbour,
    Lamp
};
constexpr auto namesOf(Figure) {
    return names("ship", "moth", "fire", "shots", "line", "wreck", "lantern", "gate", "cargo",
                 "harbour", "lamp");
}

inline constexpr int sketchWidth = 160;
inline constexpr int sketchHeight = 100;

/// One thing in the picture that explains a mode.
struct SketchStroke {
    Figure figure{};
    std::optional<int> seat;              ///< From 1: whose colour it has.
    FixedList<std::array<int, 2>, 12> at; ///< Across and down: its course, which ends at it.
    std::string words;                    ///< Written below it.

    static constexpr void fields(auto& field) {
        field("figure", &SketchStroke::figure);
        field("seat", &SketchStroke::seat, {1, flight::maxSeats});
        field("at", &SketchStroke::at, {0, sketchWidth});
        field("words", &SketchStroke::words, {0, 24});
    }
};

using Sketch = std::vector<SketchStroke>;

} // namespace twinwake::game
