#pragma once

#include "twinwake/render/projector.hpp"
#include "twinwake/render/sky.hpp"

namespace twinwake::render {

/// A planet or sun as one viewer sees it, in true perspective however close it is.
///
/// It has a frame of its own, whose z points from the viewer to its centre, and a point on its
/// surface is a unit normal in that frame.
class Globe {
public:
    Globe(const Projector& projector, const Stance& viewer, const Body& body);

    /// Whether any of it is in view, out to `reach` times its radius.
    [[nodiscard]] bool inView(float reach) const;
    /// The sine of its angular radius.
    [[nodiscard]] float size() const { return sine_; }
    /// Roughly, in the canvas's units.
    [[nodiscard]] float apparentRadius() const { return apparentRadius_; }
    /// How far off its horizon is: whatever is further can be hidden by it.
    [[nodiscard]] float horizonDistance() const { return horizonDistance_; }
    /// How many straight pieces make its outline look round.
    [[nodiscard]] int sides() const { return sides_; }

    /// A direction in the viewer's frame, turned into the globe's.
    [[nodiscard]] glm::vec3 inOwnFrame(const glm::vec3& seen) const { return seen * frame_; }
    /// In the viewer's frame: a point of the surface, and one of the outline scaled by `reach`.
    [[nodiscard]] glm::vec3 surface(const glm::vec3& normal) const;
    [[nodiscard]] glm::vec3 rim(Point way, float reach = 1) const;

    void fill(Colour colour, float reach = 1) const;
    void outline(const Pen& pen) const;
    /// The part that is in sight of the circle whose normals have `dot(normal, axis) == height`.
    void circle(const glm::vec3& axis, float height, const Pen& pen) const;
    /// The part that is in sight of a short line between two points of the surface.
    void line(glm::vec3 from, glm::vec3 to, const Pen& pen) const;
    /// Fills the part in sight where `dot(normal, axis) >= height`, which must not be negative.
    void cap(const glm::vec3& axis, float height, Colour colour) const;

private:
    using Outline = std::array<glm::vec3, maxCorners>;
    [[nodiscard]] std::span<const glm::vec3> traceRim(Outline& room, float reach) const;

    const Projector& projector_;
    glm::mat3 frame_;
    glm::mat3 toViewer_;
    float sine_, cosine_;
    float apparentRadius_, horizonDistance_;
    int sides_;
};

} // namespace twinwake::render
