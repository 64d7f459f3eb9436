#pragma once

#include "twinwake/render/palette.hpp"
#include "twinwake/surface/planet.hpp"

namespace twinwake::render {

/// One planet's colours.
struct Colouring {
    Colour deeps, shallows;
    std::array<Colour, 4> land; ///< The shore, the lowlands, the uplands and the peaks.
    Colour patches;             ///< Tiles are chequered with this.
    std::array<Colour, 3> foliage;
    Colour distance;           ///< What the ground darkens towards.
    std::array<Colour, 3> sky; ///< From the horizon up.
    float chequer = 0.3F;
};

/// The climate's colours, with the hues turned a little way that is the planet's own.
[[nodiscard]] Colouring colouringOf(const surface::Planet& planet);

/// The colour `position` steps along a row of colours, held within its ends.
template <std::size_t Count>
[[nodiscard]] Colour along(const std::array<Colour, Count>& stops, float position) {
    const float held = std::clamp(position, 0.F, static_cast<float>(Count - 1));
    const std::size_t below = std::min(static_cast<std::size_t>(held), Count - 2);
    return mixed(stops[below], stops[below + 1], held - static_cast<float>(below));
}

} // namespace twinwake::render
