#include "sky/coasts.hpp"

#include "effects/chance.hpp"
#include "sky/contours.hpp"

#include <bit>

namespace twinwake::render {
namespace {

constexpr Colour harbourLight{255, 186, 84};

Engraving engraveHeight(const Relief& relief, float height, float stride, float reach) {
    Engraving engraving;
    for (const Contour& contour : contoursOf(relief, height, stride)) {
        std::vector<Stitch> ribbon;
        for (const glm::vec3& way : contour)
            ribbon.push_back({way, reach > 0 ? uphillFrom(relief, way, reach) : way});
        engraving.add(ribbon);
    }
    return engraving;
}

/// How one kind of contour is drawn.
struct Tinting {
    Colour colour;
    float ink, wash; ///< Opacities.
};

/// Draws lines on a planet. A stretch that looks long is broken in two about a point pushed to one
/// side, again and again, so a coast is ragged from any height.
class Surveyor {
public:
    Surveyor(const PlanetView& planet, const Tinting& tinting)
        : planet_{planet}, globe_{planet.globe}, tinting_{tinting},
          ink_{mixed(tinting.colour, white, 0.35F)} {}

    void survey(const Engraving& engraving) {
        if (tinting_.ink <= 0) return;
        for (const Engraving::Run& run : engraving.runs())
            if (inSight(planet_.turn * run.centre, run.radius)) survey(engraving.stitchesOf(run));
    }

    /// Of points in the planet's own axes.
    void survey(std::span<const Stitch> line) {
        Mark last = markOf(line[0]);
        add(last);
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Mark next = markOf(line[i]);
            reach(std::exchange(last, next), next, std::bit_cast<std::uint32_t>(line[i].edge.x));
        }
        flush();
    }

    [[nodiscard]] bool inSight(const glm::vec3& normal, float radius) const {
        return normal.z - radius < -globe_.size() && globe_.shows(normal, radius);
    }

private:
    /// Normals in the globe's frame.
    struct Mark {
        glm::vec3 edge, inner;
    };

    [[nodiscard]] Mark markOf(const Stitch& stitch) const {
        return {planet_.turn * stitch.edge, planet_.turn * stitch.inner};
    }

    // NOLINTNEXTLINE(misc-no-recursion): each call halves the stretch.
    void reach(const Mark& from, const Mark& to, std::uint64_t key) {
        constexpr float longest = 26; // In the canvas's units.
        constexpr float finest = 2e-4F;
        const glm::vec3 middle = (from.edge + to.edge) / 2.F;
        const float length = glm::distance(from.edge, to.edge);
        const float excess = length * globe_.scaleAt(middle) / longest - 1;
        if (excess <= 0 || length < finest || !inSight(middle, length)) return add(to);
        // The push grows from nothing, so that no corner jumps into being.
        Random random{key};
        const float push = between(random, -0.24F, 0.24F) * std::min(excess, 1.F);
        const Mark between{glm::normalize(middle + glm::cross(middle, to.edge - from.edge) * push),
                           (from.inner + to.inner) / 2.F};
        reach(from, between, random.next());
        reach(between, to, random.next());
    }

    /// What is over the horizon is put on it.
    [[nodiscard]] glm::vec3 placeOf(const glm::vec3& normal) const {
        if (normal.z < -globe_.size()) return globe_.surface(normal);
        return globe_.rim(Point{normal} / std::max(glm::length(Point{normal}), 1e-6F));
    }

    void add(const Mark& mark) {
        const float size = globe_.size();
        const float clear = std::min((-mark.edge.z - size) * 7 / (1 - size), 1.F);
        const Colour wash = planet_.lit(tinting_.colour, mark.edge);
        const float ink = tinting_.ink * (0.25F + 0.75F * planet_.daylight(mark.edge));
        ribbon_[count_++] = {placeOf(mark.edge), placeOf(mark.inner), faded(ink_, ink * clear),
                             faded(wash, tinting_.wash * clear), faded(wash, 0)};
        if (count_ < ribbon_.size()) return;
        flush();
        ribbon_[count_++] = ribbon_.back();
    }

    void flush() { globe_.draw(std::span{ribbon_}.first(std::exchange(count_, 0))); }

