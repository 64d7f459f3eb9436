#include "sky/globe.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

/// From inside a sun it still fills only half the sky.
constexpr float largestSine = 0.9995F;

Vector offsetTo(const Body& body, const Stance& viewer) {
    return body.atInfinity ? body.position : body.position - viewer.position;
}

float distanceTo(const Body& body, const Stance& viewer) {
    return std::max(as<float>(length(offsetTo(body, viewer))), 1.F);
}

/// Perspective would draw a small, distant ball as an egg near the ends of a wide view. The frame's
/// y points at the middle of the view, so squeezing along it keeps the ball round.
glm::mat3 squeezed(glm::mat3 frame, float sine) {
    frame[1] *= std::lerp(std::max(frame[2].z, 0.45F), 1.F, glm::smoothstep(0.15F, 0.35F, sine));
    return frame;
}

} // namespace

Globe::Globe(const Projector& projector, const Stance& viewer, const Body& body)
    : projector_{projector},
      frame_{axesFacing(toGlm(directionOf(offsetTo(body, viewer))) * viewer.axes, {0, 0, 1})},
      sine_{std::min(as<float>(body.radius) / distanceTo(body, viewer), largestSine)},
      cosine_{std::sqrt(1 - sine_ * sine_)}, toViewer_{squeezed(frame_, sine_) * skyDistance},
      engraver_{projector, toViewer_},
      apparentRadius_{projector.apparentSize(sine_, cosine_ * std::max(frame_[2].z, 0.5F))},
      horizonDistance_{body.atInfinity ? std::numeric_limits<float>::max()
                                       : distanceTo(body, viewer) * cosine_},
      grain_{grainOf(projector)} {
    const float pixels = apparentRadius_ * projector.canvas().pixelsPerUnit();
    sides_ = 4 * std::clamp(static_cast<int>(1.25F * std::sqrt(pixels)), 4,
                            grain_ == Grain::Fine ? mostSides / 4 : 10);
}

glm::vec2 Globe::normalSeenAt(float out) const {
    // The sine rule, in the triangle of the viewer, the centre and the point.
    const float atViewer = out * std::asin(sine_);
    const float atCentre = std::asin(std::min(std::sin(atViewer) / sine_, 1.F)) - atViewer;
    return {std::sin(atCentre), -std::cos(atCentre)};
}

} // namespace twinwake::render
