#include "twinwake/render/hull.hpp"

#include "twinwake/model/painting_order.hpp"
#include "view/hidden_lines.hpp"
#include "view/tracers.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

/// Windows, engines and guns appear once a mesh's radius covers this many pixels.
constexpr float detailRadius = 32;
/// Below this its inner edges would only run together into a blot.
constexpr float silhouetteRadius = 12;
/// From this size on, a part of a hull that is behind another is left out.
constexpr float hidingRadius = 48;
constexpr float ambientLight = 0.5F;

Colour colourOfPaint(const glm::vec3& paint) {
    const glm::vec3 bytes = glm::min(paint, 1.F) * 255.F;
    return {static_cast<std::uint8_t>(bytes.r), static_cast<std::uint8_t>(bytes.g),
            static_cast<std::uint8_t>(bytes.b)};
}

/// All ones for a face that is turned towards the eye, as a vector comparison gives it.
using FacesSeen = std::array<std::int32_t, model::maxFaces>;

void findFacesSeen(const model::Mesh& mesh, glm::vec3 eye, FacesSeen& seen) {
    std::int32_t* next = seen.data();
    for (const model::Four& planes : mesh.planesInFours) {
        for (std::size_t i = 0; i < 4; ++i) {
            const float height = planes.x[i] * eye.x + planes.y[i] * eye.y + planes.z[i] * eye.z;
            next[i] = height > planes.offset[i] ? -1 : 0;
        }
        next += 4;
    }
}

/// Draws one mesh through one kind of tracer.
template <class Tracer>
class HullPainter {
public:
    HullPainter(const Projector& projector, const model::Mesh& mesh, const Placement& placement,
                const Finish& finish)
        : projector_{projector}, mesh_{mesh}, finish_{finish}, placement_{placement},
          eye_{-placement.position * placement.axes},
          radius_{mesh.radius * projector.lens().focalLength() /
                  std::max(placement.position.z, mesh.radius)},
          detailed_{radius_ >= detailRadius},
          tracer_{projector, mesh, detailed_ ? mesh.vertices.size() : mesh.hullVertices,
                  placement} {
        // Small ships get finer lines, or they would be a blot.
        pen_.width = std::min(1 + radius_ / (90 * projector.canvas().pixelsPerUnit()), 1.9F);
        pen_.colour = dimmed(finish.colour, finish.brightness);
        if (finish.flash > 0) pen_.colour = mixed(pen_.colour, white, finish.flash);
    }

    void paint(const Options& options) const {
        if (options.look == Look::Wire && !options.occlusion) return wireframe();
        if (detailed_) prongs(false);
        faces(options);
        if (detailed_) prongs(true);
    }

private:
    [[nodiscard]] Pen detailPen() const {
        return {dimmed(pen_.colour, 0.72F), pen_.width * 0.75F, false};
    }
    [[nodiscard]] Colour burning(const model::Paint& paint) const {
        return mixed(colourOfPaint(paint.colour * (0.55F + 0.6F * finish_.thrust)), white,
                     finish_.thrust - 0.55F);
    }

    void wireframe() const {
        FacesSeen seen;
        findFacesSeen(mesh_, eye_, seen);
        const auto shows = [&seen](const model::Edge& edge) {
            return (seen[edge.faces[0]] | seen[edge.faces[1]]) != 0;
        };
        const std::span edges{mesh_.edges};
        if (radius_ < silhouetteRadius) {
            return tracer_.edges(edges.first(mesh_.hullEdges), pen_,
                                 [&seen](const model::Edge& edge) {
                                     return seen[edge.faces[0]] != seen[edge.faces[1]];
                                 });
        }
        if (detailed_) {
            for (const model::Decal& decal : mesh_.decals)
                if (decal.paint.glows && seen[decal.face] != 0) wireEngine(decal);
            if (radius_ >= hidingRadius && hidesItself()) return wireframeInSight(seen);
            tracer_.edges(edges.subspan(mesh_.hullEdges), detailPen(), shows);
            for (const model::Line& line : mesh_.lines)
                tracer_.line(line.from, line.to, pen_);
        }
        tracer_.edges(edges.first(mesh_.hullEdges), pen_, shows);
    }

    [[nodiscard]] bool hidesItself() const {
        return (!mesh_.convex || !mesh_.lines.empty()) && mesh_.faces.size() <= Blinds::mostFaces;
    }

    void wireframeInSight(const FacesSeen& seen) const {
        const Blinds blinds{mesh_, eye_};
        const auto trace = [&](model::Index start, model::Index end, const Pen& pen) {
            const glm::vec3& from = mesh_.vertices[start];
            const glm::vec3& to = mesh_.vertices[end];
            const auto at = [&](float share) {
                return placement_.position + placement_.axes * glm::mix(from, to, share);
            };
            for (const Segment& segment : blinds.inSight(from, to))
                projector_.line(at(segment.from), at(segment.to), pen);
        };
        for (const model::Line& line : mesh_.lines)
            trace(line.from, line.to, pen_);
        // Backwards, so that the hull's edges go over the decals'.
        for (std::size_t i = mesh_.edges.size(); i-- > 0;)
            if (const model::Edge& edge = mesh_.edges[i];
                (seen[edge.faces[0]] | seen[edge.faces[1]]) != 0)
                trace(edge.from, edge.to, i < mesh_.hullEdges ? pen_ : detailPen());
    }

