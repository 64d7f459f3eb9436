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

[[gnu::always_inline]] inline void addFan(Shapes& shapes, std::span<const model::Index> corners,
                                          Colour colour, auto pixelOf) {
    for (std::size_t i = 2; i < corners.size(); ++i)
        setTriangle(shapes.emplace_back(), colour, pixelOf(corners[0]), pixelOf(corners[i - 1]),
                    pixelOf(corners[i]));
}

/// A placement with the lens folded into it, so that a pixel is three sums and two divisions.
struct Folded {
    Folded(const Lens& lens, const Placement& placement)
        : origin{fold(lens, placement.position)}, side{fold(lens, placement.axes[0])},
          roof{fold(lens, placement.axes[1])}, nose{fold(lens, placement.axes[2])} {}

    static glm::vec3 fold(const Lens& lens, const glm::vec3& v) {
        return {lens.centre().x * v.z + lens.focalLength() * v.x,
                lens.centre().y * v.z - lens.focalLength() * v.y, v.z};
    }
    /// Of one vertex in four. The last part is its depth, by which the others are to be divided.
    [[nodiscard]] float sum(int part, const model::Four& v, std::size_t i) const {
        return origin[part] + side[part] * v.x[i] + roof[part] * v.y[i] + nose[part] * v.z[i];
    }

    glm::vec3 origin, side, roof, nose;
};

// Two ways to get from a mesh's vertex numbers to shapes. Nearly every ship is wholly in view or
// wholly out of it, so the usual way pays nothing for clipping.

/// For a mesh that lies well inside the frustum: its vertices go straight to pixels, four at a
/// time.
class WholeTracer {
public:
    [[gnu::flatten]] WholeTracer(const Projector& projector, Vertices vertices,
                                 const Placement& placement)
        : shapes_{projector.canvas().shapes()}, scale_{projector.canvas().pixelsPerUnit()} {
        const Folded lens{projector.lens(), placement};
        const model::Four* next = vertices.inFours;
        for (Point* out = pixels_.data(); out < pixels_.data() + vertices.each.size(); out += 4) {
            const model::Four& v = *next++;
            std::array<Point, 4> four; // Apart from `out`, so that it cannot overlap the mesh.
            for (std::size_t i = 0; i < 4; ++i) {
                const float depth = lens.sum(2, v, i);
                four[i].x = lens.sum(0, v, i) / depth;
                four[i].y = lens.sum(1, v, i) / depth;
            }
            std::memcpy(out, four.data(), sizeof four);
        }
    }

    [[nodiscard]] static bool seesAny() { return true; }

    void line(model::Index from, model::Index to, const Pen& pen) const {
        append(shapes_, {Shape::Kind::Line, pen.glows, pen.colour, widthOf(pen), pixels_[from],
                         pixels_[to]});
    }

    template <class Edge, class Test>
    void edges(std::span<const Edge> list, Pen pen, Test shows) const {
        const std::size_t first = shapes_.size();
        shapes_.resize(first + list.size());
        Shape* next = shapes_.data() + first;
        const Shape stroke{Shape::Kind::Line, pen.glows, pen.colour, widthOf(pen)};
#pragma GCC unroll 4
        for (const Edge& edge : list) {
            if (!shows(edge)) continue;
            std::memcpy(next, &stroke, sizeof stroke); // Whole, and not member by member.
            next->a = pixels_[edge.from];
            next++->b = pixels_[edge.to];
        }
        shapes_.erase(shapes_.begin() + (next - shapes_.data()), shapes_.end());
    }

    void fill(std::span<const model::Index> corners, Colour colour) const {
        addFan(shapes_, corners, colour, [this](model::Index corner) { return pixels_[corner]; });
    }

    /// Calls `trace(fill)`, which may add up to `most` triangles.
    void inColours(std::size_t most, auto trace) const {
        const std::size_t first = shapes_.size();
        shapes_.resize(first + most);
        Shape* next = shapes_.data() + first;
        trace([&](std::span<const model::Index> corners, Colour colour) {
            const Point hub = pixels_[corners[0]];
            for (std::size_t i = 2; i < corners.size(); ++i)
                setTriangle(*next++, colour, hub, pixels_[corners[i - 1]], pixels_[corners[i]]);
        });
        shapes_.erase(shapes_.begin() + (next - shapes_.data()), shapes_.end());
    }

