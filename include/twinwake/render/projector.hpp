#pragma once

#include "twinwake/render/camera.hpp"
#include "twinwake/render/canvas.hpp"

namespace twinwake::render {

/// Draws lines, polygons and points that are given in a viewer's frame, cut to the frustum and
/// the near plane. Pens and sizes on the screen are in the units of the canvas that it was given.
class Projector {
public:
    Projector(const Canvas& canvas, const Rect& viewport, int fieldOfView, float nearPlane = 1);
    /// `lens` is in pixels, and must cover `viewport`.
    Projector(const Canvas& canvas, const Rect& viewport, const Lens& lens, float nearPlane = 1);

    [[nodiscard]] const Canvas& canvas() const { return canvas_; }
    [[nodiscard]] const Lens& lens() const { return lens_; }

    /// Where a point in front of the viewer falls, and how large a length there looks, in units.
    [[nodiscard]] Point project(const glm::vec3& p) const {
        return lens_.project(p) / canvas_.pixelsPerUnit();
    }
    [[nodiscard]] float apparentSize(float length, float depth) const {
        return length * lens_.focalLength() / (depth * canvas_.pixelsPerUnit());
    }
    [[nodiscard]] bool sees(const glm::vec3& p) const {
        return p.z >= nearPlane_ && lens_.clearance(p) >= 0;
    }
    /// Whether a sphere, and a stroke round it, can be drawn with no clipping at all.
    [[nodiscard]] bool seesAllOf(const glm::vec3& centre, float radius) const {
        return centre.z - radius >= nearPlane_ &&
               lens_.clearance(centre) >= radius + margin_ * (centre.z + radius);
    }

    void line(const glm::vec3& from, const glm::vec3& to, const Pen& pen) const;
    void strand(const glm::vec3& from, const glm::vec3& to, const Pen& pen, Colour last) const;
    /// Flat and convex.
    void fill(std::span<const glm::vec3> corners, Colour colour) const;
    void shade(std::span<const Tinted<glm::vec3>> corners, bool glows = false) const;
    /// `radius` is a length in space, not on the screen.
    void halo(const glm::vec3& centre, float radius, Colour colour) const;
    void dot(const glm::vec3& centre, float radius, Colour colour, bool glows = false) const;

    /// No pen that is used without clipping may be wider than this.
    static constexpr float widestPen = 3;

private:
    [[nodiscard]] bool wellInside(const glm::vec3& p) const {
        const Point edge = (lens_.spread() - margin_) * p.z;
        return p.z >= nearPlane_ && std::abs(p.x) <= edge.x && std::abs(p.y) <= edge.y;
    }

    Canvas canvas_;
    Lens lens_;
    float nearPlane_;
    float margin_{}; ///< Kept clear inside the frustum, per unit of depth.
};

} // namespace twinwake::render
