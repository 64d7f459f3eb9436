#include "sky/engraving.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace twinwake::render {
namespace {

constexpr float dashShare = 0.55F;

} // namespace

Engraver::Engraver(const Projector& projector, const glm::mat3& toViewer)
    : projector_{projector}, toViewer_{toViewer} {
    const Lens& lens = projector.lens();
    const float focal = lens.focalLength();
    toPixels_ = glm::mat3{{focal, 0, 0}, {0, -focal, 0}, {lens.centre(), 1}} * toViewer;
    const Canvas& canvas = projector.canvas();
    const Rect clip = canvas.inPixels().bounds();
    const float margin = std::max(Projector::widestPen * canvas.pixelsPerUnit(), 1.F) / 2;
    first_ = clip.at(0, 0) + margin;
    last_ = clip.at(1, 1) - margin;
}

[[gnu::flatten]] Engraver::Spot Engraver::spotOf(const glm::vec3& place) const {
    const glm::vec3 p = toPixels_ * place;
    if (p.z < 1) return {{}, 16};
    const Point pixel = Point{p} * (1 / p.z);
    return {pixel, (pixel.x < first_.x ? 1U : 0U) | (pixel.x > last_.x ? 2U : 0U) |
                       (pixel.y < first_.y ? 4U : 0U) | (pixel.y > last_.y ? 8U : 0U)};
}

void Engraver::draw(std::span<const Stitch> ribbon, const Nib& nib) const {
    std::array<Spot, 64> edges;
    while (ribbon.size() > 1) {
        const auto part = ribbon.first(std::min(ribbon.size(), edges.size()));
        for (std::size_t i = 0; i < part.size(); ++i)
            edges[i] = spotOf(part[i].edge);
        const auto washed = [](const Stitch& s) {
            return s.edgeWash.alpha + s.innerWash.alpha > 0;
        };
        if (std::ranges::any_of(part, washed)) wash(part, edges);
        if (nib.width > 0) ink(part, edges, nib);
        ribbon = ribbon.subspan(part.size() - 1);
    }
}

void Engraver::wash(std::span<const Stitch> ribbon, std::span<const Spot> edges) const {
    Shapes& shapes = projector_.canvas().shapes();
    Spot before = spotOf(ribbon[0].inner);
    for (std::size_t i = 1; i < ribbon.size(); ++i) {
        const Stitch& from = ribbon[i - 1];
        const Stitch& to = ribbon[i];
        const Spot a = edges[i - 1];
        const Spot b = edges[i];
        const Spot c = spotOf(to.inner);
        const Spot d = std::exchange(before, c);
        if ((a.beyond & b.beyond & c.beyond & d.beyond) != 0) continue;
        const unsigned beyond = a.beyond | b.beyond | c.beyond | d.beyond;
        if (beyond == 0) {
            shapes.push_back({Shape::Kind::Triangle, false, from.edgeWash, 0, a.pixel, b.pixel,
                              c.pixel, std::array{to.edgeWash, to.innerWash}});
            shapes.push_back({Shape::Kind::Triangle, false, from.edgeWash, 0, a.pixel, c.pixel,
                              d.pixel, std::array{to.innerWash, from.innerWash}});
        } else {
            projector_.shade(
                std::array<Tinted<glm::vec3>, 4>{{{toViewer_ * from.edge, from.edgeWash},
                                                  {toViewer_ * to.edge, to.edgeWash},
                                                  {toViewer_ * to.inner, to.innerWash},
                                                  {toViewer_ * from.inner, from.innerWash}}});
        }
    }
}

void Engraver::ink(std::span<const Stitch> ribbon, std::span<const Spot> edges,
                   const Nib& nib) const {
    Shapes& shapes = projector_.canvas().shapes();
    const float width = std::max(nib.width * projector_.canvas().pixelsPerUnit(), 1.F);
    for (std::size_t i = 1; i < ribbon.size(); ++i) {
        const Stitch& from = ribbon[i - 1];
        const Stitch& to = ribbon[i];
        const Spot a = edges[i - 1];
        const Spot b = edges[i];
        if ((a.beyond & b.beyond) != 0 || from.ink.alpha + to.ink.alpha == 0) continue;
        if ((a.beyond | b.beyond) != 0) {
            const glm::vec3 end = glm::mix(from.edge, to.edge, nib.dashed ? dashShare : 1);
            projector_.strand(toViewer_ * from.edge, toViewer_ * end,
                              {from.ink, nib.width, nib.glows}, to.ink);
            continue;
        }
        shapes.push_back({Shape::Kind::Line, nib.glows, from.ink, width, a.pixel,
                          nib.dashed ? glm::mix(a.pixel, b.pixel, dashShare) : b.pixel});
        if (from.ink != to.ink) shapes.back().shades = std::array{to.ink, to.ink};
    }
}

void Engraving::add(std::span<const Stitch> ribbon, const Nib& nib) {
    while (ribbon.size() > 1) {
        const auto part = ribbon.first(std::min(ribbon.size(), longestRun));
        Run run{glm::mix(part.front().edge, part.back().edge, 0.5F), 0,
                static_cast<std::uint32_t>(stitches_.size()),
                static_cast<std::uint32_t>(part.size()), nib};
        for (Stitch stitch : part) {
            if (stitch.inner == glm::vec3{}) stitch.inner = stitch.edge;
            run.radius = std::max({run.radius, glm::distance(run.centre, stitch.edge),
                                   glm::distance(run.centre, stitch.inner)});
            stitches_.push_back(stitch);
        }
        runs_.push_back(run);
        ribbon = ribbon.subspan(part.size() - 1);
    }
}

[[gnu::flatten]] void Engraving::draw(const Projector& projector,
                                      const glm::mat3& viewerAxes) const {
    const Engraver engraver{projector, glm::transpose(viewerAxes) * skyDistance};
    const Lens& lens = projector.lens();
    const float widest = 1 / glm::length(glm::vec3{lens.spread(), 1}); // The cosine of a corner.
    for (const Run& run : runs_)
        if (glm::dot(run.centre, viewerAxes[2]) + run.radius > widest &&
            lens.clearance(run.centre * viewerAxes) > -run.radius)
            engraver.draw(stitchesOf(run), run.nib);
}

} // namespace twinwake::render
