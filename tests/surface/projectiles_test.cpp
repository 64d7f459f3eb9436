#include "flying.hpp"

#include <doctest/doctest.h>

namespace twinwake::surface {

TEST_CASE(
    "the gun fires 12.5 times a second, at a point a shot, and never takes the score below zero") {
    Outing outing;
    outing.fly(Ticks{480}, holding({flight::Button::Fire}));
    CHECK(outing.count(EventKind::Fired) == 50);
    CHECK(outing.craft().score == 450 + 20 * outing.count(EventKind::Wrecked));

    outing.placeAt(highOverPad);
    outing.world.bullets.clear();
    outing.craft().score = 2;
    outing.fly(Ticks{96}, holding({flight::Button::Fire}));
    CHECK(outing.craft().score == 0);
    CHECK(outing.world.gravity == Outing{}.world.gravity);
}

TEST_CASE("a bullet wrecks what it meets for 20 points, once, and a wreck is harmless") {
    Outing outing;
    const Vector foot = outing.someScenery();
    for (int shot = 0; shot < 2; ++shot) {
        outing.world.bullets.add({foot + upward * tiles(2), -upward * tiles(1, 20), Ticks{192}});
        outing.fly(Ticks{48});
    }
    CHECK(outing.craft().score == 520);
    CHECK(outing.count(EventKind::Wrecked) == 1);
    CHECK(outing.count(EventKind::Struck) == 1);

    outing.placeAt(foot + upward * tiles(3, 2));
    outing.fly(oneTick);
    CHECK(outing.craft().whole());
}

TEST_CASE("the sight foretells a hit") {
    Outing outing;
    outing.placeAt(outing.someScenery() + Vector{{}, tiles(4), -tiles(3)});
    outing.craft().attitude.tilt = degrees(43);
    REQUIRE(impactOfShot(outing.world, 0, outing.rules).wrecks);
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
    CHECK(outing.craft().score == 500);
}

TEST_CASE("rocks fall above 800 points, the oftener the higher the score") {
    const auto rocksIn = [](int score, Ticks time) {
        Outing outing;
        outing.world.conditions.hazards = true;
        outing.craft().score = score;
        std::size_t dropped = 0;
        while (outing.world.tick < time) {
            outing.fly(oneTick);
            dropped += outing.world.rocks.size();
            outing.world.rocks.clear();
        }
        return static_cast<double>(dropped);
    };
    CHECK(rocksIn(800, seconds(40)) == 0);
    CHECK(rocksIn(800 + 4096, seconds(160)) == doctest::Approx(500).epsilon(0.15));
}

TEST_CASE("gravity does not weaken when the score falls") {
    Outing outing;
    outing.world.conditions.hazards = true;
    outing.craft().score = 1000;
    outing.fly(Ticks{19}, holding({}));
    outing.fly(Ticks{48}, holding({flight::Button::Fire}));
    CHECK(outing.craft().score < 1000);
    CHECK(outing.world.gravity > Outing{}.world.gravity);
    CHECK(outing.count(EventKind::GravityRose) == 1);
}

} // namespace twinwake::surface
