#include "flying.hpp"

#include <doctest/doctest.h>

namespace twinwake::surface {

using enum flight::Button;

TEST_CASE("thrust and gravity are the rules', in tiles a second each second") {
    Outing outing{Handling::Classic, test::withPack("surface.gravity = 3\nlander.thrust = 15")};
    outing.placeAt(highOverPad);
    outing.fly(seconds(1) / 10, holding({Thrust}));
    CHECK(inTilesASecond(outing.craft().velocity.y) == doctest::Approx(1.2).epsilon(0.02).scale(0));
}

TEST_CASE("figures that could not be flown are faults") {
    for (const auto& [toml, key] :
         {std::pair{"lander.thrust = 1", "lander.thrust"},
          {"lander.starting_fuel = 9000", "starting_fuel"},
          {"surface_score.rocks = { from_score = 0, rarity = 9, height = 40, scatter = 1, "
           "shortest_seconds = 50, longest_seconds = 9 }",
           "more than longest_seconds"},
          {R"(surface.layout.fixtures = [{ x = 4, z = 4, scenery = "casks" }])", "on the pad"},
          {"surface.urban_climates = []", "urban_climates"},
          {"climates.desert.lift = [9, 1]", "lift"}})
        CHECK(test::faultsOf(toml).find(key) != std::string::npos);
}

TEST_CASE("assisted handling gets out of the first planet's steep harbour in any direction") {
    const game::Content& content = test::standard();
    for (int bearing = 0; bearing < 360; bearing += 10) {
        Outing outing{Handling::Assisted};
        outing.world.planet = planetOf(content.chart[content.chart.start], outing.rules);
        const Vector harbour = outing.world.planet.pads[0].centre() + forward * tiles(12);
        outing.placeAt(flat(harbour) + upward * hoveringHeight);
        const Direction way = levelWay(degrees(bearing));
        outing.fly(seconds(5), holding({}, static_cast<int>(as<double>(way.x) * 42),
                                       static_cast<int>(as<double>(way.z) * 42)));
        CAPTURE(bearing);
        CHECK(outing.count(EventKind::Crashed) == 0);
    }
}

TEST_CASE("hover climbs slowly when level, and holds its height at 41 degrees") {
    const auto climbAt = [](int lean) {
        Outing outing;
        outing.placeAt(highOverPad);
        outing.craft().attitude.tilt = halfTurn * lean / 127;
        outing.fly(seconds(1), holding({Hover}, 0, lean));
        return outing.craft().velocity.y;
    };
    CHECK(climbAt(0) > Length{});
    CHECK(climbAt(28) > Length{}); // 39.7 degrees
    CHECK(climbAt(30) < Length{}); // 42.5 degrees
}

TEST_CASE("the lean sets the attitude, which closes half the gap in 0.08 s") {
    Outing outing;
    outing.placeAt(highOverPad);
    outing.fly(Ticks{48}, holding({}, 0, 32));
    CHECK(inDegrees(outing.craft().attitude.tilt) ==
          doctest::Approx(180.0 * 32 / 127 * 31 / 32).epsilon(0.002));

    outing.fly(seconds(2), holding({}, 127, 0));
    const Orientation frame = orientationOf(outing.craft().attitude);
    CHECK(as<double>(frame.roof.y) == doctest::Approx(-1).epsilon(0.001));
    CHECK(inDegrees(outing.craft().attitude.heading) == doctest::Approx(90).epsilon(0.001));
}

TEST_CASE("fuel goes at 50, 25 and 12.5 a second, and comes back at 200 on the pad") {
    for (const auto& [button, rate] : {std::pair{Thrust, 50.0}, {Hover, 25.0}, {Fire, 12.5}}) {
        Outing outing;
        outing.placeAt({tiles(4), tiles(30), tiles(4)});
        outing.fly(Ticks{192}, holding({button}));
        CHECK(as<double>(Fuel::of(3400) - outing.craft().fuel) ==
              doctest::Approx(1.6 * rate).epsilon(0.001));
    }
    Outing parked;
    parked.fly(Ticks{192});
    CHECK(as<double>(parked.craft().fuel - Fuel::of(3400)) == doctest::Approx(320).epsilon(0.001));
    parked.fly(seconds(20));
    CHECK(parked.craft().fuel == Fuel::of(5000));
}

TEST_CASE("the engines stop above the ceiling, and everything stops with the fuel") {
    Outing outing;
    outing.placeAt({tiles(4), tiles(58), tiles(4)});
    outing.fly(Ticks{9}, holding({Thrust}));
    CHECK(outing.craft().velocity.y < Length{});

    outing.placeAt(highOverPad);
    outing.craft().fuel = {};
    outing.fly(Ticks{48}, holding({Thrust, Fire}));
    CHECK(outing.world.bullets.empty());
    outing.fall();
    CHECK(outing.craft().crash == Crash::NoFuel);
}

TEST_CASE("no lean harms a craft that is parked or just lifting off") {
    for (const Handling handling : every<Handling>) {
        Outing outing{handling};
        outing.fly(seconds(2), holding({}, 127, -127));
        CHECK(outing.craft().phase == Phase::Parked);
        outing.fly(seconds(1), holding({Thrust}, -40, 0));
        CHECK(outing.craft().phase == Phase::Flying);
        CHECK(outing.count(EventKind::Crashed) == 0);
    }
}

TEST_CASE("a slow, level arrival on the pad is a touchdown") {
    Outing outing;
    outing.placeAt(outing.craft().berth + upward * tiles(1, 2));
    outing.fall();
    CHECK(outing.craft().phase == Phase::Parked);
    CHECK(outing.craft().position == outing.craft().berth);
    CHECK(outing.count(EventKind::TouchedDown) == 1);
}

TEST_CASE("each crash gives its reason") {
    Outing outing;
    const Vector berth = outing.craft().berth;
    Crash expected{};
    SUBCASE("too fast") {
        expected = Crash::TooFast;
        outing.placeAt(berth + upward * tile);
    }
    SUBCASE("tilted") {
        expected = Crash::Tilted;
        outing.placeAt(berth + upward * tiles(1, 10), -upward * perSecond(tiles(3, 4)));
        outing.craft().attitude.tilt = degrees(20);
    }
    SUBCASE("ground, however gently") {
        expected = Crash::Ground;
        outing.placeAt(outing.someLand() + upward * tile);
    }
    SUBCASE("sea") {
        expected = Crash::Sea;
        outing.placeAt(outing.someSea() + upward * tiles(2));
    }
    SUBCASE("scenery") {
        expected = Crash::Scenery;
        outing.placeAt(outing.someScenery() + upward * tiles(3));
    }
    SUBCASE("rock") {
        expected = Crash::Rock;
        outing.placeAt(highOverPad);
        outing.world.rocks.add(
            {highOverPad + upward * tiles(2), -upward * tiles(1, 20), seconds(9)});
    }
    outing.fall();
    CHECK(outing.craft().phase == Phase::Wrecked);
    CHECK(nameOf(outing.craft().crash) == nameOf(expected));
}

TEST_CASE("a new life begins on the pad after 2.5 s, with the fuel that was left") {
    Outing outing;
    outing.placeAt(outing.someSea() + upward * tiles(2));
    outing.craft().fuel = Fuel::of(100);
    outing.fall();
    outing.fly(seconds(5) / 2 - oneTick);
    CHECK(outing.craft().phase == Phase::Wrecked);
    outing.fly(oneTick);
    CHECK(outing.craft().position == outing.craft().berth);
    CHECK(outing.craft().lives == 2);
    CHECK(outing.craft().fuel == Fuel::of(100));
}

TEST_CASE("assisted, a life that ran dry is followed by one with a fresh tank") {
    Outing outing{Handling::Assisted};
    outing.placeAt(highOverPad);
    outing.craft().fuel = {};
    outing.fall();
    outing.fly(seconds(5) / 2);
    REQUIRE(outing.count(EventKind::NewLife) == 1);
    CHECK(outing.craft().fuel == Fuel::of(3400));
}

TEST_CASE("assisted, hover holds a height, letting go stops the drift, and the pad takes it down") {
    Outing outing{Handling::Assisted};
    outing.fly(seconds(1), holding({Thrust}));
    outing.fly(seconds(2), holding({Hover}));
    const Length height = outing.craft().position.y;
    outing.fly(seconds(1) / 2, holding({Hover}, -42, 0));
    outing.fly(seconds(4), holding({Hover}));
    CHECK(abs(outing.craft().position.y - height) < tiles(1, 10));
    CHECK(outing.craft().approachSpeed() < perSecond(tiles(1, 20)));
    CHECK(outing.craft().position.x < outing.craft().berth.x);
    outing.fall();
    CHECK(outing.craft().phase == Phase::Parked);
}

TEST_CASE("assisted, a minute of mashing the keys ends in no crash") {
    for (int index = 0; index < 24; ++index) {
        Outing outing{Handling::Assisted};
        outing.world.planet = planetOf(test::standard().chart[{1, index}], outing.rules);
        Random random = Random::stream(index);
        outing.fly(seconds(1), holding({Thrust}));
        while (outing.world.tick < seconds(60)) {
            const int right = 35 * random.between(-1, 1);
            const int ahead = 35 * random.between(-1, 1);
            flight::Buttons buttons;
            buttons.set(Thrust, random.below(6) == 0);
            outing.fly(Ticks{random.between(10, 300)}, holding(buttons, right, ahead));
        }
        CAPTURE(index);
        CAPTURE(nameOf(outing.craft().crash));
        CHECK(outing.count(EventKind::Crashed) == 0);
    }
}

} // namespace twinwake::surface
