#include "support/range.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/helm.hpp"
#include "twinwake/math/trig.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

TEST_CASE("rollFor and pitchFor undo the helm, to within one step of the stick") {
    test::Range range{test::standard()};
    const Ship& ship = range.world.shipOf(range.seat());
    for (int travel = -fullDeflection; travel <= fullDeflection; ++travel) {
        const auto stick = static_cast<Deflection>(travel);
        const Rules& rules = range.rules;
        CHECK(std::abs(rollFor(ship, rollPerTick(ship, stick, rules), rules) - travel) <= 1);
        CHECK(std::abs(pitchFor(ship, pitchPerTick(ship, stick, rules), rules) - travel) <= 1);
    }
    CHECK(pitchFor(ship, -halfTurn, range.rules) == -fullDeflection);
}

TEST_CASE("the autopilot settles on any heading, bank and speed") {
    Random random = Random::stream(3);
    std::vector<Direction> ways{-forward, rightward, -rightward, upward, -upward};
    for (int more = 0; more < 20; ++more)
        ways.push_back(random.direction());

    for (const Direction& way : ways) {
        test::Range range;
        const Ship& ship = range.world.shipOf(range.seat());
        const Direction roof = facing(way, random.direction()).roof;
        for (int beat = 0; beat < 190; ++beat) {
            Controls& controls = range.controls[0];
            controls = steerAlong(ship, way, range.rules);
            controls.throttle = throttleFor(ship, Speed::of(17), range.rules);
            const Direction seen = intoFrame(ship.pose.orientation, roof);
            if (beat >= 150)
                controls.roll =
                    rollFor(ship, arcTangent(seen.x, seen.y) / briskly.raw, range.rules);
            range.run(beats(1));
        }
        CHECK(as<double>(dot(ship.pose.orientation.nose, way)) > 0.9999);
        CHECK(as<double>(dot(ship.pose.orientation.roof, roof)) > 0.9999);
        CHECK(as<double>(ship.speed) == doctest::Approx(17).epsilon(0.002));
    }
}

TEST_CASE("a place abeam is turned onto at a third of its distance a radian") {
    test::Range range;
    const Ship& ship = range.world.shipOf(range.seat());
    CHECK(as<double>(speedToTurnOnto(ship, vectorOf(0, 960, 0), range.rules)) ==
          doctest::Approx(960.0 / 32 / 3).epsilon(0.001));
    CHECK(speedToTurnOnto(ship, vectorOf(0, 0, 100), range.rules) == Speed::of(40));
}

} // namespace twinwake::flight