    const PlanetView& planet_;
    const Globe& globe_;
    Tinting tinting_;
    Colour ink_;
    std::array<Stitch, 48> ribbon_;
    std::size_t count_{};
};

/// A ragged ring: an islet at sea, and a knoll on land.
void drawIslet(const PlanetView& planet, const glm::vec3& middle, float radius, float strength,
               Random random) {
    constexpr int corners = 9;
    Surveyor surveyor{planet,
                      {mixed(planet.look.land, white, 0.12F), 0.7F * strength, 0.85F * strength}};
    const glm::mat3 axes = axesFacing(middle, inBall(random));
    std::array<Stitch, corners + 1> ring;
    for (int i = 0; i < corners; ++i) {
        const Point out = heading(2 * pi * static_cast<float>(i) / corners) * Point{1, 0.6F};
        ring[i] = {glm::normalize(axes * glm::vec3{out * radius * between(random, 0.6F, 1), 1}),
                   middle};
    }
    ring.back() = ring.front();
    surveyor.survey(ring);
}

/// Some cells of a grid on one face of the cube have an islet, which shows only from close by.
void drawIslets(const PlanetView& planet, int face, int cells) {
    constexpr int seenWithin = 5; // In cells.
    const float pitch = 2 / static_cast<float>(cells);
    const glm::vec3 eye = glm::vec3{0, 0, -1 / planet.globe.size()} * planet.turn;
    const float towards = face < 3 ? eye[face] : -eye[face - 3];
    if (towards < 0.3F || glm::length(eye) - 1 > seenWithin * pitch) return;
    const glm::vec2 below = glm::vec2{eye[(face + 1) % 3], eye[(face + 2) % 3]} / eye[face % 3];
    const glm::ivec2 nearest{(below + 1.F) / pitch};
    const glm::ivec2 first = glm::max(nearest - 2 * seenWithin, 0);
    const glm::ivec2 last = glm::min(nearest + 2 * seenWithin, cells - 1);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            Random random =
                Random::stream(planet.look.seed + cells, (face * cells + y) * cells + x);
            if (!random.chance({2, 5})) continue;
            const glm::vec2 within{between(random, 0.25F, 0.75F), between(random, 0.25F, 0.75F)};
            const glm::vec3 way = OnCube{face, (glm::vec2{x, y} + within) * pitch - 1.F}.way();
            const float strength = 2.5F * (1 - glm::distance(way, eye) / (seenWithin * pitch));
            const float radius = pitch * between(random, 0.04F, 0.2F);
            if (strength > 0 && planet.globe.shows(planet.turn * way, radius))
                drawIslet(planet, way, radius, std::min(strength, 1.F), random);
        }
    }
}

/// They burn brighter by night.
void drawHarbours(const PlanetView& planet, const Geography& geography) {
    for (const glm::vec3& harbour : geography.harbours) {
        const glm::vec3 normal = planet.turn * harbour;
        if (normal.z > -planet.globe.size()) continue;
        const float scale = planet.globe.scaleAt(normal);
        const float radius = std::min(2 + scale * 0.012F, 16.F) / scale;
        planet.globe.glow(normal, radius, faded(harbourLight, 1 - 0.5F * planet.daylight(normal)));
    }
}

} // namespace

Geography::Geography(std::uint32_t seed)
    : relief{[seed](const glm::vec3& way) {
          return 1.3F * swirlAt(way, seed, 2.3F) + 0.09F * noiseAt(way * 17.F, seed) - 0.08F;
      }},
      outline{engraveHeight(relief, 0, 0.6F, 0.12F)},
      shelf{engraveHeight(relief, -0.14F, 0.16F, 0)},
      shore{engraveHeight(relief, 0, 0.12F, 0.075F)}, hills{engraveHeight(relief, 0.22F, 0.16F, 0)},
      peaks{engraveHeight(relief, 0.42F, 0.16F, 0.05F)} {
    Random random = Random::stream(seed, 6);
    for (const Engraving::Run& run : shore.runs())
        if (random.chance({1, 2})) harbours.push_back(random.pick(shore.stitchesOf(run)).edge);
}

void drawCoasts(const PlanetView& planet, const Geography& geography) {
    const PlanetLook& look = planet.look;
    const float radius = planet.globe.apparentRadius();
    if (radius < 8) return;
    const float near = std::clamp(radius / 80 - 1.2F, 0.F, 1.F);
    Surveyor{planet, {look.air, 0.3F * near, 0}}.survey(geography.shelf);
    Surveyor{planet, {look.land, 0.85F, 1}}.survey(near > 0 ? geography.shore : geography.outline);
    Surveyor{planet, {look.land, 0.35F * near, 0}}.survey(geography.hills);
    Surveyor{planet, {mixed(look.land, white, 0.5F), 0.45F * near, 0.6F * near}}.survey(
        geography.peaks);
    for (const int cells : {14, 44, 140})
        for (int face = 0; face < 6; ++face)
            drawIslets(planet, face, cells);
    if (radius > 40) drawHarbours(planet, geography);
}

} // namespace twinwake::render
