#include "fitting.hpp"

#include "outline.hpp"
#include "twinwake/model/library.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace twinwake::model {
namespace {

constexpr Paint enginePaint{.colour{1.0F, 0.65F, 0.28F}, .glows = true};
constexpr Paint windowPaint{.colour{0.07F, 0.19F, 0.31F}};
constexpr Paint slotPaint{.colour = glm::vec3{0.03F}};

struct Box {
    glm::vec3 centre{};
    float diagonal{};
};

Box boxRound(std::span<const glm::vec3> vertices) {
    glm::vec3 low = vertices.front();
    glm::vec3 high = low;
    for (const glm::vec3 vertex : vertices) {
        low = glm::min(low, vertex);
        high = glm::max(high, vertex);
    }
    return {(low + high) / 2.0F, glm::distance(low, high)};
}

Paint hullPaintFacing(const Mesh& ours, glm::vec3 normal) {
    // Our ships' two sides match, so looking at one keeps the import's alike as well.
    normal.x = glm::abs(normal.x);
    const auto nearest = std::ranges::max_element(
        ours.planes, {}, [&](const Plane& plane) { return glm::dot(plane.normal, normal); });
    return ours.faces[nearest - ours.planes.begin()].paint;
}

} // namespace

void paintLike(Shape& shape, flight::ShipType type) {
    std::vector<Outline> outlines;
    outlines.reserve(shape.facets.size());
    for (const Facet& facet : shape.facets)
        outlines.emplace_back(shape.vertices, facet.ring);

    for (std::size_t i = 0; i < outlines.size(); ++i) {
        std::optional<Paint>& paint = shape.facets[i].paint;
        const glm::vec3 normal = outlines[i].plane.normal;
        if (paint) continue;
        if (!faceUnder(outlines[i], outlines))
            paint = hullPaintFacing(Library::builtIn()[type], normal);
        else if (familyOf(type) == flight::Family::Station)
            paint = slotPaint;
        else
            paint = facesAstern(normal) ? enginePaint : windowPaint;
    }
}

bool resizeLike(Shape& shape, flight::ShipType type) {
    const Box box = boxRound(shape.vertices);
    const float scale = boxRound(Library::builtIn()[type].vertices).diagonal / box.diagonal;
    if (box.diagonal < 1e-6F || (scale >= 0.5F && scale <= 2)) return false;
    for (glm::vec3& vertex : shape.vertices)
        vertex = (vertex - box.centre) * scale;
    shape.gun = (shape.gun - box.centre) * scale;
    return true;
}

void turnRightSideOut(Shape& shape) {
    const glm::vec3 centre = boxRound(shape.vertices).centre;
    float volume = 0;
    for (const Facet& facet : shape.facets) {
        const Outline outline{shape.vertices, facet.ring};
        volume -= outline.area * outline.heightOf(centre) / 3;
    }
    if (volume >= 0) return;
    for (Facet& facet : shape.facets)
        std::ranges::reverse(facet.ring);
}

} // namespace twinwake::model
