#include "twinwake/math/random.hpp"

namespace twinwake {

Direction Random::direction() {
    constexpr int reach = 1 << 14;
    while (true) {
        // A braced list is evaluated left to right.
        const Vector point{Length::of(between(-reach, reach)), Length::of(between(-reach, reach)),
                           Length::of(between(-reach, reach))};
        if (within(point, Length::of(reach))) return directionOf(point);
    }
}

Orientation Random::orientation() {
    const Direction nose = direction();
    return facing(nose, direction());
}

} // namespace twinwake
