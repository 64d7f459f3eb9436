#include "sky/stars.hpp"

#include "effects/chance.hpp"
#include "sky/relief.hpp"

namespace twinwake::render {
namespace {

/// Larger stars have points, as on a chart, which also tells them from far ships.
constexpr float pointedFrom = 1.1F;

} // namespace

Stars::Stars(std::uint32_t seed) {
    constexpr int across = 4; // Fields on a face of the cube.
    constexpr float half = 1.F / across;
    Random random = Random::stream(seed);
    for (int i = 0; i < 6 * across * across; ++i) {
        const int face = i / (across * across);
        const glm::vec2 middle =
            (glm::vec2{i % across, i / across % across} * 2.F + 1.F) * half - 1.F;
        Field& field = fields_.emplace_back(Field{{OnCube{face, middle}.way(), half * 1.42F}});
        for (Star& star : field.stars) {
            const glm::vec2 off{between(random, -half, half), between(random, -half, half)};
            const float shine = std::pow(between(random, 0, 1), 7.F);
            const Colour hue = mixed({170, 205, 255}, {255, 232, 205}, between(random, 0, 1));
            star = {OnCube{face, middle + off}.way() * skyDistance, 0.6F + 0.6F * shine,
                    faded(hue, 0.34F + 0.5F * shine)};
        }
        std::ranges::sort(field.stars, std::greater{}, &Star::radius);
    }
}

[[gnu::flatten]] void Stars::draw(const Outlook& outlook) const {
    const Projector& projector = outlook.projector;
    const Canvas& canvas = projector.canvas();
    const std::size_t shown = grainOf(projector) == Grain::Fine ? 24 : 5;
    for (const Field& field : fields_) {
        if (!outlook.shows(field.cap)) continue;
        for (const Star& star : std::span{field.stars}.first(shown)) {
            const glm::vec3 seen = star.way * outlook.axes;
            if (!projector.seesAllOf(seen, 0)) continue;
            const Point at = projector.project(seen);
            canvas.disc(at, star.radius, star.colour);
            if (star.radius < pointedFrom || shown < field.stars.size()) continue;
            for (const Point arm : {Point{4.5F, 0}, Point{0, 4.5F}})
                canvas.line(at - arm, at + arm, {faded(star.colour, 0.3F), 1, false});
        }
    }
}

} // namespace twinwake::render
