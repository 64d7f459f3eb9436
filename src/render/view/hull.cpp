#include "twinwake/render/hull.hpp"

#include "twinwake/model/painting_order.hpp"
#include "view/hidden_lines.hpp"
#include "view/lights.hpp"
#include "view/tracers.hpp"

#include <cmath>

namespace twinwake::render {
namespace {

/// Windows and drives appear, and one part hides another, once a mesh's radius covers this many
/// pixels.
constexpr float detailRadius = 32;
/// Below this its edges would only run together into a blot.
constexpr float sketchRadius = 17;
constexpr float ambientLight = 0.5F;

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

constexpr auto always = [](const model::Line& /*line*/) { return true; };

/// Over 1 where a mesh of many faces has its edges so close together that they would fill it in.
float crowding(const model::Mesh& mesh, float radius) {
    constexpr float pixelsForAFace = 6;
    if (mesh.faces.size() <= Blinds::mostFaces) return 0;
    return pixelsForAFace * std::sqrt(static_cast<float>(mesh.faces.size())) / (3 * radius);
}

/// Small ships get finer lines, or they would be a blot.
Pen penFor(const Projector& projector, const Finish& finish, float radius) {
    const Colour colour = dimmed(finish.colour, finish.brightness);
    return {finish.flash > 0 ? mixed(colour, white, finish.flash) : colour,
            std::min(1 + radius / (110 * projector.canvas().pixelsPerUnit()), 1.8F)};
}

/// A face in the wire look: nearly black, with just enough of the sun on it to show its form.
Colour darkened(const Finish& finish, float cosine) {
    constexpr Colour night{2, 3, 9};
    return mixed(night, finish.colour,
                 0.025F + 0.02F * cosine + 0.075F * std::max(cosine, 0.F) + 0.3F * finish.flash);
}

/// Draws one mesh through one kind of tracer.
template <class Tracer>
class HullPainter {
public:
    HullPainter(const Projector& projector, const model::Mesh& mesh, const Placement& placement,
                const Finish& finish, float radius)
        : projector_{projector}, mesh_{mesh}, finish_{finish}, placement_{placement},
          eye_{-placement.position * placement.axes}, radius_{radius},
          detailed_{radius >= detailRadius}, pen_{penFor(projector, finish, radius)},
          tracer_{projector,
                  {{mesh.vertices.data(), detailed_ ? mesh.vertices.size() : mesh.hullVertices},
                   mesh.verticesInFours.data()},
                  placement} {
        if (detailed_ && tracer_.seesAny() && (mesh.hidesItself() || !mesh.lights.empty()) &&
            mesh.faces.size() <= Blinds::mostFaces)
            blinds_.emplace(mesh, eye_);
        if (const float crowded = 2 * crowding(mesh, radius); crowded > 1)
            pen_ = {dimmed(pen_.colour, std::max(1 / crowded, 0.4F)), 1, false};
        if (finish.opacity < 1) pen_.colour = faded(pen_.colour, 0.2F + 0.8F * finish.opacity);
    }

    void paint(const Options& options) const {
        if (tracer_.seesAny()) paintBody(options);
        for (const model::Light& light : mesh_.lights)
            if (!blinds_ || !blinds_->hide(light.centre)) drawLight(projector_, light, placement_);
    }

private:
    void paintBody(const Options& options) const {
        // A boom that cannot be cut to what is in sight goes under the faces.
        if (!blinds_) tracer_.edges(std::span{mesh_.lines}, pen_, always);
        // With too many faces for blinds, filling them is what hides the lines behind.
        const bool tangled = detailed_ && !blinds_ && !mesh_.convex;
        if (options.look == Look::Solid)
            solidFaces(options.outlines);
        else if ((options.occlusion && radius_ >= sketchRadius) || finish_.covers || tangled)
            darkFaces();
        else
            wireframe();
        if (blinds_)
            for (const model::Line& line : mesh_.lines)
                traceInSight(line.from, line.to, pen_);
    }

    [[nodiscard]] Pen detailPen() const {
        return {dimmed(pen_.colour, 0.72F), pen_.width * 0.75F, false};
    }
    /// For an edge inside the outline, which is fainter so that the outline is what is read.
    [[nodiscard]] Pen creasePen() const {
        return {dimmed(pen_.colour, 0.62F), pen_.width * 0.62F, false};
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
        if (radius_ < sketchRadius) {
            return tracer_.edges(edges.first(mesh_.hullEdges), pen_,
                                 [&seen](const model::Edge& edge) {
                                     return seen[edge.faces[0]] != seen[edge.faces[1]];
                                 });
        }
        if (detailed_) {
            for (const model::Decal& decal : mesh_.decals)
                if (decal.paint.glows && seen[decal.face] != 0 && !hidden(decal)) wireGlow(decal);
            if (blinds_ && mesh_.hidesItself()) return edgesInSight(seen);
            tracer_.edges(edges.subspan(mesh_.hullEdges), detailPen(), shows);
        }
        tracer_.edges(edges.first(mesh_.hullEdges), pen_, shows);
    }

