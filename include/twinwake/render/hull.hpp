#pragma once

#include "twinwake/flight/hull.hpp"
#include "twinwake/model/mesh.hpp"
#include "twinwake/render/options.hpp"
#include "twinwake/render/projector.hpp"

namespace twinwake::render {

/// How one mesh is to look.
struct Finish {
    Colour colour = white;                 ///< Of its lines.
    float tint{};                          ///< How much of that colour its solid faces take on.
    float brightness = 1;                  ///< Falls with distance.
    float thrust{};                        ///< How brightly its drives burn, 0 to 1.
    float flash{};                         ///< How far a hit has turned it white, 0 to 1.
    glm::vec3 light{-0.48F, 0.64F, -0.6F}; ///< Towards the sun, in the viewer's frame.
    Colour haze;                           ///< Of the air that solid faces melt into.
    float hazeShare{};
    float opacity = 1; ///< Less lets what is behind it be seen.
    bool covers{};     ///< It is cover, or against the sun, so it is dark at any size and setting.
};

/// A flat face's colour, by the cosine of its angle to the light.
[[nodiscard]] Colour lit(const glm::vec3& paint, float cosine, float brightness = 1);

/// In either look, without its back faces, and with its detail only if it is near enough to show.
void drawMesh(const Projector& projector, const model::Mesh& mesh, const Placement& placement,
              const Finish& finish, const Options& options);

[[nodiscard]] Colour colourOf(flight::Family family, const Palette& palette);
/// A ship in a seat wears that seat's colour.
[[nodiscard]] inline Colour colourOf(flight::Family family, std::optional<flight::SeatIndex> seat,
                                     const Palette& palette) {
    return seat ? palette.seats[*seat].colour : colourOf(family, palette);
}

/// A ship on show, as large as fits in `box` whichever way it is turned.
void drawShip(const Canvas& canvas, const Rect& box, const model::Mesh& mesh, const glm::mat3& axes,
              Colour colour, const Options& options = {});

// Axes for drawShip, as time passes.
/// Upright, swinging slowly round and rocking as if on a swell.
[[nodiscard]] glm::mat3 atAnchor(float seconds);
/// Level, seen from `tilt` radians above, and `turn` radians round from nose on.
[[nodiscard]] glm::mat3 onTurntable(float turn, float tilt = 0.45F);

} // namespace twinwake::render
