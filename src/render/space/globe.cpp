#include "space/globe.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

/// Every globe is drawn as if this far off, which keeps it clear of the near plane.
constexpr float globeDistance = 1e5F;
/// From inside a sun it still fills only half the sky.
constexpr float largestSine = 0.9995F;

float arcCosine(float value) {
    return std::acos(std::clamp(value, -1.F, 1.F));
}

} // namespace

Globe::Globe(const Projector& projector, const Stance& viewer, const Body& body)
    : projector_{projector} {
    const Vector offset = body.atInfinity ? body.position : body.position - viewer.position;
    const float distance = std::max(as<float>(length(offset)), 1.F);
    const glm::vec3 way = toGlm(directionOf(offset)) * viewer.axes;
    sine_ = std::min(as<float>(body.radius) / distance, largestSine);
    cosine_ = std::sqrt(1 - sine_ * sine_);
    horizonDistance_ = body.atInfinity ? std::numeric_limits<float>::max() : distance * cosine_;
    apparentRadius_ = projector.apparentSize(sine_, cosine_ * std::max(way.z, 0.5F));
    const float pixels = apparentRadius_ * projector.canvas().pixelsPerUnit();
    sides_ = std::clamp(static_cast<int>(6 * std::sqrt(pixels)), 12, 160);

    // Perspective would draw a small, distant ball as an egg near the ends of a wide view. The
    // frame's y points at the middle of the view, so squeezing along it keeps the ball round.
    frame_ = axesFacing(way, {0, 0, 1});
    toViewer_ = frame_ * globeDistance;
    toViewer_[1] *= std::lerp(std::max(way.z, 0.45F), 1.F, glm::smoothstep(0.15F, 0.35F, sine_));
}

bool Globe::inView(float reach) const {
    return projector_.lens().clearance(frame_[2]) > -sine_ * reach;
}

glm::vec3 Globe::surface(const glm::vec3& normal) const {
    return toViewer_ * (normal * sine_ + glm::vec3{0, 0, 1});
}

glm::vec3 Globe::rim(Point way, float reach) const {
    return toViewer_ * glm::vec3{way * (sine_ * reach), cosine_};
}

std::span<const glm::vec3> Globe::traceRim(Outline& room, float reach) const {
    const Point step = heading(2 * pi / static_cast<float>(sides_));
    Point way{1, 0};
    for (int i = 0; i < sides_; ++i) {
        room[i] = rim(way, reach);
        way = {way.x * step.x - way.y * step.y, way.x * step.y + way.y * step.x};
    }
    return std::span{room}.first(sides_);
}

void Globe::fill(Colour colour, float reach) const {
    Outline room;
    projector_.fill(traceRim(room, reach), colour);
}

void Globe::outline(const Pen& pen) const {
    Outline room;
    const auto corners = traceRim(room, 1);
    for (std::size_t i = 0; i < corners.size(); ++i)
        projector_.line(corners[i], corners[(i + 1) % corners.size()], pen);
}

void Globe::circle(const glm::vec3& axis, float height, const Pen& pen) const {
    // A normal is in sight when its z is below -sine. The roof of these axes leans towards the
    // viewer, so the arc in sight is centred on it.
    const glm::mat3 axes = axesFacing(axis, {0, 0, -1});
    const float radius = std::sqrt(1 - height * height);
    const float lean = std::max(-axes[1].z * radius, 1e-6F);
    const float half = arcCosine((sine_ + height * axis.z) / lean);
    if (half <= 0) return;

    const auto at = [&](float angle) {
        const Point way = heading(angle) * radius;
        return surface(axis * height + axes[1] * way.x + axes[0] * way.y);
    };
    const int pieces =
        std::max(static_cast<int>(static_cast<float>(sides_) * half / pi), sides_ / 4);
    glm::vec3 last = at(-half);
    for (int i = 1; i <= pieces; ++i) {
        const glm::vec3 next =
            at(half * (2 * static_cast<float>(i) / static_cast<float>(pieces) - 1));
        projector_.line(last, next, pen);
        last = next;
    }
}

void Globe::line(glm::vec3 from, glm::vec3 to, const Pen& pen) const {
    if (from.z > to.z) std::swap(from, to);
    if (from.z >= -sine_) return;
    if (to.z > -sine_) to = glm::mix(from, to, (-sine_ - from.z) / (to.z - from.z));
    projector_.line(surface(from), surface(to), pen);
}

void Globe::cap(const glm::vec3& axis, float height, Colour colour) const {
    // Cut into slices parallel to the plane of the axis and the line of sight. Along each, both
    // what is in sight and what is in the cap are ranges of longitude.
    const float sideways = std::hypot(axis.x, axis.y);
    const Point across = sideways > 1e-5F ? Point{axis.x, axis.y} / sideways : Point{1, 0};
    const float middle = std::atan2(sideways, -axis.z);
    const float tallest = std::min(cosine_, std::sqrt(1 - height * height));
    const int slices = sides_ / 2;

    std::array<glm::vec3, 4> strip{};
    bool wasEmpty = true;
    for (int slice = 0; slice <= slices; ++slice) {
        const float y =
            tallest * std::cos(pi * static_cast<float>(slice) / static_cast<float>(slices));
        const float radius = std::sqrt(1 - y * y);
        const float inSight = arcCosine(sine_ / radius);
        const float inCap = arcCosine(height / radius);
        const auto at = [&](float longitude) {
            const Point way = heading(std::clamp(longitude, -inSight, inSight)) * radius;
            return surface({across * way.y + Point{-across.y, across.x} * y, -way.x});
        };
        strip = {strip[3], strip[2], at(middle + inCap), at(middle - inCap)};
        const bool empty = middle - inCap >= inSight;
        if (slice > 0 && !(empty && wasEmpty)) projector_.fill(strip, colour);
        wasEmpty = empty;
    }
}

} // namespace twinwake::render
