#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

constexpr int checksPerSurvey = 6'000;

/// How many of so many checks, with no lulls, bring a ship of this hull.
int checksBringing(test::Sortie& sortie, std::string_view hull) {
    sortie.quiet = false;
    int count = 0;
    for (int check = 0; check < checksPerSurvey; ++check) {
        sortie.own().pose.position = {};
        sortie.career.encounters = {.untilCheck = oneTick};
        sortie.run(oneTick);
        if (test::countFlying(sortie.career.world, test::ref<flight::Hull>(hull, sortie.content)) >
            0)
            ++count;
        for (flight::Ship& ship : sortie.career.world.ships)
            if (!ship.seat && ship.family != flight::Family::Station) remove(ship);
    }
    return count;
}

test::Sortie atSeaUnder(std::string_view government) {
    test::Sortie sortie;
    const std::vector<galaxy::System>& systems = sortie.content.chart.systems;
    sortie.arriveAt(std::ranges::find(systems, test::ref<galaxy::Government>(government),
                                      &galaxy::System::government)
                        ->id);
    return sortie;
}

} // namespace

TEST_CASE("raiders come by their weight, and as often as the keeper's danger lets them") {
    // For a beginner the open-water weights come to 104, of which a lone gaff has 30.
    for (const auto& [government, danger] : {std::pair{"dark_lamp", 0.85}, {"old_keeper", 0.29}}) {
        test::Sortie sortie = atSeaUnder(government);
        CHECK(checksBringing(sortie, "gaff") ==
              doctest::Approx(checksPerSurvey * danger * 30 / 104).epsilon(0.15));
        CHECK(checksBringing(sortie, "grapnel") == 0);
    }
}

TEST_CASE("no raider comes in sight of the tower") {
    test::Sortie sortie;
    CHECK(checksBringing(sortie, "gaff") == 0);
    CHECK(checksBringing(sortie, "smack") > 0);
}

TEST_CASE("a record brings the wardens oftener") {
    test::Sortie sortie = atSeaUnder("warden_post");
    sortie.commander().offences = 20;
    CHECK(checksBringing(sortie, "pinnace") ==
          doctest::Approx(checksPerSurvey * 23.0 / 124).epsilon(0.15));
}

TEST_CASE("nobody else turns up during a fight") {
    test::Sortie sortie = atSeaUnder("dark_lamp");
    flight::Ship& raider = sortie.place("grapnel", vectorOf(0, 0, 3'000));
    raider.mind.thinking = true;
    raider.mind.aggression = flight::fullAggression;
    raider.mind.missiles = 0;
    sortie.quiet = false;
    for (int check = 0; check < 100; ++check) {
        sortie.career.encounters.untilCheck = oneTick;
        sortie.run(oneTick);
    }
    CHECK(std::ranges::count_if(sortie.career.world.ships, &flight::Ship::flying) == 2);
}

TEST_CASE("the bubble holds 18 objects besides the crew") {
    const Content& content = test::withPack(R"(
        [encounters.quarry_spoil]
        weight = 10000
        ships = [{ least = 8, spawns = [{ hull = "cobble" }] }])");
    test::Sortie sortie{test::skipper({}, content), 1, content};
    sortie.arriveAt(test::firstJump().to);
    sortie.quiet = false;
    sortie.run(seconds(61));
    CHECK(std::ranges::count_if(sortie.career.world.ships, &flight::Ship::flying) == 18 + 1);
}

} // namespace twinwake::game
