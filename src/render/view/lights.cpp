#include "view/lights.hpp"

namespace twinwake::render {
namespace {

// On the screen, in canvas units.
constexpr float leastLight = 1.3F;
constexpr float greatestLight = 90;
constexpr float haloFrom = 2.5F;

// In the lamp's own radii.
constexpr float beamStart = 1.2F;
constexpr float beamReach = 70;
constexpr float beamSpread = 0.055F;

} // namespace

void drawLight(const Projector& projector, const model::Light& light, const Placement& placement) {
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

void drawLampBeams(const Projector& projector, const model::Light& lamp, const Placement& placement,
                   float turn) {
    constexpr int lengths = 6;
    const glm::vec3 centre = placement.position + placement.axes * lamp.centre;
    const Colour colour = faded(colourOfPaint(lamp.colour), 0.05F);
    for (const float way : {-1.F, 1.F}) {
        const glm::vec3 along =
            placement.axes * glm::vec3{std::sin(turn), 0, std::cos(turn)} * (way * lamp.radius);
        // Turned to the viewer, as a cone of light would look from any side.
        const glm::vec3 square = glm::cross(along, centre);
        const glm::vec3 across = square * (lamp.radius / std::max(glm::length(square), 1.F));
        const auto edge = [&](float reach, float side) {
            return centre + along * reach + across * (side * (0.4F + reach * beamSpread));
        };
        // Fans of several lengths lie over each other, so that the beam fades as it goes.
        for (int length = 1; length <= lengths; ++length) {
            const float share = static_cast<float>(length) / lengths;
            const float reach = beamStart + beamReach * share * share;
            projector.fill(std::array{edge(beamStart, -1), edge(beamStart, 1), edge(reach, 1),
                                      edge(reach, -1)},
                           colour);
        }
    }
}

} // namespace twinwake::render
