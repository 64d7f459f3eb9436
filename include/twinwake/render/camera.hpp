#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/math/orientation.hpp"
#include "twinwake/render/rect.hpp"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <cmath>

namespace twinwake::render {

template <class Real = float, class Part>
[[nodiscard]] glm::vec<3, Real> toGlm(const Triple<Part>& v) {
    return {as<Real>(v.x), as<Real>(v.y), as<Real>(v.z)};
}

[[nodiscard]] Vector toVector(const glm::vec3& offset);

/// A pose made ready for drawing. The position stays in fixed point, so that two things close
/// together and far from the origin keep their exact offset.
template <class Real>
struct BasicStance {
    Vector position;
    glm::mat<3, 3, Real> axes{1}; ///< The columns are side, roof and nose.
};
using Stance = BasicStance<float>;

/// Where something is, and which way it faces, in a viewer's frame: x right, y up, z ahead.
template <class Real>
struct BasicPlacement {
    glm::vec<3, Real> position{};
    glm::mat<3, 3, Real> axes{1};
};
using Placement = BasicPlacement<float>;

template <class Real = float>
[[nodiscard]] BasicStance<Real> stanceOf(const Pose& pose) {
    const Orientation& frame = pose.orientation;
    return {pose.position,
            {toGlm<Real>(frame.side), toGlm<Real>(frame.roof), toGlm<Real>(frame.nose)}};
}

/// The view transform of a point: translate in integers, then multiply by the transposed rotation,
/// which is what a vector on the left of a GLM matrix does.
template <class Real>
[[nodiscard]] glm::vec<3, Real> place(const BasicStance<Real>& viewer, const Vector& position) {
    return toGlm<Real>(position - viewer.position) * viewer.axes;
}

/// The view transform of a whole object. The core's twin is `seenFrom`.
template <class Real>
[[nodiscard]] BasicPlacement<Real> place(const BasicStance<Real>& viewer,
                                         const BasicStance<Real>& object) {
    return {
        place(viewer, object.position),
        {object.axes[0] * viewer.axes, object.axes[1] * viewer.axes, object.axes[2] * viewer.axes}};
}

/// About a unit axis. About z, a positive angle carries x towards y.
[[nodiscard]] glm::mat3 rotation(const glm::vec3& axis, float angle);

/// The axes that point along `nose`, with the roof as near to `roughRoof` as it can be.
[[nodiscard]] glm::mat3 axesFacing(const glm::vec3& nose, const glm::vec3& roughRoof = {0, 1, 0});

/// Why something is drawn as it is, or not at all.
enum class Verdict : std::uint8_t { OnScreen, Dot, OffScreen, Behind, TooFar };
constexpr auto namesOf(Verdict) {
    return names("on screen", "dot", "off screen", "behind", "too far");
}

/// Perspective onto one viewport.
class Lens {
public:
    /// `fieldOfView` spans the shorter side. A letterbox gets less, though never under 40 degrees,
    /// so that its ends are not stretched out of recognition.
    Lens(const Rect& pixels, int fieldOfView);
    [[nodiscard]] static Lens withFocalLength(const Rect& pixels, float focalLength);

    [[nodiscard]] Point centre() const { return centre_; }
    [[nodiscard]] float focalLength() const { return focalLength_; }
    /// The tangents of half the view's width and height.
    [[nodiscard]] Point spread() const { return spread_; }

    /// The pixel for a point in front of the viewer.
    [[nodiscard]] Point project(const glm::vec3& p) const {
        return centre_ + Point{p.x, -p.y} * (focalLength_ / p.z);
    }

    /// How far inside the nearest side of the frustum a point is; negative if it is outside.
    [[nodiscard]] float clearance(const glm::vec3& p) const {
        return std::min((p.z * spread_.x - std::abs(p.x)) * cosines_.x,
                        (p.z * spread_.y - std::abs(p.y)) * cosines_.y);
    }

    /// For a bounding sphere. `dotDistance` is at a focal length of 256, and is scaled.
    [[nodiscard]] Verdict judge(const glm::vec3& centre, float radius, float dotDistance) const {
        constexpr float statedFocalLength = 256;
        constexpr float furthestSeen = 49'152;
        if (centre.z >= furthestSeen) return Verdict::TooFar;
        if (centre.z < -radius || clearance(centre) < -radius)
            return centre.z < 0 ? Verdict::Behind : Verdict::OffScreen;
        return centre.z * statedFocalLength >= dotDistance * focalLength_ ? Verdict::Dot
                                                                          : Verdict::OnScreen;
    }

private:
    Lens() = default;

    Point centre_{}, spread_{}, cosines_{};
    float focalLength_{};
};

} // namespace twinwake::render
