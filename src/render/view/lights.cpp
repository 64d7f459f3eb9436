#include "view/lights.hpp"

namespace twinwake::render {
namespace {

// On the screen, in canvas units.
constexpr float leastLight = 1.3F;
constexpr float greatestLight = 90;
constexpr float haloFrom = 2.5F;

} // namespace

[[gnu::flatten]] void drawLight(const Projector& projector, const model::Light& light,
                                const Placement& placement) {
    const glm::vec3 centre = placement.position + placement.axes * light.centre;
    if (centre.z < light.radius) return;
    const float radius = std::min(projector.apparentSize(light.radius, centre.z), greatestLight);
    const Point at = projector.project(centre);
    const Colour colour = colourOfPaint(light.colour);
    const Canvas& canvas = projector.canvas();
    if (radius < haloFrom)
        return canvas.disc(at, std::max(radius * 0.8F, leastLight), colour, true);
    canvas.halo(at, radius * 3, faded(colour, 0.7F));
    canvas.disc(at, radius * 0.8F, colour, true);
    canvas.disc(at, radius * 0.42F, mixed(colour, white, 0.7F));
}

} // namespace twinwake::render
