#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/render/draw_list.hpp"

namespace twinwake::render {

inline constexpr Colour black{0, 0, 0};
inline constexpr Colour white{255, 255, 255};

/// `share` of the way from one colour to another. A share is held within 0 to 1.
[[nodiscard]] constexpr Colour mixed(Colour from, Colour to, float share) {
    const int weight = static_cast<int>(std::clamp(share, 0.F, 1.F) * 256);
    const auto channel = [weight](int a, int b) {
        return static_cast<std::uint8_t>(a + ((b - a) * weight >> 8));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

/// Darker but still opaque, which suits text: its strokes overlap at every joint.
[[nodiscard]] constexpr Colour dimmed(Colour colour, float brightness) {
    const int weight = static_cast<int>(std::clamp(brightness, 0.F, 1.F) * 256);
    const auto channel = [weight](int full) {
        return static_cast<std::uint8_t>(full * weight >> 8);
    };
    return {channel(colour.red), channel(colour.green), channel(colour.blue), colour.alpha};
}

/// See-through.
[[nodiscard]] constexpr Colour faded(Colour colour, float opacity) {
    const int weight = static_cast<int>(std::clamp(opacity, 0.F, 1.F) * 256);
    colour.alpha = static_cast<std::uint8_t>(colour.alpha * weight >> 8);
    return colour;
}

enum class Marker : std::uint8_t { Circle, Triangle, Square, Diamond };

/// How a seat is told from the others. It has a shape so that colour is never the only cue.
struct Livery {
    Colour colour;
    Marker marker{};
};

/// Every colour, by its job.
struct Palette {
    Colour frame;  ///< Borders, sights and headings.
    Colour text;   ///< Ordinary words.
    Colour dim;    ///< Hints, labels and what is switched off.
    Colour faint;  ///< Rules, grids and the empty part of a dial.
    Colour panel;  ///< A see-through backing that keeps words legible over space.
    Colour paper;  ///< What menus and charts are drawn on: deep water.
    Colour shoal;  ///< Its shallows.
    Colour accent; ///< What is selected.
    Colour good, warning, danger;

    Colour ship;
    Colour stranger; ///< For `ship` where several seats fly, lest a raider be taken for seat 1.
    Colour missile, station, cargo, rock, freighter, swarm;
    Colour beam, planet, sun, dust, engine, shield;

    std::array<Livery, flight::maxSeats> seats;
};

enum class PaletteKind : std::uint8_t { Normal, ColourBlind };
constexpr auto namesOf(PaletteKind) {
    return names("normal", "colour_blind");
}

[[nodiscard]] const Palette& paletteOf(PaletteKind kind);

} // namespace twinwake::render
