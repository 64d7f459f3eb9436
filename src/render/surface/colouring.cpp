#include "surface/colouring.hpp"

#include "effects/chance.hpp"

#include <glm/trigonometric.hpp>

namespace twinwake::render {

Colouring colouringOf(const surface::Planet& planet, const surface::Rules& rules) {
    const surface::ClimateColours& given = rules.climates[planet.land.climate].colours;
    const float drift = glm::radians(static_cast<float>(given.driftDegrees));
    Random random = Random::stream(planet.seed);
    const float groundTurn = between(random, -drift, drift);
    const float airTurn = between(random, -1, 1) * std::min(2 * drift, 0.45F);
    const auto ground = [&](int hex) { return hueTurned(rgb(hex), groundTurn); };
    const auto air = [&](int hex) { return hueTurned(rgb(hex), airTurn); };

    Colouring colours{.deeps = ground(given.sea[1]),
                      .shallows = ground(given.sea[0]),
                      .patches = ground(given.patches),
                      .distance = air(given.distance)};
    std::ranges::transform(given.land, colours.land.begin(), ground);
    std::ranges::transform(given.foliage, colours.foliage.begin(), ground);
    std::ranges::transform(given.paintwork, colours.paintwork.begin(), rgb);
    std::ranges::transform(given.sky, colours.sky.begin(), air);
    return colours;
}

} // namespace twinwake::render
