#include "tessellator.hpp"

#include <algorithm>
#include <cmath>

namespace twinwake::platform {
namespace {

constexpr float radiusStep = 0.25F;
constexpr auto brushCount =
    static_cast<unsigned>((Brushes::largestRadius - Brushes::smallestRadius) / radiusStep) + 1;
constexpr float longestGlow = 24;
constexpr float glowOpacity = 0.26F;

render::Colour texelOf(float light, float cover) {
    const auto grey = static_cast<std::uint8_t>(std::lround(light * 255));
    return {grey, grey, grey, static_cast<std::uint8_t>(std::lround(cover * 255))};
}

} // namespace

Brushes::Brushes(float glowReach)
    : glowReach_{std::clamp(glowReach, 0.0F, longestGlow)},
      cell_{2 * static_cast<unsigned>((largestRadius + glowReach_ + 2) * texelsPerPixel)} {}

Brushes::Brush Brushes::brushAt(unsigned column, bool glows) const {
    const float radius = smallestRadius + radiusStep * static_cast<float>(column);
    const render::Point cell{static_cast<float>(column) + 0.5F, glows ? 1.5F : 0.5F};
    return {cell * static_cast<float>(cell_), radius,
            radius + std::max(0.75F, glows ? glowReach_ : 0)};
}

Brushes::Brush Brushes::nearest(float radius, bool glows) const {
    const float steps =
        (std::clamp(radius, smallestRadius, largestRadius) - smallestRadius) / radiusStep;
    return brushAt(static_cast<unsigned>(std::lround(steps)), glows);
}

glm::uvec2 Brushes::size() const {
    return {cell_ * brushCount, 2 * (cell_ + haloRadius + 1)};
}

render::Colour Brushes::texelAt(unsigned x, unsigned y) const {
    const auto distanceTo = [&](render::Point centre) {
        return std::hypot(static_cast<float>(x) + 0.5F - centre.x,
                          static_cast<float>(y) + 0.5F - centre.y);
    };
    if (y >= 2 * cell_) return texelOf(render::haloAt(distanceTo(haloCentre()) / haloRadius), 0);

    const bool glows = y >= cell_;
    const Brush brush = brushAt(x / cell_, glows);
    const float distance = distanceTo(brush.centre) / texelsPerPixel;
    const float core = std::clamp(brush.radius + 0.5F - distance, 0.0F, 1.0F);
    const float fade =
        glows ? std::clamp((brush.reach - distance) / (brush.reach - brush.radius), 0.0F, 1.0F) : 0;
    return texelOf(core + (1 - core) * glowOpacity * fade * fade, core);
}

std::vector<render::Colour> Brushes::paint() const {
    std::vector<render::Colour> texels;
    for (unsigned y = 0; y < size().y; ++y)
        for (unsigned x = 0; x < size().x; ++x)
            texels.push_back(texelAt(x, y));
    return texels;
}

} // namespace twinwake::platform