    [[gnu::noinline]] void edgesInSight(const FacesSeen& seen) const {
        const std::array pens{creasePen(), pen_, detailPen()};
        // Backwards, so that the hull's edges go over the decals'.
        for (std::size_t i = mesh_.edges.size(); i-- > 0;) {
            const model::Edge& edge = mesh_.edges[i];
            const auto [one, other] = edge.faces;
            if ((seen[one] | seen[other]) == 0) continue;
            const bool onOutline = one == other || seen[one] != seen[other];
            traceInSight(edge.from, edge.to, pens[i >= mesh_.hullEdges ? 2 : onOutline ? 1 : 0]);
        }
    }

    void traceInSight(model::Index start, model::Index end, const Pen& pen) const {
        const glm::vec3& from = mesh_.vertices[start];
        const glm::vec3& to = mesh_.vertices[end];
        const auto at = [&](float share) {
            return placement_.position + placement_.axes * glm::mix(from, to, share);
        };
        for (const Segment& segment : blinds_->inSight(from, to))
            projector_.line(at(segment.from), at(segment.to), pen);
    }

    /// A decal is small, so it is shown or hidden whole, by its middle.
    [[nodiscard]] bool hidden(const model::Decal& decal) const {
        return blinds_ && blinds_->hide(mesh_.middleOf(decal));
    }

    [[gnu::noinline]] void wireGlow(const model::Decal& decal) const {
        // It thins from close by, or a lit harbour mouth would look like a wall.
        const auto corners = mesh_.cornersOf(decal);
        const float side = glm::distance(mesh_.vertices[corners[0]], mesh_.vertices[corners[1]]);
        const float thinning = std::clamp(
            glm::length(eye_) / std::min(mesh_.radius, side * 15) / 2 - 0.25F, 0.15F, 1.F);
        fill(decal, faded(burning(decal.paint), (0.3F + 0.7F * finish_.thrust) * thinning));
    }

    void fill(const model::Polygon& polygon, Colour colour) const {
        tracer_.fill(mesh_.cornersOf(polygon),
                     finish_.opacity < 1 ? faded(colour, finish_.opacity) : colour);
    }

    [[gnu::noinline]] void outline(const model::Polygon& polygon, const Pen& pen) const {
        const auto corners = mesh_.cornersOf(polygon);
        const std::size_t sides = corners.size() == 2 ? 1 : corners.size();
        for (std::size_t i = 0; i < sides; ++i)
            if (mesh_.startsEdge[polygon.first + i] != 0)
                tracer_.line(corners[i], corners[i + 1 == corners.size() ? 0 : i + 1], pen);
    }

    /// Empty at a distance. Decals follow their own face at once, so they can never flicker.
    [[nodiscard]] std::span<const model::Decal> decalsOn(model::Index face) const {
        if (!detailed_ || mesh_.decals.empty()) return {};
        const auto range = std::ranges::equal_range(mesh_.decals, face, {}, &model::Decal::face);
        return {range.begin(), range.end()};
    }

    void solidFaces(bool outlines) const {
        std::array<model::Index, model::maxFaces> room;
        const glm::vec3 light = finish_.light * placement_.axes;
        const Pen seam{dimmed(mixed(pen_.colour, white, 0.2F), 0.8F), pen_.width * 0.55F, false};
        const bool roomy = crowding(mesh_, radius_) <= 0.4F; // Seams would hide the paint.
        for (const model::Index face : model::paintingOrder(mesh_, eye_, room)) {
            solidFace(face, glm::dot(mesh_.planes[face].normal, light));
            if (outlines && roomy) outline(mesh_.faces[face], seam);
        }
    }

