#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/names.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/render/rect.hpp"

namespace twinwake::render {

enum class Look : std::uint8_t { Wire, Solid };
constexpr auto namesOf(Look) {
    return names("wire", "solid");
}

enum class Split : std::uint8_t { Stacked, SideBySide };
constexpr auto namesOf(Split) {
    return names("stacked", "side_by_side");
}

enum class Viewpoint : std::uint8_t { Chase, Cockpit };
constexpr auto namesOf(Viewpoint) {
    return names("chase", "cockpit");
}

inline constexpr int narrowestFieldOfView = 40;
inline constexpr int widestFieldOfView = 80;

/// The player's choices about the flight picture.
struct Options {
    Look look = Look::Wire;
    bool outlines = true;       ///< Of the faces, in the solid look.
    bool occlusion = true;      ///< In the wire look, hulls are dark and hide what is behind them.
    bool reduceFlashes = false; ///< No fireballs, washes of colour or throbbing.
    bool reduceMotion = false;  ///< No shake, swing or change in the width of the view.
    bool flashingBars = false;  ///< A dial in danger blinks.
    int fieldOfView = 50;       ///< Degrees across a view's shorter side; see Lens.
    int textPercent = 100;      ///< The size of the cockpit's words and dials, as room allows.
    std::array<Viewpoint, flight::maxSeats> viewpoints{};

    constexpr bool operator==(const Options&) const = default;
};

/// Equal viewports for one to four views. Three get a quarter each, leaving the bottom right.
[[nodiscard]] FixedList<Rect, 4> splitScreen(const Rect& whole, std::size_t views,
                                             Split split = Split::Stacked);

} // namespace twinwake::render
