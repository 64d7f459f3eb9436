#pragma once

#include "elite/model/mesh.hpp"
#include "elite/render/projector.hpp"

namespace elite::render {

// Two ways to get from a mesh's vertex numbers to shapes. Nearly every ship is wholly in view or
// wholly out of it, so the usual way pays nothing for clipping.

/// For a mesh that lies well inside the frustum: each vertex goes to its pixel in one step.
class WholeTracer {
public:
    WholeTracer(const Projector& projector, std::span<const glm::vec3> vertices,
                const Placement& placement)
        : shapes_{projector.canvas().shapes()}, scale_{projector.canvas().pixelsPerUnit()} {
        // The lens is folded into the placement, leaving one matrix and one division a vertex.
        const Point centre = projector.lens().centre();
        const float focal = projector.lens().focalLength();
        const auto folded = [&](const glm::vec3& v) {
            return glm::vec4{centre.x * v.z + focal * v.x, centre.y * v.z - focal * v.y, v.z, v.z};
        };
        const glm::vec4 side = folded(placement.axes[0]);
        const glm::vec4 roof = folded(placement.axes[1]);
        const glm::vec4 nose = folded(placement.axes[2]);
        const glm::vec4 origin = folded(placement.position);
        glm::vec4* out = scaled_.data();
        for (const glm::vec3& v : vertices)
            *out++ = origin + side * v.x + roof * v.y + nose * v.z;
        for (std::size_t i = 0; i < vertices.size(); ++i)
            pixels_[i] = Point{scaled_[i].x, scaled_[i].y} / Point{scaled_[i].z, scaled_[i].w};
    }

    using Stroke = Shape;
    [[nodiscard]] Stroke strokeOf(const Pen& pen) const {
        return {Shape::Kind::Line, pen.glows, pen.colour, std::max(pen.width * scale_, 1.F)};
    }

    void line(model::Index from, model::Index to, const Stroke& stroke) const {
        Shape& shape = shapes_.emplace_back(stroke);
        shape.a = pixels_[from];
        shape.b = pixels_[to];
    }

    void fill(std::span<const model::Index> corners, Colour colour) const {
        for (std::size_t i = 2; i < corners.size(); ++i)
            shapes_.push_back({Shape::Kind::Triangle, false, colour, 0, pixels_[corners[0]],
                               pixels_[corners[i - 1]], pixels_[corners[i]]});
    }

private:
    std::vector<Shape>& shapes_;
    float scale_;
    std::array<glm::vec4, model::maxVertices> scaled_;
    std::array<Point, model::maxVertices> pixels_;
};

/// For a mesh that crosses the edge of the view or the near plane.
class ClippingTracer {
public:
    ClippingTracer(const Projector& projector, std::span<const glm::vec3> vertices,
                   const Placement& placement)
        : projector_{projector} {
        for (std::size_t i = 0; i < vertices.size(); ++i)
            seen_[i] = placement.position + placement.axes * vertices[i];
    }

    using Stroke = Pen;
    [[nodiscard]] static Stroke strokeOf(const Pen& pen) { return pen; }

    void line(model::Index from, model::Index to, const Stroke& stroke) const {
        projector_.line(seen_[from], seen_[to], stroke);
    }

    void fill(std::span<const model::Index> corners, Colour colour) const {
        std::array<glm::vec3, maxCorners> polygon;
        const std::size_t count = std::min(corners.size(), polygon.size());
        for (std::size_t i = 0; i < count; ++i)
            polygon[i] = seen_[corners[i]];
        projector_.fill({polygon.data(), count}, colour);
    }

private:
    const Projector& projector_;
    std::array<glm::vec3, model::maxVertices> seen_;
};

} // namespace elite::render
