#include "painting.hpp"

#include "face_finder.hpp"
#include "shells.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace twinwake::model {
namespace {

constexpr Paint drivePaint{.colour{0.5F, 0.85F, 1.0F}, .glows = true};
constexpr Paint windowPaint{.colour{0.07F, 0.19F, 0.31F}};
constexpr Paint mouthPaint{.colour = glm::vec3{0.03F}};

Paint hullPaintFacing(const Mesh& ours, glm::vec3 normal) {
    if (ours.faces.empty()) return {};
    // Looking at only one side of ours keeps the import's two sides alike.
    normal.x = glm::abs(normal.x);
    // A very large mesh has its faces in order of size, and the first are sample enough.
    const auto planes =
        std::span{ours.planes}.first(std::min<std::size_t>(ours.planes.size(), 256));
    const auto nearest = std::ranges::max_element(
        planes, {}, [&](const Plane& plane) { return glm::dot(plane.normal, normal); });
    return ours.faces[nearest - planes.begin()].paint;
}

} // namespace

void paintLike(Shape& shape, const std::optional<Pattern>& pattern) {
    const std::vector<Outline> outlines = outlinesOf(shape.vertices, shape.facets);
    const FaceFinder finder{outlines};
    const Shells shells{shape.facets};

    for (std::size_t i = 0; i < outlines.size(); ++i) {
        std::optional<Paint>& paint = shape.facets[i].paint;
        const glm::vec3 normal = outlines[i].plane.normal;
        if (paint) continue;
        if (!shells.of(i).hasFreeSide || !finder.under(outlines[i]))
            paint = pattern ? hullPaintFacing(pattern->mesh, normal) : Paint{};
        else if (pattern && pattern->hull.family == flight::Family::Station)
            paint = mouthPaint;
        else
            paint = facesAstern(normal) ? drivePaint : windowPaint;
    }
}

} // namespace twinwake::model
