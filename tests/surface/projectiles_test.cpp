#include "flying.hpp"

#include <doctest/doctest.h>

namespace twinwake::surface {

TEST_CASE("the gun fires 12.5 times a second, for nothing but fuel") {
    Outing outing;
    outing.placeAt(highOverPad);
    outing.craft().score = 100;
    outing.fly(Ticks{480}, holding({flight::Button::Fire, flight::Button::Hover}));
    CHECK(outing.count(EventKind::Fired) == 50);
    CHECK(outing.craft().score == 100);
}

TEST_CASE("a bullet wrecks what it meets, once, and its owner decides the score") {
    Outing outing;
    Owner owner{};
    int before = 200;
    int after = 200;
    SUBCASE("wild") {}
    SUBCASE("false lamp") {
        owner = Owner::Wreckers;
        after = 300;
    }
    SUBCASE("home") {
        owner = Owner::Settlers;
        after = 170;
    }
    SUBCASE("home, with little to lose") {
        owner = Owner::Settlers;
        before = 10;
        after = 0;
    }
    outing.craft().score = before;
    const Vector foot = outing.someScenery(owner);
    for (int shot = 0; shot < 2; ++shot) {
        outing.world.bullets.add({foot + upward * tiles(2), -upward * tiles(1, 20), Ticks{192}});
        outing.fly(Ticks{48});
    }
    CHECK(outing.craft().score == after);
    CHECK(outing.count(EventKind::Wrecked) == 1);
    CHECK(outing.count(EventKind::Struck) == 1);

    outing.placeAt(foot + upward * tiles(3, 2));
    outing.fly(oneTick);
    CHECK(outing.craft().whole());
}

TEST_CASE("the sight foretells a hit") {
    Outing outing;
    outing.placeAt(outing.someScenery(Owner::Wreckers) + Vector{{}, tiles(4), -tiles(3)});
    outing.craft().attitude.tilt = degrees(43);
    REQUIRE(impactOfShot(outing.world, 0, outing.rules).points == 100);
    outing.fly(oneTick, holding({flight::Button::Fire}, 0, 30));
    outing.fly(Ticks{115}, holding({flight::Button::Hover}));
    CHECK(outing.count(EventKind::Wrecked) == 1);
}

TEST_CASE("a rock bounces on land, sinks in the sea, and scores nothing") {
    Outing outing;
    outing.world.rocks.add({outing.someLand() + upward * tiles(8), {}, seconds(9)});
    outing.world.rocks.add({outing.someSea() + upward * tiles(10), {}, seconds(9)});
    outing.world.rocks.add({outing.someScenery() + upward * tiles(5), {}, seconds(9)});
    outing.fly(seconds(4));
    CHECK(outing.count(EventKind::Bounced) == 1);
    CHECK(outing.count(EventKind::Splashed) == 1);
    CHECK(outing.count(EventKind::Wrecked) == 1);
    CHECK(outing.world.rocks.size() == 1);
    CHECK(outing.craft().score == 0);
}

TEST_CASE("a false lamp's pot comes down on a craft that lingers, and only in the score game") {
    Outing outing{Handling::Assisted};
    outing.world.conditions.hazards = true;
    outing.craft().score = 100;
    const Vector lamp = outing.someScenery(Owner::Wreckers);
    // Every other lamp is out.
    for (std::int64_t district = 0; district < std::int64_t{32} * 32; ++district)
        if (const auto cell =
                lookoutIn(outing.world.planet, Cell::at(district * 8, district / 32 * 8));
            cell && cell != Cell::under(lamp))
            outing.world.wrecks.add(*cell);
    outing.placeAt(lamp + Vector{tiles(8), tiles(6), {}});
    const flight::Controls hovering = holding({flight::Button::Hover});

    SUBCASE("lingering") {
        for (int second = 0; second < 12 && outing.craft().whole(); ++second)
            outing.fly(seconds(1), hovering);
        REQUIRE_FALSE(outing.craft().whole());
        CHECK(outing.craft().crash == Crash::Rock);
        CHECK(outing.world.tick > seconds(4));
        return;
    }
    SUBCASE("moving on") {
        while (outing.count(EventKind::Lobbed) == 0 && outing.world.tick < seconds(7))
            outing.fly(oneTick, hovering);
        REQUIRE(outing.world.rocks.size() == 1);
        outing.craft().position.z += tiles(3);
        outing.fly(seconds(6), hovering);
        CHECK(outing.craft().whole());
        return;
    }
    SUBCASE("out of reach") {
        outing.craft().position.x += tiles(7);
    }
    SUBCASE("shot out") {
        outing.world.wrecks.add(Cell::under(lamp));
    }
    SUBCASE("nothing scored yet") {
        outing.craft().score = 0;
    }
    SUBCASE("another game") {
        outing.world.conditions.hazards = false;
    }
    outing.fly(seconds(12), hovering);
    CHECK(outing.count(EventKind::Lobbed) == 0);
}

TEST_CASE("assisted handling swings the gun on to a false lamp that is roughly ahead") {
    const auto pointsFrom = [](Handling handling, Length aside) {
        Outing outing{handling};
        outing.world.conditions.hazards = true;
        outing.placeAt(outing.someScenery(Owner::Wreckers) + Vector{aside, tiles(5), -tiles(8)});
        return impactOfShot(outing.world, 0, outing.rules).points;
    };
    // Three tiles in eight is 21 degrees, and six is 37.
    CHECK(pointsFrom(Handling::Assisted, tiles(3)) == 100);
    CHECK(pointsFrom(Handling::Assisted, tiles(6)) <= 0);
    CHECK(pointsFrom(Handling::Classic, tiles(3)) <= 0);
}

} // namespace twinwake::surface
