#pragma once

#include "canvas/hues.hpp"
#include "twinwake/surface/rules.hpp"

#include <glm/vec3.hpp>

namespace twinwake::render {

/// One planet's colours.
struct Colouring {
    Colour deeps, shallows;
    std::array<Colour, 4> land; ///< The shore, the lowlands, the uplands and the peaks.
    Colour patches;             ///< Tiles are chequered with this.
    std::array<Colour, 3> foliage;
    std::array<Colour, 6> paintwork; ///< Of houses and boats.
    Colour distance;                 ///< What the ground darkens towards.
    std::array<Colour, 3> sky;       ///< From the horizon up.
};

/// The climate's colours, with the hues turned a little way that is the planet's own.
[[nodiscard]] Colouring colouringOf(const surface::Planet& planet, const surface::Rules& rules);

[[nodiscard]] inline glm::vec3 paintOf(Colour colour) {
    return glm::vec3{colour.red, colour.green, colour.blue} / 255.F;
}

} // namespace twinwake::render
