#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

/// Sets a craft on a course that meets the commander's in six seconds, and sends it on that way.
flight::Ship& onCollisionCourse(test::Sortie& sortie, const char* hull, const Direction& nose) {
    flight::Ship& ship = sortie.place(hull, {});
    ship.pose.orientation = facing(nose);
    ship.speed = sortie.content.flight.hulls[ship.hull].topSpeed;
    ship.pose.position += (velocityOf(sortie.own()) - velocityOf(ship)) * (seconds(6) / beats(1));
    sortie.career.world.conditions.planet = ship.pose.position + nose * Length::of(90'000);
    return ship;
}

test::Sortie inOpenWater(int speed, std::uint64_t seed = 1) {
    test::Sortie sortie{test::skipper(), seed};
    sortie.own().pose.position = vectorOf(20'000, 0, 0);
    sortie.own().speed = flight::Speed::of(speed);
    return sortie;
}

int damageTo(const test::Sortie& sortie) {
    return sortie.career.world.seats[0].tally.damageTaken;
}

} // namespace

TEST_CASE("traffic gives way, from any quarter and at any speed") {
    const std::array noses{forward, -forward, directionOf(vectorOf(1, 0, 0)),
                           directionOf(vectorOf(0, -1, 0)), directionOf(vectorOf(2, 1, 3))};
    std::uint64_t seed = 0;
    for (const char* hull : {"lighter", "collier", "smack", "pinnace"}) {
        for (const int speed : {1, 12, 40}) {
            for (const Direction& nose : noses) {
                test::Sortie sortie = inOpenWater(speed, ++seed);
                onCollisionCourse(sortie, hull, nose).mind.thinking = true;
                sortie.run(seconds(12));
                CAPTURE(seed);
                CHECK(damageTo(sortie) == 0);
            }
        }
    }
}

TEST_CASE("a skipper who launches and then dawdles is not run down, however busy the harbour") {
    const Content& busy = test::withPack("hulls.lamp_tower.ferries.odds = { times = 1, in = 2 }");
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        test::Sortie sortie{test::skipper(), seed, busy};
        sortie.run(seconds(seed % 2 == 0 ? 0 : 35));
        sortie.controls[0].throttle = -flight::fullDeflection;
        sortie.run(seconds(45));
        CAPTURE(seed);
        CHECK(damageTo(sortie) == 0);
        CHECK(sortie.commander().offences == 0);
    }
}

TEST_CASE("the blame for a collision goes to whoever closed") {
    struct Meeting {
        int speed{};
        Direction nose; ///< Of a collier, which makes 24 and is keeping no lookout.
        int offences{};
    };
    const Direction across = directionOf(vectorOf(1, 0, 0));
    for (const Meeting& meeting : {Meeting{1, forward, 0},
                                   {40, forward, 24},
                                   {12, -forward, 0},
                                   {40, -forward, 24},
                                   {5, across, 0},
                                   {40, across, 24}}) {
        test::Sortie sortie = inOpenWater(meeting.speed);
        const flight::Ship& collier = onCollisionCourse(sortie, "collier", meeting.nose);
        sortie.run(seconds(7));
        CHECK_FALSE(collier.flying());
        CHECK(sortie.commander().offences == meeting.offences);
    }
}

} // namespace twinwake::game
