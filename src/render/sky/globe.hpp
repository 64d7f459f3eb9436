#pragma once

#include "sky/engraving.hpp"
#include "twinwake/render/sky.hpp"

namespace twinwake::render {

/// A planet or sun as one viewer sees it, in true perspective however close it is.
///
/// It has a frame of its own, whose z points from the viewer to its centre. A point on its surface
/// is a unit normal in that frame, and is in sight if its z is below `-size()`.
class Globe {
public:
    Globe(const Projector& projector, const Stance& viewer, const Body& body);

    /// Whether any of it is in view, out to `reach` times its radius.
    [[nodiscard]] bool inView(float reach) const { return shows({}, reach); }
    /// Whether a ball is in view, given in the globe's frame and radii.
    [[nodiscard]] bool shows(const glm::vec3& centre, float radius) const {
        return projector_.lens().clearance(toViewer_ * surface(centre)) >
               -radius * sine_ * skyDistance;
    }
    /// The sine of its angular radius.
    [[nodiscard]] float size() const { return sine_; }
    /// Roughly, in the canvas's units.
    [[nodiscard]] float apparentRadius() const { return apparentRadius_; }
    /// How large one of its radii looks at a point of its surface, in the canvas's units.
    [[nodiscard]] float scaleAt(const glm::vec3& normal) const {
        return projector_.apparentSize(sine_, glm::length(surface(normal)));
    }
    /// How far off its horizon is: whatever is further can be hidden by it.
    [[nodiscard]] float horizonDistance() const { return horizonDistance_; }
    /// How many straight pieces make its outline look round.
    [[nodiscard]] int sides() const { return sides_; }
    [[nodiscard]] Grain grain() const { return grain_; }

    /// A direction in the viewer's frame, turned into the globe's.
    [[nodiscard]] glm::vec3 inOwnFrame(const glm::vec3& seen) const { return seen * frame_; }
    /// The normal that is seen `out` of the way from the middle of its disc to the edge.
    [[nodiscard]] glm::vec2 normalSeenAt(float out) const;

    // Places for a stitch: a point of the surface, and one of the outline scaled by `reach`.
    [[nodiscard]] glm::vec3 surface(const glm::vec3& normal) const {
        return {normal.x * sine_, normal.y * sine_, normal.z * sine_ + 1};
    }
    [[nodiscard]] glm::vec3 rim(Point way, float reach = 1) const {
        return {way * (sine_ * reach), cosine_};
    }

    [[nodiscard]] Needle needle(const Nib& nib = {}) const { return {engraver_, nib}; }
    /// A ribbon of `steps` all the way round. `stitchAt` is given unit vectors.
    [[gnu::flatten]] void encircle(int steps, const Nib& nib, const auto& stitchAt) const {
        Needle ribbon = needle(nib);
        const Point step = heading(2 * pi / static_cast<float>(steps));
        const Stitch first = stitchAt(Point{1, 0});
        ribbon.add(first);
        Point way = step;
        for (int i = 1; i < steps; ++i, way = turnedBy(way, step))
            ribbon.add(stitchAt(way));
        ribbon.add(first);
    }
    /// A soft light about a point, given in the globe's frame and radii.
    void glow(const glm::vec3& centre, float radius, Colour colour) const {
        projector_.halo(toViewer_ * surface(centre), radius * sine_ * skyDistance, colour);
    }

    static constexpr int mostSides = 128;

private:
    const Projector& projector_;
    glm::mat3 frame_;
    float sine_, cosine_;
    glm::mat3 toViewer_;
    Engraver engraver_;
    float apparentRadius_, horizonDistance_;
    Grain grain_;
    int sides_;
};

} // namespace twinwake::render
