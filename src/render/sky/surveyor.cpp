#include "sky/surveyor.hpp"

#include "effects/chance.hpp"
#include "sky/contours.hpp"

#include <bit>

namespace twinwake::render {

Survey surveyOf(const Relief& relief, float height, float stride, float reach) {
    Survey survey;
    for (const Contour& contour : contoursOf(relief, height, stride)) {
        const Contour inner = uphillFrom(relief, contour, reach);
        for (std::span rest{contour}; rest.size() > 1;) {
            const auto part = rest.first(std::min<std::size_t>(rest.size(), 13));
            Traverse& stretch = survey.emplace_back(Traverse{{part[part.size() / 2]}});
            for (const glm::vec3& way : part) {
                stretch.marks.add({way, inner[&way - contour.data()]});
                stretch.cap.radius =
                    std::max(stretch.cap.radius, glm::distance(stretch.cap.centre, way) + reach);
            }
            rest = rest.subspan(part.size() - 1);
        }
    }
    return survey;
}

Surveyor::Surveyor(const PlanetView& planet, const Tinting& tinting)
    : planet_{planet}, globe_{planet.globe}, tinting_{tinting},
      ink_{mixed(tinting.colour, white, 0.35F)},
      longest_{(globe_.grain() == Grain::Fine ? 15.F : 42.F) / globe_.scaleAt({})},
      needle_{globe_.needle()} {}

void Surveyor::draw(const Survey& survey) {
    if (tinting_.ink <= 0) return;
    for (const Traverse& stretch : survey)
        if (inSight(planet_.turn * stretch.cap.centre, stretch.cap.radius)) draw(stretch.marks);
}

[[gnu::flatten]] void Surveyor::draw(std::span<const Benchmark> line) {
    const auto turned = [this](const Benchmark& mark) {
        const glm::vec3 edge = planet_.turn * mark.edge;
        return Benchmark{edge, tinting_.wash > 0 ? planet_.turn * mark.inner : edge};
    };
    Benchmark last = turned(line[0]);
    add(last);
    for (const Benchmark& mark : line.subspan(1)) {
        const Benchmark next = turned(mark);
        reach(std::exchange(last, next), next, std::bit_cast<std::uint32_t>(mark.edge.x));
    }
    needle_.finish();
}

bool Surveyor::inSight(const glm::vec3& normal, float radius) const {
    return normal.z - radius < -globe_.size() && globe_.shows(normal, radius);
}

/// What is over the horizon is put on it.
glm::vec3 Surveyor::placeOf(const glm::vec3& normal) const {
    if (normal.z < -globe_.size()) return globe_.surface(normal);
    return globe_.rim(Point{normal} / std::max(glm::length(Point{normal}), 1e-6F));
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the stretch.
void Surveyor::reach(const Benchmark& from, const Benchmark& to, std::uint64_t key) {
    constexpr float finest = 2e-4F;
    const glm::vec3 chord = to.edge - from.edge;
    const glm::vec3 middle = from.edge + chord * 0.5F;
    const glm::vec3 seen = globe_.surface(middle);
    const float squared = glm::dot(chord, chord);
    const float allowed = longest_ * longest_ * glm::dot(seen, seen) + finest * finest;
    if (squared <= allowed || !inSight(middle, std::sqrt(squared))) return add(to);
    // The push grows from nothing, so that no corner jumps into being.
    Random random{key};
    const float push = between(random, -0.22F, 0.22F) * std::min(squared / allowed - 1, 1.F);
    const Benchmark corner{glm::normalize(middle + glm::cross(middle, chord) * push),
                           (from.inner + to.inner) * 0.5F};
    reach(from, corner, random.next());
    reach(corner, to, random.next());
}

[[gnu::flatten]] void Surveyor::add(const Benchmark& mark) {
    const float size = globe_.size();
    const float clear = std::clamp((-mark.edge.z - size) * 7 / (1 - size), 0.F, 1.F);
    const float day = planet_.daylight(mark.edge);
    Stitch stitch{
        placeOf(mark.edge), {}, veiled(ink_, tinting_.ink * (0.25F + 0.75F * day) * clear)};
    if (tinting_.wash > 0) {
        const Colour wash = planet_.lit(tinting_.colour, day);
        stitch.inner = placeOf(mark.inner);
        stitch.edgeWash = veiled(wash, tinting_.wash * clear);
        stitch.innerWash = tinting_.solid ? stitch.edgeWash : veiled(wash, 0);
    }
    needle_.add(stitch);
}

} // namespace twinwake::render
