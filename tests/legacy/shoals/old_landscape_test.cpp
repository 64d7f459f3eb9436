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

TEST_CASE("Lander's world is 42% sea, with about 1,170 objects and three rockets") {
    const Census census = censusOf(landerPlanet(5));
    CHECK(census.sea / 65536.0 == doctest::Approx(0.42).epsilon(0.01));
    CHECK(std::abs(census.highest - 5.23) < 0.02);
    CHECK(std::abs(census.objects - 1170) < 110);
    CHECK(std::abs(census.kinds[Scenery::SmallTree] - census.objects * 3 / 8) < 60);
    CHECK(census.kinds[Scenery::Rocket] == 3);
    CHECK(sceneryAt(landerPlanet(5), {7, 3}) == Scenery::Rocket);
}

} // namespace twinwake::surface