    /// Each face covers the edges behind it. Where their order is unsure, blinds do that instead.
    [[gnu::flatten]] void darkFaces() const {
        std::array<model::Index, model::maxFaces> room;
        FacesSeen seen;
        findFacesSeen(mesh_, eye_, seen);
        if (!detailed_) return smallDarkFaces(model::paintingOrder(mesh_, eye_, room), seen);
        const bool byBlinds = mesh_.tangled && blinds_;
        const glm::vec3 light = finish_.light * placement_.axes;
        const Pen crease = creasePen();
        for (const model::Index face : model::paintingOrder(mesh_, eye_, room)) {
            fill(mesh_.faces[face], darkened(finish_, glm::dot(mesh_.planes[face].normal, light)));
            for (const model::Decal& decal : decalsOn(face)) {
                if (decal.paint.glows) wireGlow(decal);
                if (!byBlinds) outline(decal, detailPen());
            }
            if (!byBlinds) finishEdges(face, seen, crease);
        }
        if (byBlinds) edgesInSight(seen);
    }

    /// Shading and creases would not show, so it has one colour and only its outlines.
    void smallDarkFaces(std::span<const model::Index> order, const FacesSeen& seen) const {
        const Colour dark = faded(darkened(finish_, 0), finish_.opacity);
        const model::Index* const beyond = mesh_.beyond.data();
        const std::uint8_t* const startsEdge = mesh_.startsEdge.data();
        tracer_.inOneStyle(2 * mesh_.corners.size(), dark, pen_, [&](auto fillFace, auto drawLine) {
            for (const model::Index face : order) {
                const auto corners = mesh_.cornersOf(mesh_.faces[face]);
                std::size_t side = mesh_.faces[face].first;
                fillFace(corners);
                for (std::size_t i = 1; i <= corners.size(); ++i, ++side)
                    if ((seen[beyond[side]] == 0 || beyond[side] == face) && startsEdge[side] != 0)
                        drawLine(corners[i - 1], corners[i == corners.size() ? 0 : i]);
            }
        });
    }

    /// An edge is drawn once, with the later of its faces, so this marks a face as painted.
    void finishEdges(model::Index face, FacesSeen& seen, const Pen& crease) const {
        constexpr std::int32_t painted = 1;
        const model::Polygon& polygon = mesh_.faces[face];
        const auto corners = mesh_.cornersOf(polygon);
        seen[face] = 0; // A side that is its own `beyond` is taken for outline.
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::int32_t beyond = seen[mesh_.beyond[polygon.first + i]];
            if (beyond < 0 || mesh_.startsEdge[polygon.first + i] == 0) continue;
            tracer_.line(corners[i], corners[i + 1 == corners.size() ? 0 : i + 1],
                         beyond == painted ? crease : pen_);
        }
        seen[face] = painted;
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
        fill(polygon, shaded(polygon.paint, cosine, finish_.tint));
        for (const model::Decal& decal : decalsOn(face)) {
            const Colour colour = shaded(decal.paint, cosine, 0);
            if (decal.count == 2 || decal.paint.glows)
                outline(decal, {colour, pen_.width * 0.8F, decal.paint.glows});
            fill(decal, colour);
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
    std::optional<Blinds> blinds_;
};

template <class Tracer>
[[gnu::flatten]] void drawSketch(const Projector& projector, const model::Mesh& mesh,
                                 const Placement& placement, const Finish& finish, float radius) {
    const model::Sketch& sketch = mesh.sketch;
    Tracer{projector, {sketch.vertices, sketch.verticesInFours.data()}, placement}.edges(
        std::span{sketch.strokes}, penFor(projector, finish, radius), always);
    if (!mesh.lights.empty()) drawLight(projector, mesh.lights.front(), placement);
}

template <class Tracer>
void drawThrough(const Projector& projector, const model::Mesh& mesh, const Placement& placement,
                 const Finish& finish, const Options& options) {
    const float radius =
        mesh.radius * projector.lens().focalLength() / std::max(placement.position.z, mesh.radius);
    if (radius < sketchRadius && mesh.hidesItself() && options.look == Look::Wire && !finish.covers)
        drawSketch<Tracer>(projector, mesh, placement, finish, radius);
    else
        HullPainter<Tracer>{projector, mesh, placement, finish, radius}.paint(options);
}

} // namespace

Colour lit(const glm::vec3& paint, float cosine, float brightness) {
    // A little light reaches round the back, so that faces in shadow still differ.
    const float light = ambientLight + 0.16F * cosine + 0.42F * std::max(cosine, 0.F);
    return colourOfPaint(paint * (light * brightness));
}

void drawMesh(const Projector& projector, const model::Mesh& mesh, const Placement& placement,
              const Finish& finish, const Options& options) {
    if (projector.seesAllOf(placement.position, mesh.radius))
        drawThrough<WholeTracer>(projector, mesh, placement, finish, options);
    else
        drawThrough<ClippingTracer>(projector, mesh, placement, finish, options);
}

} // namespace twinwake::render
