#include "effects/chance.hpp"
#include "surface/vantage.hpp"

namespace twinwake::render {
namespace {

constexpr std::uint64_t skyStream = 1;

/// The sky's part of a view.
struct Heavens {
    const Canvas& canvas;
    const Colouring& colours;
    Rect area;
    float horizon{}; ///< On the canvas.
    float depth{};   ///< From the horizon to where the sky is darkest.

    [[nodiscard]] Colour colourAt(float y) const {
        return along(colours.sky, 2 * std::pow(std::max(horizon - y, 0.F) / depth, 0.8F));
    }
};

/// Where the sea straight ahead meets the sky.
float horizonOf(const Vantage& view) {
    float highest = view.projector.canvas().bounds().bottom();
    for (int range = 24; range < sightRadius; range += 2) {
        const glm::vec3 ahead = view.place({0, 0, static_cast<float>(range) * tileSide});
        highest = std::min(highest, view.projector.project(ahead).y);
    }
    return highest;
}

void drawGlow(const Heavens& sky) {
    constexpr int bands = 12;
    Rect rest = sky.area;
    const float band = std::max(sky.horizon - rest.top, 0.F) / bands;
    for (int i = 0; i < bands; ++i) {
        const Rect strip = rest.cutTop(band);
        const auto corner = [&](float across, float down) {
            return Tinted<Point>{strip.at(across, down), sky.colourAt(strip.at(across, down).y)};
        };
        sky.canvas.shade(std::array{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    }
    sky.canvas.fill(rest, sky.colours.sky[0]);
}

/// From high up, the land in sight is only a disc. Dark country then carries on round it.
void drawFarCountry(const Heavens& sky, const Vantage& view) {
    constexpr int bands = 16;
    const float height = view.spotOf(view.scene.stanceOf(view.seat).position).y / tileSide;
    const float strength = std::clamp((height - 14) / 12, 0.F, 1.F);
    if (strength <= 0) return;
    Rect rest = sky.area;
    rest.cutTop(std::clamp(sky.horizon - sky.depth / 6 - rest.top, 0.F, rest.height));
    for (int i = 1; i < bands; ++i)
        sky.canvas.fill(rest.cutTop(sky.depth / 6 / bands),
                        faded(sky.colours.distance, strength * static_cast<float>(i) / bands));
    sky.canvas.fill(rest, faded(sky.colours.distance, strength));
}

void drawEveningStars(const Heavens& sky, Random& random, float seconds) {
    for (int star = 0; star < 140; ++star) {
        const float across = between(random, 0, 1);
        const float up = between(random, 0.3F, 1.6F);
        const float size = between(random, 0.5F, 1.2F);
        const float twinkle = 0.8F + 0.2F * std::sin(seconds * size * 2 + across * 90);
        sky.canvas.disc({sky.area.at(across, 0).x, sky.horizon - up * sky.depth}, size,
                        faded(white, (up - 0.25F) * 1.3F * twinkle));
    }
}

/// A crescent, lit from the left like the land. One in three has a ring.
void drawMoon(const Heavens& sky, Random& random, float radius) {
    const float across = between(random, 0.2F, 0.8F);
    const Point centre{sky.area.at(across, 0).x,
                       sky.horizon - between(random, 0.42F, 0.68F) * sky.depth};
    const Colour bright = mixed(random.pick(sky.colours.foliage), white, 0.72F);
    const Colour air = sky.colourAt(centre.y);
    const float phase = between(random, -0.5F, 0.45F);
    const bool ringed = random.below(3) == 0;
    const auto ring = [&](float from) {
        if (!ringed) return;
        for (const float reach : {1.55F, 1.8F})
            sky.canvas.arc(centre, Point{reach, reach * 0.2F} * radius, from, from + pi,
                           {mixed(air, bright, 0.7F), radius / 14, false});
    };

    ring(pi);
    sky.canvas.disc(centre, radius, mixed(air, bright, 0.16F));
    constexpr int slices = 20;
    const auto edge = [&](int slice, float side) {
        const Point rim = heading(pi * (static_cast<float>(slice) / slices - 0.5F));
        return centre + Point{rim.x * side, rim.y} * radius;
    };
    for (int i = 0; i < slices; ++i)
        sky.canvas.fill(
            std::array{edge(i, -1), edge(i, -phase), edge(i + 1, -phase), edge(i + 1, -1)},
            mixed(air, bright, 0.85F));
    ring(0);
}

/// In two contours, as the nebulae above it are. `lean` moves its crest to one side.
void drawCloud(const Heavens& sky, Point centre, Point half, float lean) {
    const Colour colour = mixed(sky.colours.sky[0], white, 0.35F);
    for (const float size : {1.F, 0.55F}) {
        std::array<Point, 12> corners{{{-1, 0.3},
                                       {-0.8, -0.25},
                                       {-0.42, -0.8},
                                       {0, -1},
                                       {0.42, -0.8},
                                       {0.8, -0.2},
                                       {1, 0.35},
                                       {0.84, 0.65},
                                       {0.45, 0.9},
                                       {0, 1},
                                       {-0.45, 0.9},
                                       {-0.84, 0.62}}};
        for (Point& corner : corners)
            corner = centre +
                     Point{corner.x - corner.y * lean + (1 - size) * lean, corner.y} * half * size;
        sky.canvas.fill(corners, faded(colour, 0.13F));
        sky.canvas.outline(corners, {faded(colour, 0.3F), 1, false});
    }
}

/// Long, thin clouds. Each goes by a whole number of times in a trip round the planet.
void drawClouds(const Heavens& sky, Random& random, float longitude, float seconds) {
    for (int cloud = 0; cloud < 6; ++cloud) {
        const float up = between(random, 0.12F, 0.6F);
        const float start = between(random, 0, 1);
        const Point half = Point{between(random, 0.35F, 0.75F), 0.022F + up * 0.05F} * sky.depth;
        const float drift = start - longitude * std::ceil(up * 4) + seconds * 0.002F;
        const Point centre{sky.area.inset(-half.x, 0).at(drift - std::floor(drift), 0).x,
                           sky.horizon - up * sky.depth};
        drawCloud(sky, centre, half, between(random, -0.35F, 0.35F));
    }
}

} // namespace

void drawDusk(const Vantage& view) {
    const Canvas& canvas = view.projector.canvas();
    const Rect area = canvas.bounds();
    const Heavens sky{canvas, view.terrain.colours(), area, horizonOf(view), area.height * 0.42F};
    const float seconds = view.scene.seconds();
    Random random = Random::stream(view.scene.world.planet.seed, skyStream);

    drawGlow(sky);
    drawEveningStars(sky, random, seconds);
    const float moonSize = between(random, 0.09F, 0.19F);
    drawMoon(sky, random, sky.depth * moonSize);
    if (random.below(2) == 0) drawMoon(sky, random, sky.depth * 0.04F);
    drawClouds(sky, random, static_cast<float>(view.origin().x) / as<float>(surface::circumference),
               seconds);
    drawFarCountry(sky, view);
}

} // namespace twinwake::render