    /// Calls `trace(fill, line)`, which may add up to `most` shapes in one colour and one pen.
    void inOneStyle(std::size_t most, Colour colour, const Pen& pen, auto trace) const {
        const std::size_t first = shapes_.size();
        shapes_.resize(first + most);
        Shape* next = shapes_.data() + first;
        const Shape triangle{Shape::Kind::Triangle, false, colour};
        const Shape stroke{Shape::Kind::Line, pen.glows, pen.colour, widthOf(pen)};
        const auto add = [&](const Shape& like, model::Index a, model::Index b) {
            std::memcpy(next, &like, sizeof like);
            next->a = pixels_[a];
            next->b = pixels_[b];
            return next++;
        };
        trace(
            [&](std::span<const model::Index> corners) {
                for (std::size_t i = 2; i < corners.size(); ++i)
                    add(triangle, corners[0], corners[i - 1])->c = pixels_[corners[i]];
            },
            [&](model::Index from, model::Index to) { add(stroke, from, to); });
        shapes_.erase(shapes_.begin() + (next - shapes_.data()), shapes_.end());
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
        : projector_{projector}, vertices_{vertices.each}, placement_{placement} {
        const Folded lens{projector.lens(), placement};
        const Point centre = projector.lens().centre();
        const Point half = projector.lens().spread() * projector.lens().focalLength();
        const Point safe = projector.safeSpread() * projector.lens().focalLength();
        const float nearPlane = projector.nearPlane();
        for (std::size_t first = 0; first < vertices.each.size(); first += 4) {
            const model::Four& v = vertices.inFours[first / 4];
            std::array<Point, 4> four;
            std::array<unsigned, 4> sides;
            for (std::size_t i = 0; i < 4; ++i) {
                const float depth = lens.sum(2, v, i);
                const float x = lens.sum(0, v, i);
                const float y = lens.sum(1, v, i);
                const float right = x - centre.x * depth;
                const float up = centre.y * depth - y;
                four[i].x = x / depth;
                four[i].y = y / depth;
                sides[i] = bit(depth < nearPlane, 1) | bit(right > half.x * depth, 2) |
                           bit(right < -half.x * depth, 4) | bit(up > half.y * depth, 8) |
                           bit(up < -half.y * depth, 16) |
                           bit(std::abs(right) > safe.x * depth, Projector::closeToEdge) |
                           bit(std::abs(up) > safe.y * depth, Projector::closeToEdge);
            }
            std::memcpy(&pixels_[first], four.data(), sizeof four);
            std::memcpy(&beyond_[first], sides.data(), sizeof sides);
        }
    }

    [[nodiscard]] bool seesAny() const {
        unsigned all = ~0U;
        for (std::size_t i = 0; i < vertices_.size() && Projector::outOfView(all); ++i)
            all &= beyond_[i];
        return !Projector::outOfView(all);
    }

    void line(model::Index from, model::Index to, const Pen& pen) const {
        if ((beyond_[from] | beyond_[to]) == 0)
            projector_.line(Projector::Plot{{}, pixels_[from], 0}, {{}, pixels_[to], 0}, pen);
        else if (!Projector::outOfView(beyond_[from] & beyond_[to]))
            projector_.cutLine(seen(from), seen(to), pen);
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
            any |= beyond_[corner];
            all &= beyond_[corner];
        }
        if (Projector::outOfView(all)) return;
        if (any == 0)
            return addFan(projector_.canvas().shapes(), corners, colour,
                          [this](model::Index corner) { return pixels_[corner]; });
        std::array<glm::vec3, maxCorners> polygon;
        const std::size_t count = std::min(corners.size(), polygon.size());
        for (std::size_t i = 0; i < count; ++i)
            polygon[i] = seen(corners[i]);
        projector_.fill({polygon.data(), count}, colour);
    }

    void inColours(std::size_t /*most*/, auto trace) const {
        trace([&](std::span<const model::Index> corners, Colour colour) { fill(corners, colour); });
    }

    void inOneStyle(std::size_t /*most*/, Colour colour, const Pen& pen, auto trace) const {
        trace([&](std::span<const model::Index> corners) { fill(corners, colour); },
              [&](model::Index from, model::Index to) { line(from, to, pen); });
    }

private:
    /// Without a branch, so that four vertices are tested at once.
    static unsigned bit(bool set, unsigned value) {
        return (0U - static_cast<unsigned>(set)) & value;
    }
    [[nodiscard]] glm::vec3 seen(model::Index vertex) const {
        return placement_.position + placement_.axes * vertices_[vertex];
    }

    const Projector& projector_;
    std::span<const glm::vec3> vertices_;
    const Placement& placement_;
    std::array<Point, model::maxVertices> pixels_;
    std::array<unsigned, model::maxVertices> beyond_; ///< As in a Plot.
};

} // namespace twinwake::render
