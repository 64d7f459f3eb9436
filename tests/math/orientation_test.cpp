#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace twinwake {
namespace {

double realDot(const Direction& a, const Direction& b) {
    return as<double>(a.x) * as<double>(b.x) + as<double>(a.y) * as<double>(b.y) +
           as<double>(a.z) * as<double>(b.z);
}

double distortion(const Orientation& m) {
    return std::max({std::abs(realDot(m.side, m.side) - 1), std::abs(realDot(m.roof, m.roof) - 1),
                     std::abs(realDot(m.nose, m.nose) - 1), std::abs(realDot(m.side, m.roof)),
                     std::abs(realDot(m.roof, m.nose)), std::abs(realDot(m.nose, m.side))});
}

} // namespace

TEST_CASE("an orientation stays orthonormal over a million ticks of random turning") {
    Random random{1};
    Orientation frame;
    Turn rolling{};
    Turn pitching{};
    const Angle fastest = Angle::of(1, 32); // The most that a rules file allows in a tick.
    double worst = 0;
    for (int tick = 0; tick < 1'000'000; ++tick) {
        if (tick % 50 == 0) {
            rolling = smallTurn(random.between(-fastest, fastest));
            pitching = smallTurn(random.between(-fastest, fastest));
        }
        roll(frame, rolling);
        pitch(frame, pitching);
        if (tick % 16 != 15) continue;
        worst = std::max(worst, distortion(frame)); // Just before TIDY, when it is greatest.
        tidy(frame);
    }
    CHECK(worst < 1e-5);
    CHECK(realDot(cross(frame.roof, frame.nose), frame.side) > 0.99999);
}

TEST_CASE("turns go the way that a pilot names them") {
    const Turn quarter = turnOf(quarterTurn);
    Orientation rolled;
    roll(rolled, quarter);
    CHECK(realDot(rolled.side, -upward) == doctest::Approx(1)); // The right wing drops.
    Orientation climbed;
    pitch(climbed, quarter);
    CHECK(realDot(climbed.nose, upward) == doctest::Approx(1));
}

TEST_CASE("facing gives a true frame whatever the hint") {
    Random random{2};
    for (int i = 0; i < 1000; ++i) {
        const Direction nose = i == 0 ? upward : random.direction();
        for (const Direction& hint : {random.direction(), nose, -nose}) {
            const Orientation frame = facing(nose, hint);
            CHECK(distortion(frame) < 1e-7);
            CHECK(realDot(frame.nose, nose) > 1 - 1e-7);
        }
    }
}

TEST_CASE("placing a point and looking at it undo each other") {
    Random random{3};
    for (int i = 0; i < 1000; ++i) {
        const Pose viewer{random.direction() * Length::of(1'000'000'000), random.orientation()};
        const Vector offset = random.direction() * Length::of(50'000);
        CHECK(within(seenFrom(viewer, placedBy(viewer, offset)) - offset, Length::of(1, 100)));
    }
}

} // namespace twinwake
