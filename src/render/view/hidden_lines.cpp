#include "view/hidden_lines.hpp"

#include <glm/geometric.hpp>

namespace twinwake::render {
namespace {

/// Of the mesh's radius. Anything nearer to a face than this is taken to lie on it.
constexpr float skin = 0.005F;
/// Two faces that meet leave no gap between what they hide.
constexpr float sliver = 0.004F;

/// Keeps the part on which a value is negative, given that value at each end of the whole line.
bool narrow(Segment& segment, float atStart, float atEnd) {
    if (atStart >= 0 && atEnd >= 0) return false;
    if (atStart >= 0) segment.from = std::max(segment.from, atStart / (atStart - atEnd));
    if (atEnd >= 0) segment.to = std::min(segment.to, atStart / (atStart - atEnd));
    return segment.from < segment.to;
}

Segments without(const Segments& segments, Segment gap) {
    Segments left;
    for (const Segment& whole : segments)
        for (const Segment part : {Segment{whole.from, std::min(whole.to, gap.from)},
                                   Segment{std::max(whole.from, gap.to), whole.to}})
            if (part.to - part.from > sliver) left.add(part);
    return left;
}

} // namespace

Blinds::Blinds(const model::Mesh& mesh, const glm::vec3& eye) : mesh_{mesh}, eye_{eye} {
    for (std::size_t face = 0; face < mesh.planes.size(); ++face)
        if (glm::dot(mesh.planes[face].normal, eye) > mesh.planes[face].offset)
            facing_.add(static_cast<model::Index>(face));
}

/// A face's shadow, as the eye casts it: behind its plane, and inside a plane through each side.
Segment Blinds::hiddenBy(model::Index face, const glm::vec3& from, const glm::vec3& to) const {
    constexpr Segment none{0, 0};
    const model::Plane& plane = mesh_.planes[face];
    const float depth = plane.offset - skin * mesh_.radius;
    Segment hidden;
    if (!narrow(hidden, glm::dot(plane.normal, from) - depth, glm::dot(plane.normal, to) - depth))
        return none;

    const auto corners = mesh_.cornersOf(mesh_.faces[face]);
    glm::vec3 last = mesh_.vertices[corners.back()];
    for (const model::Index corner : corners) {
        const glm::vec3& next = mesh_.vertices[corner];
        const glm::vec3 outward = glm::cross(next - last, eye_ - next);
        if (!narrow(hidden, glm::dot(outward, from - next), glm::dot(outward, to - next)))
            return none;
        last = next;
    }
    return hidden;
}

[[gnu::flatten]] Segments Blinds::inSight(const glm::vec3& from, const glm::vec3& to) const {
    Segments segments{Segment{}};
    for (const model::Index face : facing_)
        if (const Segment hidden = hiddenBy(face, from, to); hidden.from < hidden.to)
            segments = without(segments, hidden);
    return segments;
}

} // namespace twinwake::render
