#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace twinwake::flight {

using test::Range;

TEST_CASE("full deflection turns at the classic top rates") {
    Range range;
    const Ship& ship = range.world.shipOf(range.seat());
    SUBCASE("roll: 31/256 radian a beat") {
        range.controls[0].roll = fullDeflection;
        range.run(beats(10));
        CHECK(as<double>(ship.pose.orientation.roof.x) == doctest::Approx(std::sin(310.0 / 256)));
    }
    SUBCASE("pitch: 8/256 radian a beat") {
        range.controls[0].pitch = fullDeflection;
        range.run(beats(10));
        CHECK(as<double>(ship.pose.orientation.nose.y) == doctest::Approx(std::sin(80.0 / 256)));
    }
}

TEST_CASE("speed changes by one a beat, between 1 and 40") {
    Range range;
    Ship& ship = range.world.shipOf(range.seat());
    ship.speed = Speed::of(1);
    range.controls[0].throttle = fullDeflection;
    range.run(beats(10));
    CHECK(ship.speed == Speed::of(11));
    range.run(beats(50));
    CHECK(ship.speed == Speed::of(40));
    range.controls[0].throttle = -fullDeflection;
    range.run(beats(50));
    CHECK(ship.speed == Speed::of(1));
}

TEST_CASE("a ship covers its speed each beat, in a seat or not") {
    Range range;
    Ship& seated = range.world.shipOf(range.seat());
    Ship& other = range.ship("pinnace", vectorOf(5000, 0, 0));
    seated.speed = other.speed = Speed::of(20);
    range.run(beats(100));
    CHECK(seated.pose.position == vectorOf(0, 0, 2000));
    CHECK(other.pose.position == vectorOf(5000, 0, 2000));
}

TEST_CASE("under the standard rules a ship turns best at middle speed") {
    Range range{test::standard()};
    Ship& ship = range.world.shipOf(range.seat());
    const auto agilityAt = [&](Ratio pace) {
        ship.speed = range.rules.hulls[ship.hull].seat.topSpeed * pace;
        return agilityOf(ship, range.rules);
    };
    CHECK(agilityAt(Ratio::of(1, 2)) > agilityAt({}));
    CHECK(agilityAt(Ratio::of(1, 2)) > agilityAt(unity));
}

TEST_CASE("a handle does not pass to the next ship in its slot") {
    Range range;
    Ship& first = range.ship("gaff", {});
    const Handle old = first.handle;
    remove(first);
    const Ship& second = range.ship("grapnel", {});
    CHECK(second.handle.slot == old.slot);
    CHECK(range.world.find(old) == nullptr);
    CHECK(range.world.find(second.handle) == &second);
}

TEST_CASE("with no slot free, nothing is made") {
    Range range;
    range.world.conditions.slotLimit = 2;
    CHECK(addShip(range.world, range.rules, {}) != nullptr);
    CHECK(addShip(range.world, range.rules, {}) != nullptr);
    CHECK(addShip(range.world, range.rules, {}) == nullptr);
}

} // namespace twinwake::flight
