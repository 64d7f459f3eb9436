#pragma once

#include "twinwake/model/mesh.hpp"
#include "twinwake/render/projector.hpp"

#include <cstring>

namespace twinwake::render {

/// The same points twice, since each tracer has its own use for them.
struct Vertices {
    std::span<const glm::vec3> each;
    const model::Four* inFours{};
};

void addFan(Shapes& shapes, std::span<const model::Index> corners, Colour colour, auto pixelOf) {
    for (std::size_t i = 2; i < corners.size(); ++i)
        append(shapes, {Shape::Kind::Triangle, false, colour, 0, pixelOf(corners[0]),
                        pixelOf(corners[i - 1]), pixelOf(corners[i])});
}

// Two ways to get from a mesh's vertex numbers to shapes. Nearly every ship is wholly in view or
// wholly out of it, so the usual way pays nothing for clipping.

/// For a mesh that lies well inside the frustum: its vertices go straight to pixels, four at a
/// time.
class WholeTracer {
public:
    WholeTracer(const Projector& projector, Vertices vertices, const Placement& placement)
        : shapes_{projector.canvas().shapes()}, scale_{projector.canvas().pixelsPerUnit()} {
        const Point centre = projector.lens().centre();
        const float focal = projector.lens().focalLength();
        // With the lens folded into the placement, a pixel is three sums and two divisions.
        const auto folded = [&](const glm::vec3& v) {
            return glm::vec3{centre.x * v.z + focal * v.x, centre.y * v.z - focal * v.y, v.z};
        };
        const glm::vec3 origin = folded(placement.position);
        const glm::vec3 side = folded(placement.axes[0]);
        const glm::vec3 roof = folded(placement.axes[1]);
        const glm::vec3 nose = folded(placement.axes[2]);
        const model::Four* next = vertices.inFours;
        for (Point* out = pixels_.data(); out < pixels_.data() + vertices.each.size(); out += 4) {
            const model::Four& v = *next++;
            std::array<Point, 4> four; // Apart from `out`, so that it cannot overlap the mesh.
            for (std::size_t i = 0; i < 4; ++i) {
                const float depth = origin.z + side.z * v.x[i] + roof.z * v.y[i] + nose.z * v.z[i];
                four[i].x =
                    (origin.x + side.x * v.x[i] + roof.x * v.y[i] + nose.x * v.z[i]) / depth;
                four[i].y =
                    (origin.y + side.y * v.x[i] + roof.y * v.y[i] + nose.y * v.z[i]) / depth;
            }
            std::memcpy(out, four.data(), sizeof four);
        }
    }

    void line(model::Index from, model::Index to, const Pen& pen) const {
        append(shapes_, {Shape::Kind::Line, pen.glows, pen.colour, widthOf(pen), pixels_[from],
                         pixels_[to]});
    }

    template <class Edge, class Test>
    void edges(std::span<const Edge> list, Pen pen, Test shows) const {
        const std::size_t first = shapes_.size();
        shapes_.resize(first + list.size());
        Shape* next = shapes_.data() + first;
        const float width = widthOf(pen);
#pragma GCC unroll 4
        for (const Edge& edge : list) {
            if (!shows(edge)) continue;
            *next++ = {Shape::Kind::Line,  pen.glows,       pen.colour, width,
                       pixels_[edge.from], pixels_[edge.to]};
        }
        shapes_.erase(shapes_.begin() + (next - shapes_.data()), shapes_.end());
    }

    void fill(std::span<const model::Index> corners, Colour colour) const {
        addFan(shapes_, corners, colour, [this](model::Index corner) { return pixels_[corner]; });
    }

private:
    [[nodiscard]] float widthOf(const Pen& pen) const { return std::max(pen.width * scale_, 1.F); }

    Shapes& shapes_;
    float scale_;
    std::array<Point, model::maxVertices> pixels_;
};

/// For a mesh that crosses the edge of the view or the near plane.
class ClippingTracer {
public:
    [[gnu::flatten]] ClippingTracer(const Projector& projector, Vertices vertices,
                                    const Placement& placement)
        : projector_{projector} {
        for (std::size_t i = 0; i < vertices.each.size(); ++i)
            seen_[i] = projector.plot(placement.position + placement.axes * vertices.each[i]);
    }

    void line(model::Index from, model::Index to, const Pen& pen) const {
        projector_.line(seen_[from], seen_[to], pen);
    }

    template <class Edge, class Test>
    void edges(std::span<const Edge> list, Pen pen, Test shows) const {
        for (const Edge& edge : list)
            if (shows(edge)) line(edge.from, edge.to, pen);
    }

    void fill(std::span<const model::Index> corners, Colour colour) const {
        unsigned any = 0;
        unsigned all = ~0U;
        for (const model::Index corner : corners) {
            any |= seen_[corner].beyond;
            all &= seen_[corner].beyond;
        }
        if (Projector::outOfView(all)) return;
        if (any == 0)
            return addFan(projector_.canvas().shapes(), corners, colour,
                          [this](model::Index corner) { return seen_[corner].pixel; });
        std::array<glm::vec3, maxCorners> polygon;
        const std::size_t count = std::min(corners.size(), polygon.size());
        for (std::size_t i = 0; i < count; ++i)
            polygon[i] = seen_[corners[i]].place;
        projector_.fill({polygon.data(), count}, colour);
    }

private:
    const Projector& projector_;
    std::array<Projector::Plot, model::maxVertices> seen_;
};

} // namespace twinwake::render