    void wireEngine(const model::Decal& decal) const {
        // It thins from close by, or a station's lit slot would look like a wall.
        const float thinning = std::clamp(glm::length(eye_) / mesh_.radius / 2 - 0.25F, 0.15F, 1.F);
        tracer_.fill(mesh_.cornersOf(decal),
                     faded(burning(decal.paint), (0.15F + 0.6F * finish_.thrust) * thinning));
    }

    void outline(const model::Polygon& polygon, const Pen& pen) const {
        const auto corners = mesh_.cornersOf(polygon);
        for (std::size_t i = 1; i < corners.size(); ++i)
            tracer_.line(corners[i - 1], corners[i], pen);
        if (corners.size() > 2) tracer_.line(corners.back(), corners.front(), pen);
    }

    /// Empty at a distance. Decals follow their own face at once, so they can never flicker.
    [[nodiscard]] std::span<const model::Decal> decalsOn(model::Index face) const {
        if (!detailed_) return {};
        const auto range = std::ranges::equal_range(mesh_.decals, face, {}, &model::Decal::face);
        return {range.begin(), range.end()};
    }

    void faces(const Options& options) const {
        std::array<model::Index, model::maxFaces> room;
        const glm::vec3 light = finish_.light * placement_.axes;
        const Pen seam{dimmed(mixed(pen_.colour, white, 0.2F), 0.8F), pen_.width * 0.55F, false};
        for (const model::Index face : model::paintingOrder(mesh_, eye_, room)) {
            if (options.look == Look::Wire) {
                blackFace(face);
                continue;
            }
            solidFace(face, glm::dot(mesh_.planes[face].normal, light));
            if (options.outlines) outline(mesh_.faces[face], seam);
        }
    }

    void blackFace(model::Index face) const {
        tracer_.fill(mesh_.cornersOf(mesh_.faces[face]), black);
        for (const model::Decal& decal : decalsOn(face)) {
            if (decal.paint.glows) wireEngine(decal);
            outline(decal, detailPen());
        }
        outline(mesh_.faces[face], pen_);
    }

    [[nodiscard]] Colour shaded(const model::Paint& paint, float cosine, float tint) const {
        if (paint.glows) return burning(paint);
        const Colour own = finish_.colour;
        const glm::vec3 livery = glm::vec3{own.red, own.green, own.blue} / 255.F;
        Colour colour = lit(glm::mix(paint.colour, livery, tint), cosine, finish_.brightness);
        if (finish_.hazeShare > 0) colour = mixed(colour, finish_.haze, finish_.hazeShare);
        return finish_.flash > 0 ? mixed(colour, white, finish_.flash * 0.8F) : colour;
    }

    void solidFace(model::Index face, float cosine) const {
        const model::Polygon& polygon = mesh_.faces[face];
        tracer_.fill(mesh_.cornersOf(polygon), shaded(polygon.paint, cosine, finish_.tint));
        for (const model::Decal& decal : decalsOn(face)) {
            const Colour colour = shaded(decal.paint, cosine, 0);
            if (decal.count == 2 || decal.paint.glows)
                outline(decal, {colour, pen_.width * 0.8F, decal.paint.glows});
            tracer_.fill(mesh_.cornersOf(decal), colour);
        }
    }

    /// Those that stick out towards the eye go over the hull, and the rest under it.
    void prongs(bool nearSide) const {
        for (const model::Line& line : mesh_.lines) {
            const glm::vec3 middle = mesh_.vertices[line.from] + mesh_.vertices[line.to];
            if ((glm::dot(middle, eye_) > 0) == nearSide) tracer_.line(line.from, line.to, pen_);
        }
    }

    const Projector& projector_;
    const model::Mesh& mesh_;
    const Finish& finish_;
    const Placement& placement_;
    glm::vec3 eye_; ///< In the mesh's frame, where its planes are.
    float radius_;  ///< In pixels.
    bool detailed_;
    Pen pen_;
    Tracer tracer_;
};

} // namespace

Colour lit(const glm::vec3& paint, float cosine, float brightness) {
    // A little light reaches round the back, so that faces in shadow still differ.
    const float light = ambientLight + 0.16F * cosine + 0.42F * std::max(cosine, 0.F);
    return colourOfPaint(paint * (light * brightness));
}

void drawMesh(const Projector& projector, const model::Mesh& mesh, const Placement& placement,
              const Finish& finish, const Options& options) {
    if (projector.seesAllOf(placement.position, mesh.radius))
        HullPainter<WholeTracer>{projector, mesh, placement, finish}.paint(options);
    else
        HullPainter<ClippingTracer>{projector, mesh, placement, finish}.paint(options);
}

} // namespace twinwake::render
