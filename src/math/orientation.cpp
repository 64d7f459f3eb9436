#include "twinwake/math/orientation.hpp"

#include "twinwake/math/trig.hpp"

namespace twinwake {
namespace {

/// One Newton step towards unit length: squares a small error, with no root or division.
Direction nudgedToUnit(const Direction& v) {
    return v * (unity + (unity - dot(v, v)) / 2);
}

} // namespace

Turn turnOf(Angle angle) {
    return {sine(angle), cosine(angle)};
}

void tidy(Orientation& frame) {
    frame.nose = nudgedToUnit(frame.nose);
    frame.roof = nudgedToUnit(frame.roof - frame.nose * dot(frame.roof, frame.nose));
    frame.side = cross(frame.roof, frame.nose);
}

Orientation facing(const Direction& nose, const Direction& roughRoof) {
    Direction side = cross(roughRoof, nose);
    if (abs(side.x) + abs(side.y) + abs(side.z) < Ratio::of(1, 4096)) {
        // The hint lies along the nose and says nothing, so any other axis will do.
        side = cross(abs(nose.y) < Ratio::of(1, 2) ? upward : forward, nose);
    }
    Orientation frame{.roof = cross(nose, normalised(side)), .nose = nose};
    tidy(frame);
    return frame;
}

} // namespace twinwake
