#include "legacy/old_content.hpp"
#include "surface/flying.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace twinwake::surface {
namespace {

Planet landerPlanet(std::uint64_t seed) {
    return defaultPlanet(test::oldContent().surface, seed);
}

} // namespace

TEST_CASE("full thrust from the pad gains the heights measured in the original, to 2%") {
    Outing outing{Handling::Classic, test::oldContent()};
    std::vector<double> gained{0};
    for (int i = 0; i < 60; ++i) {
        outing.fly(oneTick, holding({flight::Button::Thrust}));
        gained.push_back(inTiles(outing.craft().position.y - outing.craft().berth.y));
    }
    double tick = 0;
    for (const double measured : {0.0625, 0.175, 0.337, 0.547, 0.805, 1.109}) {
        tick += 9.6;
        const auto before = static_cast<std::size_t>(tick);
        const double ours = std::lerp(gained[before], gained[before + 1], tick - std::floor(tick));
        CHECK(ours == doctest::Approx(measured).epsilon(0.02).scale(0));
    }
}

TEST_CASE("a falling craft reaches the original's terminal speeds, to 1%") {
    for (const auto& [score, terminal] : {std::pair{500, 0.75}, {1024, 1.25}, {1488, 1.75}}) {
        Outing outing{Handling::Classic, test::oldContent()};
        outing.world.conditions.hazards = true;
        outing.craft().score = score;
        outing.placeAt({tiles(4), tiles(5000), tiles(4)});
        outing.fly(seconds(45));
        CHECK(inTilesASecond(-outing.craft().velocity.y) * 0.08 ==
              doctest::Approx(terminal).epsilon(0.01).scale(0));
    }
}

TEST_CASE("Lander's landscape has the heights measured in the original, to 0.002 of a tile") {
    struct Sample {
        int x, z;
        double height;
    };
    for (const Sample s : {Sample{4, 4, 2},
                           {8, 4, 2.194},
                           {4, 8, 2.536},
                           {10, 0, 2.223},
                           {20, 30, 0},
                           {128, 128, 0.312},
                           {255, 4, 1.630}}) {
        CAPTURE(s.x);
        CAPTURE(s.z);
        const double height = inTiles(heightAt(landerPlanet(1), Cell::at(s.x, s.z).corner()));
        CHECK(std::abs(height - s.height) < 0.002);
    }
}

TEST_CASE("Lander's world is 42% sea, with about 1,170 objects and three on the pad") {
    Census census = censusOf(landerPlanet(5), test::oldContent().surface);
    CHECK(census.sea / 65536.0 == doctest::Approx(0.42).epsilon(0.01));
    CHECK(std::abs(census.highest - 5.23) < 0.02);
    CHECK(std::abs(census.objects - 1170) < 110);
    CHECK(std::abs(census.kinds["windthorn"] - census.objects * 3 / 8) < 60);
    CHECK(census.kinds["lamp_mast"] == 3);
    CHECK(sceneryAt(landerPlanet(5), {7, 3}));
    CHECK(census.afloat.empty());
}

TEST_CASE("the old gun costs a point a shot, and never takes the score below zero") {
    Outing outing{Handling::Classic, test::oldContent()};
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

TEST_CASE("rocks fall above 800 points, the oftener the higher the score") {
    const auto rocksIn = [](int score, Ticks time) {
        Outing outing{Handling::Classic, test::oldContent()};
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
    Outing outing{Handling::Classic, test::oldContent()};
    outing.world.conditions.hazards = true;
    outing.craft().score = 1024;
    outing.fly(Ticks{19}, holding({}));
    outing.fly(Ticks{48}, holding({flight::Button::Fire}));
    CHECK(outing.craft().score < 1024);
    CHECK(outing.world.gravity > perSecondSquared(outing.rules.planets.gravity));
    CHECK(outing.count(EventKind::GravityRose) == 1);
}

} // namespace twinwake::surface
