#include "twinwake/render/camera.hpp"

#include "twinwake/render/options.hpp"

#include <glm/trigonometric.hpp>

namespace twinwake::render {
namespace {

float spreadOf(float fieldOfView) {
    return std::tan(glm::radians(fieldOfView) / 2);
}

float focalLengthFor(Point size, int fieldOfView) {
    const auto wanted =
        static_cast<float>(std::clamp(fieldOfView, narrowestFieldOfView, widestFieldOfView));
    const float shorter = std::min(size.x, size.y) / 2;
    const float longer = std::max(size.x, size.y) / 2;
    const float lengthwise = longer / spreadOf(wanted + 56);
    return std::clamp(lengthwise, shorter / spreadOf(wanted),
                      shorter / spreadOf(narrowestFieldOfView));
}

Point sizeOrSpeck(const Rect& pixels) {
    return {std::max(pixels.width, 0.01F), std::max(pixels.height, 0.01F)};
}

} // namespace

Vector toVector(const glm::vec3& offset) {
    const auto fixed = [](float part) {
        return Length::fromRaw(static_cast<std::int64_t>(part * Length::rawPerUnit));
    };
    return {fixed(offset.x), fixed(offset.y), fixed(offset.z)};
}

glm::mat3 rotation(const glm::vec3& axis, float angle) {
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    glm::mat3 axes{1};
    for (int i = 0; i < 3; ++i)
        axes[i] =
            axes[i] * cosine + glm::cross(axis, axes[i]) * sine + axis * (axis[i] * (1 - cosine));
    return axes;
}

glm::mat3 axesFacing(const glm::vec3& nose, const glm::vec3& roughRoof) {
    const glm::vec3 ahead = glm::normalize(nose);
    glm::vec3 side = glm::cross(roughRoof, ahead);
    if (glm::dot(side, side) < 1e-10F)
        side =
            glm::cross(std::abs(ahead.y) < 0.9F ? glm::vec3{0, 1, 0} : glm::vec3{0, 0, 1}, ahead);
    side = glm::normalize(side);
    return {side, glm::cross(ahead, side), ahead};
}

Lens::Lens(const Rect& pixels, int fieldOfView)
    : Lens{withFocalLength(pixels, focalLengthFor(sizeOrSpeck(pixels), fieldOfView))} {}

Lens Lens::withFocalLength(const Rect& pixels, float focalLength) {
    Lens lens;
    lens.centre_ = pixels.centre();
    lens.focalLength_ = std::max(focalLength, 0.001F);
    lens.spread_ = sizeOrSpeck(pixels) / (2 * lens.focalLength_);
    lens.cosines_ = 1.F / glm::sqrt(1.F + lens.spread_ * lens.spread_);
    return lens;
}

} // namespace twinwake::render
