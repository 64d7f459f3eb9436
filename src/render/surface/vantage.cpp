#include "surface/vantage.hpp"

#include <glm/trigonometric.hpp>

namespace twinwake::render {
namespace {

constexpr int surfaceFieldOfView = 52;

/// The lowest angle from which a craft is seen over the ground behind it.
float elevationOverHills(const Terrain& terrain, const glm::dvec3& craft) {
    constexpr double headroom = 1.2 * tileSide;
    double slope = 0;
    for (int behind = 4; behind <= 14; ++behind) {
        const double distance = behind * double{tileSide};
        const double ground = terrain.below(craft - glm::dvec3{0, 0, distance}).height;
        slope = std::max(slope, (ground + headroom - craft.y) / distance);
    }
    return static_cast<float>(std::atan(slope));
}

} // namespace

Stance SurfaceScene::stanceOf(flight::SeatIndex seat) const {
    const CraftEffects& shown = effects.of(seat);
    const Stance earlier = render::stanceOf(shown.earlier);
    const Stance latest = render::stanceOf(shown.latest);
    const glm::vec3 moved = toGlm(surface::wayBetween(earlier.position, latest.position));
    return {earlier.position + toVector(moved * blend),
            earlier.axes + (latest.axes - earlier.axes) * blend};
}

float SurfaceScene::seconds() const {
    return (as<float>(world.tick) + blend) / ticksPerSecond;
}

Vantage::Vantage(const Canvas& canvas, const Rect& viewport, const SurfaceScene& shown,
                 flight::SeatIndex watched)
    : scene{shown}, terrain{shown.effects.terrain()}, seat{watched},
      projector{canvas, viewport, surfaceFieldOfView, tileSide / 2} {
    const glm::dvec3 craft = toGlm<double>(scene.stanceOf(seat).position);
    origin_ = {craft.x, 0, craft.z};

    // As the craft climbs, the camera backs off and looks down, to keep its shadow in the picture.
    // A narrow view starts further back, for the same reason.
    const float height = static_cast<float>(craft.y);
    const float climb = std::clamp(height / tileSide - 2, 0.F, 45.F);
    const Point spread = projector.lens().spread();
    const float narrowness = std::max(0.42F / spread.y, 1.F);
    const float distance = (15 * narrowness + 0.25F * climb) * tileSide;
    const float elevation =
        std::max(glm::radians(14 + 7 * std::sqrt(climb + 2)), elevationOverHills(terrain, craft));
    const float lookUp = std::atan(spread.y) * 0.26F * std::max(1 - climb / 7, -0.7F);
    eye_ = {0, height + distance * std::sin(elevation), -distance * std::cos(elevation)};
    axes_ = axesFacing({0, -std::sin(elevation - lookUp), std::cos(elevation - lookUp)});
}

glm::vec3 Vantage::spotOf(const glm::dvec3& position) const {
    constexpr double round = as<double>(surface::circumference);
    const auto shortWay = [](double way) {
        return std::abs(way) < round / 2 ? way : std::remainder(way, round);
    };
    return {shortWay(position.x - origin_.x), position.y, shortWay(position.z - origin_.z)};
}

void Vantage::fillOnGround(std::span<const glm::vec3> corners, Colour colour) const {
    FixedList<glm::vec3, 16> placed;
    for (const glm::vec3& corner : corners)
        placed.add(place(dropped(corner)));
    projector.fill(placed, colour);
}

void Vantage::roundShadow(const glm::vec3& spot, float radius) const {
    std::array<glm::vec3, 6> corners{{{1, 0, 0},
                                      {0.5, 0, 0.87},
                                      {-0.5, 0, 0.87},
                                      {-1, 0, 0},
                                      {-0.5, 0, -0.87},
                                      {0.5, 0, -0.87}}};
    for (glm::vec3& corner : corners)
        corner = place(spot + corner * radius);
    projector.fill(corners, faded(shadowColour, 1 - hazeAt(spot)));
}

} // namespace twinwake::render
