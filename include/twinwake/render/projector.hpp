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
    [[nodiscard]] float nearPlane() const { return nearPlane_; }
    /// The part of the lens's spread within which nothing needs clipping.
    [[nodiscard]] Point safeSpread() const { return safeSpread_; }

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

    /// A point made ready once for all the shapes that share it. Their pens may be no wider than
    /// `widestPen`.
    struct Plot {
        glm::vec3 place;
        Point pixel;     ///< Only if no bit is set below.
        unsigned beyond; ///< A bit for each side of the frustum, and one for being close to any.
    };
    [[nodiscard]] Plot plot(const glm::vec3& p) const {
        if (wellInside(p)) return {p, lens_.project(p), 0};
        return {p, {}, closeToEdge | sidesBeyond(p)};
    }
    /// A bit each for too near, right, left, above and below.
    [[nodiscard]] unsigned sidesBeyond(const glm::vec3& p) const {
        const Point edge = lens_.spread() * p.z;
        return (p.z < nearPlane_ ? 1U : 0) | (p.x > edge.x ? 2U : 0) | (p.x < -edge.x ? 4U : 0) |
               (p.y > edge.y ? 8U : 0) | (p.y < -edge.y ? 16U : 0);
    }
    void line(const Plot& from, const Plot& to, const Pen& pen) const {
        if ((from.beyond | to.beyond) == 0)
            addShape(
                {Shape::Kind::Line, pen.glows, pen.colour, widthOf(pen), from.pixel, to.pixel});
        else if (!outOfView(from.beyond & to.beyond))
            cutLine(from.place, to.place, pen);
    }
    void strand(const Plot& from, const Plot& to, const Pen& pen, Colour last) const {
        if ((from.beyond | to.beyond) == 0)
            addShape({Shape::Kind::Line,
                      pen.glows,
                      pen.colour,
                      widthOf(pen),
                      from.pixel,
                      to.pixel,
                      {},
                      std::array{last, last}});
        else if (!outOfView(from.beyond & to.beyond))
            strand(from.place, to.place, pen, last);
    }
    /// A sheet of light that fades from the edge `from` `to`, where it has these colours, to
    /// nothing at a hem beside it.
    void veil(const Plot& from, const Plot& to, const Plot& hemFrom, const Plot& hemTo,
              Colour first, Colour last) const;
    /// For a line that is known to cross an edge of the view.
    void cutLine(const glm::vec3& from, const glm::vec3& to, const Pen& pen) const;
    static constexpr unsigned closeToEdge = 32;
    /// Given the bits that all of a shape's corners have in common.
    [[nodiscard]] static bool outOfView(unsigned beyond) { return (beyond & ~closeToEdge) != 0; }

    /// No pen that is used without clipping may be wider than this.
    static constexpr float widestPen = 3;

private:
    void cutFill(std::span<const glm::vec3> corners, Colour colour) const;
    void addShape(const Shape& shape) const { append(canvas_.shapes(), shape); }
    [[nodiscard]] float widthOf(const Pen& pen) const {
        return std::max(pen.width * canvas_.pixelsPerUnit(), 1.F);
    }
    [[nodiscard]] bool wellInside(const glm::vec3& p) const {
        const Point edge = safeSpread_ * p.z;
        return p.z >= nearPlane_ && std::abs(p.x) <= edge.x && std::abs(p.y) <= edge.y;
    }

    Canvas canvas_;
    Lens lens_;
    float nearPlane_;
    float margin_{}; ///< Kept clear inside the frustum, per unit of depth.
    Point safeSpread_{};
};

} // namespace twinwake::render
