#include "space/shield.hpp"

namespace twinwake::render {
namespace {

/// A circle, by its middle and two radii that are square to each other.
struct Hoop {
    glm::vec3 middle, across, up;

    [[nodiscard]] glm::vec3 at(Point way) const { return middle + across * way.x + up * way.y; }
};

/// A bright rim whose light fades away to another hoop. `colourAt` is given each way round it.
[[gnu::flatten]] void drawBand(const Projector& projector, const Hoop& rim, const Hoop& inner,
                               auto colourAt) {
    const int sides = glm::length(rim.across) > rim.middle.z * 0.1F ? 24 : 14;
    const Point step = heading(2 * pi / static_cast<float>(sides));
    Point way{1, 0};
    std::array from{projector.plot(rim.at(way)), projector.plot(inner.at(way))};
    Colour first = colourAt(way);
    for (int side = 0; side < sides; ++side) {
        way = turnedBy(way, step);
        const std::array to{projector.plot(rim.at(way)), projector.plot(inner.at(way))};
        const Colour last = colourAt(way);
        projector.veil(from[0], to[0], from[1], to[1], faded(first, 0.32F), faded(last, 0.32F));
        projector.strand(from[0], to[0], {first, 1.5F}, last);
        from = to;
        first = last;
    }
}

} // namespace

void drawShield(const Projector& projector, const Bubble& bubble, const glm::vec3& towards,
                float strength, float glare) {
    if (bubble.centre.z < bubble.radius) return;
    const Colour colour =
        faded(projector.canvas().palette().shield, strength * (0.4F + 0.6F * glare));
    const glm::mat3 facing = axesFacing(bubble.centre) * bubble.radius;
    const Point struck{glm::vec3{towards * facing} / bubble.radius};
    drawBand(projector, {bubble.centre, facing[0], facing[1]},
             {bubble.centre, facing[0] * 0.72F, facing[1] * 0.72F},
             [&](Point way) { return faded(colour, 0.55F + 0.45F * glm::dot(way, struck)); });

    const glm::mat3 axes = axesFacing(towards) * bubble.radius;
    const auto ripple = [&](float angle) {
        const Point at = heading(angle);
        return Hoop{bubble.centre + axes[2] * at.x, axes[0] * at.y, axes[1] * at.y};
    };
    const float spread = 0.4F + (1 - strength) * 1.3F;
    drawBand(projector, ripple(spread), ripple(spread - 0.4F), [&](Point) { return colour; });
    projector.halo(bubble.centre + axes[2], bubble.radius * 0.8F,
                   faded(mixed(colour, white, 0.5F), strength * strength * glare));
}

void drawShelter(const Projector& projector, const Bubble& bubble, float seconds) {
    constexpr int arcs = 6;
    if (bubble.centre.z < bubble.radius) return;
    const Canvas& canvas = projector.canvas();
    const Point radii{std::max(projector.apparentSize(bubble.radius, bubble.centre.z), 7.F)};
    for (int arc = 0; arc < arcs; ++arc) {
        const float from = seconds * 1.5F + 2 * pi * static_cast<float>(arc) / arcs;
        canvas.arc(projector.project(bubble.centre), radii, from, from + 0.7F,
                   {canvas.palette().shield, 1.6F});
    }
}

} // namespace twinwake::render
