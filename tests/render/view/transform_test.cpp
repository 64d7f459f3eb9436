#include "twinwake/math/random.hpp"
#include "twinwake/render/camera.hpp"
#include "twinwake/render/options.hpp"

#include <doctest/doctest.h>
#include <glm/trigonometric.hpp>

namespace twinwake::render {
namespace {

/// Two seats and a third ship within sight of each other, a long way from the origin.
std::array<Pose, 3> threeShips(Random& random) {
    const Vector far = random.direction() * Length::of(500'000'000);
    std::array<Pose, 3> poses;
    for (Pose& pose : poses) {
        const Direction way = random.direction();
        pose.position = far + way * Length::of(random.between(1, 25'000));
        pose.orientation = random.orientation();
    }
    return poses;
}

/// The transform written out in double precision, with none of the code under test.
BasicPlacement<double> byHand(const Pose& viewer, const Pose& object) {
    const auto turned = [&](double x, double y, double z) {
        const auto along = [&](const Direction& axis) {
            return x * as<double>(axis.x) + y * as<double>(axis.y) + z * as<double>(axis.z);
        };
        const Orientation& frame = viewer.orientation;
        return glm::dvec3{along(frame.side), along(frame.roof), along(frame.nose)};
    };
    const auto axis = [&](const Direction& way) {
        return turned(as<double>(way.x), as<double>(way.y), as<double>(way.z));
    };
    const Vector& p = viewer.position;
    const Vector& q = object.position;
    const Orientation& m = object.orientation;
    return {turned(as<double>(q.x) - as<double>(p.x), as<double>(q.y) - as<double>(p.y),
                   as<double>(q.z) - as<double>(p.z)),
            {axis(m.side), axis(m.roof), axis(m.nose)}};
}

template <class Real>
void checkClose(const BasicPlacement<Real>& got, const BasicPlacement<double>& wanted,
                double positionError) {
    CHECK(glm::distance(glm::dvec3{got.position}, wanted.position) < positionError);
    for (int i = 0; i < 3; ++i)
        CHECK(glm::distance(glm::dvec3{got.axes[i]}, wanted.axes[i]) < 1e-6);
}

double degreesAcross(float spread) {
    return 2 * glm::degrees(std::atan(spread));
}

} // namespace

TEST_CASE("the view transform agrees with double precision and with the core's twin") {
    Random random = Random::stream(4);
    for (int trial = 0; trial < 500; ++trial) {
        const auto [viewer, other, ship] = threeShips(random);
        const auto wanted = byHand(viewer, ship);
        checkClose(place(stanceOf(viewer), stanceOf(ship)), wanted, 0.02);
        checkClose(place(stanceOf<double>(viewer), stanceOf<double>(ship)), wanted, 1e-6);

        const auto twin = stanceOf<double>(seenFrom(viewer, ship));
        checkClose(BasicPlacement<double>{toGlm<double>(twin.position), twin.axes}, wanted, 1e-3);
    }
}

TEST_CASE("going through one seat's frame to another's is the same as going directly") {
    Random random = Random::stream(5);
    for (int trial = 0; trial < 500; ++trial) {
        const auto [first, second, ship] = threeShips(random);
        const Pose secondInFirst = seenFrom(first, second);
        const Pose shipInFirst = seenFrom(first, ship);
        checkClose(place(stanceOf(secondInFirst), stanceOf(shipInFirst)), byHand(second, ship),
                   0.03);
    }
}

TEST_CASE("each seat sees the other with the transpose of how it is seen") {
    Random random = Random::stream(6);
    for (int trial = 0; trial < 500; ++trial) {
        const auto [first, second, ship] = threeShips(random);
        const auto seen = byHand(first, second);
        const glm::dmat3 back = glm::transpose(seen.axes);
        checkClose(place(stanceOf(second), stanceOf(first)), {back * -seen.position, back}, 0.03);
    }
}

TEST_CASE("every view is at least 40 degrees each way, and none is absurdly wide") {
    for (const Point window : {Point{800, 600}, Point{1280, 720}, Point{3440, 1440}}) {
        for (const std::size_t views : {1U, 2U, 4U}) {
            for (const Split split : every<Split>) {
                const Rect viewport = splitScreen({0, 0, window.x, window.y}, views, split)[0];
                for (const int degrees : {0, 40, 50, 80, 500}) {
                    const Point spread = Lens{viewport, degrees}.spread();
                    CHECK(degreesAcross(std::min(spread.x, spread.y)) > 39.99);
                    CHECK(degreesAcross(spread.x) < (degrees <= 50 ? 121 : 137));
                }
            }
        }
    }
    CHECK(degreesAcross(Lens{{0, 0, 1280, 720}, 60}.spread().y) == doctest::Approx(60));
}

TEST_CASE("a verdict says why a ship is not drawn") {
    // A small screen: 256 by 192 pixels, with a focal length of 256.
    const Lens lens = Lens::withFocalLength({0, 0, 256, 192}, 256);
    CHECK(lens.project({100, 50, 400}) == Point{192, 64});
    CHECK(lens.judge({0, 0, 4999}, 100, 5000) == Verdict::OnScreen);
    CHECK(lens.judge({0, 0, 5000}, 100, 5000) == Verdict::Dot);
    CHECK(lens.judge({0, 0, 49'152}, 100, 5000) == Verdict::TooFar);
    CHECK(lens.judge({0, 0, -101}, 100, 5000) == Verdict::Behind);
    CHECK(lens.judge({0, 0, -20}, 100, 5000) == Verdict::OnScreen);
    // At depth 1000 the side is at 500, and a sphere of 100 reaches it from 100 / cos(26.6°) more.
    CHECK(lens.judge({611, 0, 1000}, 100, 5000) == Verdict::OnScreen);
    CHECK(lens.judge({613, 0, 1000}, 100, 5000) == Verdict::OffScreen);

    const Lens sharper = Lens::withFocalLength({0, 0, 1024, 768}, 1024);
    CHECK(sharper.judge({0, 0, 19'999}, 100, 5000) == Verdict::OnScreen);
}

} // namespace twinwake::render
