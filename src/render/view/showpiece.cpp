#include "twinwake/render/hull.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

struct Ball {
    glm::vec3 centre{};
    float radius{};
};

/// A tower's origin is near its foot, so the mesh's own sphere would be half empty.
Ball ballRound(const model::Mesh& mesh) {
    glm::vec3 low{mesh.radius};
    glm::vec3 high{-mesh.radius};
    for (const glm::vec3 vertex : mesh.vertices) {
        low = glm::min(low, vertex);
        high = glm::max(high, vertex);
    }
    Ball ball{(low + high) / 2.F};
    for (const glm::vec3 vertex : mesh.vertices)
        ball.radius = std::max(ball.radius, glm::distance(vertex, ball.centre));
    for (const model::Light& light : mesh.lights)
        ball.radius =
            std::max(ball.radius, glm::distance(light.centre, ball.centre) + light.radius);
    return ball;
}

} // namespace

Colour colourOf(flight::Family family, const Palette& palette) {
    using enum flight::Family;
    switch (family) {
    case Missile: return palette.missile;
    case Station: return palette.station;
    case Cargo: return palette.cargo;
    case Rock: return palette.rock;
    case Freighter: return palette.freighter;
    case Swarm: return palette.swarm;
    case Shuttle:
    case Fighter: break;
    }
    return palette.ship;
}

void drawShip(const Canvas& canvas, const Rect& box, const model::Mesh& mesh, const glm::mat3& axes,
              Colour colour, const Options& options) {
    constexpr float distance = 4; // In radii.
    const float scale = canvas.pixelsPerUnit();
    const Rect pixels = Rect::about(box.centre() * scale, box.size() * scale);
    const float room = std::min(pixels.width, pixels.height) * 0.49F;
    const Lens lens = Lens::withFocalLength(pixels, room * std::sqrt(distance * distance - 1));
    const Ball ball = ballRound(mesh);
    drawMesh(Projector{canvas, box, lens, ball.radius}, mesh,
             {glm::vec3{0, 0, ball.radius * distance} - axes * ball.centre, axes},
             {.colour = colour, .thrust = 0.7F}, options);
}

glm::mat3 atAnchor(float seconds) {
    return onTurntable(0.6F + seconds * 0.35F, 0.38F + 0.1F * std::sin(seconds * 0.43F)) *
           rotation({0, 0, 1}, 0.12F * std::sin(seconds * 1.1F)) *
           rotation({1, 0, 0}, 0.05F * std::sin(seconds * 1.7F));
}

glm::mat3 onTurntable(float turn, float tilt) {
    return rotation({1, 0, 0}, -tilt) * rotation({0, 1, 0}, pi + turn);
}

} // namespace twinwake::render
