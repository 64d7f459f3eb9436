#include "space/reach.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

constexpr float lampsApart = 750;
constexpr Colour laneAmber{255, 184, 70};

/// A lane gives way in the middle of the view, where the sights are.
float strengthAt(const glm::vec3& place) {
    const float distance = std::max(glm::length(place), 1.F);
    const float offCentre = glm::length(Point{place}) / distance;
    return std::clamp(1700 / distance, 0.35F, 0.9F) * std::clamp(offCentre * 5, 0.3F, 1.F);
}

/// A short arc of the lane's round edge, which shows how far above and below it can be ridden.
void drawBracket(const Projector& projector, const glm::vec3& middle, const glm::vec3& out,
                 const glm::vec3& up, Colour colour) {
    for (const float side : {-1.F, 1.F}) {
        const glm::vec3 bend = middle + out * 0.97F + up * (0.25F * side);
        projector.strand(middle + out, bend, {colour, 1.3F}, faded(colour, 0.6F));
        projector.strand(bend, middle + out * 0.87F + up * (0.5F * side),
                         {faded(colour, 0.6F), 1.3F}, faded(colour, 0));
    }
}

void drawRail(const Projector& projector, const std::array<glm::vec3, 2>& middles,
              const std::array<glm::vec3, 2>& outs) {
    const glm::vec3 from = middles[0] + outs[0];
    const glm::vec3 to = middles[1] + outs[1];
    const Colour first = faded(laneAmber, strengthAt(from) * 0.8F);
    const Colour last = faded(laneAmber, strengthAt(to) * 0.8F);
    const std::array ends{projector.plot(from), projector.plot(to)};
    projector.veil(ends[0], ends[1], projector.plot(from - outs[0] * 0.12F),
                   projector.plot(to - outs[1] * 0.12F), faded(first, 0.2F), faded(last, 0.2F));
    projector.strand(ends[0], ends[1], {first, 1.3F}, last);
}

} // namespace

/// It is as straight as the core takes it to be.
void drawLane(const WakeView& view, const Reach& reach) {
    const Projector& projector = view.projector;
    const auto breadth = as<float>(reach.wake->breadth);
    const glm::mat3 first = view.axesAt(reach.young) * breadth;
    const glm::vec3 last = view.axesAt(reach.old)[0] * breadth;
    const auto middleAt = [&](float along) {
        return glm::mix(reach.young.place, reach.old.place, along);
    };
    const auto outAt = [&](float along) { return glm::mix(first[0], last, along); };
    const float lengths =
        std::max(std::round(glm::distance(reach.young.place, reach.old.place) / lampsApart), 1.F);
    const float drift = 1 - glm::fract(view.scene.seconds() * 0.6F);
    for (int length = 0; length < static_cast<int>(lengths); ++length) {
        const float from = static_cast<float>(length) / lengths;
        const float to = static_cast<float>(length + 1) / lengths;
        const glm::vec3 middle = middleAt(from + drift / lengths);
        for (const float side : {-1.F, 1.F}) {
            drawRail(projector, {middleAt(from), middleAt(to)},
                     {outAt(from) * side, outAt(to) * side});
            const glm::vec3 out = outAt(from + drift / lengths) * side;
            const glm::vec3 lamp = middle + out;
            if (!projector.sees(lamp)) continue;
            const Colour colour =
                faded(laneAmber, strengthAt(lamp) * 1.3F * WakeView::clarityAt(lamp, 100));
            projector.dot(lamp, std::clamp(2400 / lamp.z, 1.1F, 3.F), colour, true);
            if (lamp.z < 2200)
                drawBracket(projector, middle, out, first[1], faded(colour, (2200 - lamp.z) / 900));
        }
    }
}

} // namespace twinwake::render
