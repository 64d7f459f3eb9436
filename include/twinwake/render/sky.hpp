#pragma once

#include "twinwake/game/arena_rules.hpp"
#include "twinwake/render/canvas.hpp"

#include <glm/mat3x3.hpp>

namespace twinwake::surface {
struct Planet;
struct Rules;
} // namespace twinwake::surface

namespace twinwake::render {

/// A planet or a sun.
struct Body {
    Vector position;
    Length radius = Length::of(24'576);
    bool atInfinity{}; ///< Its position is from the viewer, wherever that is: it never nears.
};

struct PlanetLook {
    std::uint32_t seed{}; ///< Of its coasts.
    Colour sea{24, 96, 150};
    Colour land{96, 190, 120};
    Colour air{110, 190, 255};
    bool ringed{};
};

/// All that lies behind the ships.
struct Sky {
    std::optional<game::ArenaLook> look; ///< Without one there are no nebulae, stars or seamark.
    std::optional<Body> planet;
    std::optional<Body> sun;
    PlanetLook planetLook;
    bool sparse{}; ///< There is little dust.
};

[[nodiscard]] Sky skyOf(const game::ArenaLook& look);
[[nodiscard]] Sky duelSky(const game::Arena& arena = {});

/// The look of a system. Its seamark is never one that could be taken for its planet.
[[nodiscard]] game::ArenaLook seededLook(std::uint64_t seed);
/// Off the lane: dim, with a dead star and no sun.
[[nodiscard]] Sky straySky(std::uint64_t seed);
/// From space, in the colours that it has on landing.
[[nodiscard]] PlanetLook planetLookOf(const surface::Planet& planet, const surface::Rules& rules);

/// Axes for drawSky that look at the seamark, and then `aside` radians to the right of it.
[[nodiscard]] glm::mat3 facingSeamark(float aside = 0);

/// A sky alone, from the origin, such as `drawSky(canvas, area, skyOf(seededLook(7)), axes)`.
/// The columns of `axes` are the camera's side, roof and nose.
void drawSky(const Canvas& canvas, const Rect& viewport, const Sky& sky, const glm::mat3& axes,
             float seconds = 0);

} // namespace twinwake::render
