#include "sky/islets.hpp"

#include "effects/chance.hpp"
#include "sky/surveyor.hpp"

namespace twinwake::render {
namespace {

struct Islet {
    glm::vec3 middle;
    float radius;
    float strength; ///< It fades in as it nears.
};

/// A lobed shore, with a shelf round it.
void drawIslet(const PlanetView& planet, const Islet& islet, Random random) {
    const bool fine = planet.globe.grain() == Grain::Fine;
    const int corners = fine ? 16 : 6;
    const glm::mat3 axes = axesFacing(islet.middle, inBall(random));
    const Point lobes{between(random, -0.25F, 0.25F), between(random, -0.2F, 0.2F)};
    const Point step = heading(2 * pi / static_cast<float>(corners));
    const auto ring = [&](float reach, float raggedness, const Surveyor::Tinting& tinting) {
        FixedList<Benchmark, 17> marks;
        for (Point way{1, 0}; std::ssize(marks) < corners; way = turnedBy(way, step)) {
            const float lobe = glm::dot(turnedBy(turnedBy(way, way), way), lobes);
            const float out =
                islet.radius * (reach + lobe + between(random, -raggedness, raggedness));
            marks.add({axes * glm::vec3{way * Point{out, out * 0.7F}, 1}, islet.middle});
        }
        marks.add(Benchmark{marks[0]});
        Surveyor{planet, tinting}.draw(marks);
    };
    ring(0.8F, 0.1F,
         {mixed(planet.look.land, white, 0.1F), 0.7F * islet.strength, islet.strength, true});
    if (fine) ring(1.35F, 0.05F, {planet.look.air, 0.25F * islet.strength, 0});
}

/// Some cells of a grid on one face of the cube have an islet. `eye` is in the planet's own axes.
void drawIsletsOn(const PlanetView& planet, const glm::vec3& eye, int face, int cells) {
    const int seenWithin = planet.globe.grain() == Grain::Fine ? 6 : 2; // In cells.
    const float pitch = 2 / static_cast<float>(cells);
    const float range = static_cast<float>(seenWithin) * pitch;
    const float towards = face < 3 ? eye[face] : -eye[face - 3];
    if (towards < 0.3F || glm::length(eye) - 1 > range) return;
    const glm::vec2 below = glm::vec2{eye[(face + 1) % 3], eye[(face + 2) % 3]} / eye[face % 3];
    // Cells are smaller towards the corners of a face, so more of them are in range.
    const auto span = static_cast<int>(static_cast<float>(seenWithin) *
                                       std::min(1 + glm::dot(below, below), 2.5F)) +
                      1;
    const glm::ivec2 nearest{(below + 1.F) / pitch};
    const glm::ivec2 first = glm::max(nearest - span, 0);
    const glm::ivec2 last = glm::min(nearest + span, cells - 1);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            Random random{(std::uint64_t{planet.look.seed} << 32) +
                          static_cast<std::uint64_t>((face * cells + y) * cells + x)};
            if (!random.chance({1, 3})) continue;
            const glm::vec2 within{between(random, 0.25F, 0.75F), between(random, 0.25F, 0.75F)};
            const glm::vec3 way = OnCube{face, (glm::vec2{x, y} + within) * pitch - 1.F}.way();
            const float strength = 2.5F * (1 - glm::distance(way, eye) / range);
            if (strength <= 0 || glm::dot(way, eye) < 1) continue;
            const float radius = pitch * between(random, 0.04F, 0.2F);
            if (planet.globe.shows(planet.turn * way, radius * 1.7F))
                drawIslet(planet, {way, radius, std::min(strength, 1.F)}, random);
        }
    }
}

} // namespace

void drawIslets(const PlanetView& planet) {
    const glm::vec3 eye = glm::vec3{0, 0, -1 / planet.globe.size()} * planet.turn;
    for (const int cells : {16, 48, 144})
        for (int face = 0; face < 6; ++face)
            drawIsletsOn(planet, eye, face, cells);
}

} // namespace twinwake::render
