#include "twinwake/render/hull.hpp"

namespace twinwake::render {

Colour colourOf(flight::ShipType type, const Palette& palette) {
    using enum flight::Family;
    switch (flight::familyOf(type)) {
    case Missile: return palette.missile;
    case Station: return palette.station;
    case Cargo: return palette.cargo;
    case Rock: return palette.rock;
    case Freighter: return palette.freighter;
    case Alien: return palette.alien;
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
    drawMesh(Projector{canvas, box, lens, mesh.radius}, mesh,
             {{0, 0, mesh.radius * distance}, axes}, {.colour = colour, .thrust = 0.7F}, options);
}

glm::mat3 tumbling(float seconds) {
    return onTurntable(0.6F + seconds * 0.55F, 0.5F + 0.35F * std::sin(seconds * 0.43F)) *
           rotation({0, 0, 1}, seconds * 0.37F);
}

glm::mat3 onTurntable(float turn, float tilt) {
    return rotation({1, 0, 0}, -tilt) * rotation({0, 1, 0}, pi + turn);
}

} // namespace twinwake::render
