#include "space/reach.hpp"

namespace twinwake::render {

WakeKnot Reach::at(float along) const {
    const float span = old.age - young.age;
    const glm::vec3 chord = old.place - young.place;
    const glm::vec3 first = young.slope * span - chord;
    const glm::vec3 last = old.slope * span - chord;
    const float rest = 1 - along;
    return {young.place + chord * along + (first * rest - last * along) * (along * rest),
            young.slope * rest + old.slope * along, young.age + span * along};
}

glm::mat3 WakeView::axesAt(const WakeKnot& knot) const {
    // Any way that is fixed in the world, and seldom flown, keeps them from turning.
    const glm::vec3 zenith = glm::vec3{0.12F, 0.98F, 0.16F} * camera.stance.axes;
    return axesFacing(glm::dot(knot.slope, knot.slope) > 1e-8F ? knot.slope : zenith, zenith);
}

float WakeView::clarityAt(const glm::vec3& place, float clearWithin) {
    return std::clamp((glm::length(place) - clearWithin) / 300, 0.F, 1.F);
}

} // namespace twinwake::render
