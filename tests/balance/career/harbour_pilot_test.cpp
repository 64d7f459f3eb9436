#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/station.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

Commander withPilotsTicket() {
    return test::skipper({"pilots_ticket"});
}

/// How long it took from `offset` to the tower, if it docked without a scratch.
std::optional<Ticks> dockFrom(const Vector& offset, std::uint64_t seed,
                              const Commander& commander = withPilotsTicket()) {
    test::Sortie sortie{commander, seed};
    Random random = Random::stream(seed, 99);
    sortie.own().pose = {sortie.tower().pose.position + offset, random.orientation()};
    sortie.own().speed =
        flight::Speed::of(random.between(1, within(offset, Length::of(4'000)) ? 12 : 27));
    sortie.order(ToggleHarbourPilot{});
    const Ticks taken = sortie.runUntilDown();
    const bool clean =
        sortie.career.phase == Phase::Docked && sortie.career.world.seats[0].tally.damageTaken == 0;
    return clean ? std::optional{taken} : std::nullopt;
}

} // namespace

TEST_CASE("the harbour pilot docks 1,000 times in 1,000, typically within a minute") {
    std::vector<Ticks> times;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        const Direction side = seed % 20 == 0 ? -forward : Random::stream(seed).direction();
        const std::optional<Ticks> taken = dockFrom(side * Length::of(10'000), seed);
        CHECK(taken);
        times.push_back(taken.value_or(seconds(900)));
    }
    std::ranges::sort(times);
    MESSAGE("median ", times[500] / seconds(1), " s, slowest ", times.back() / seconds(1), " s");
    CHECK(times[500] < seconds(60));
}

TEST_CASE("the harbour pilot docks every hull, from close beside, behind and above the house") {
    const std::vector<Ref<flight::Hull>> hulls = hullsOnSale(test::standard());
    test::Sortie survey;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Random random = Random::stream(seed);
        const Direction side = random.direction();
        const Vector offset = side * Length::of(random.between(600, 3'000));
        const Vector place = survey.tower().pose.position + offset;
        const flight::Sphere part = nearestPart(survey.tower(), place, survey.content.flight);
        if (within(place - part.centre, part.radius + Length::of(200))) continue;
        Commander commander = withPilotsTicket();
        commander.boat.hull = hulls[seed % hulls.size()];
        CHECK(dockFrom(offset, seed, commander));
    }
}

TEST_CASE("the harbour pilot finds the tower from an arrival") {
    for (int index = 0; index < 12; ++index) {
        CAPTURE(index);
        test::Sortie sortie{withPilotsTicket(), static_cast<std::uint64_t>(index)};
        sortie.arriveAt({1, index});
        sortie.order(ToggleHarbourPilot{});
        sortie.runUntilDown();
        CHECK(sortie.career.phase == Phase::Docked);
    }
}

TEST_CASE("the harbour pilot pulls out of a dive at the planet") {
    test::Sortie sortie{withPilotsTicket()};
    sortie.own().pose.position = sortie.career.bodies.value().planet - vectorOf(0, 0, 28'000);
    sortie.own().speed = flight::Speed::of(40);
    sortie.order(ToggleHarbourPilot{});
    sortie.runUntilDown();
    CHECK(sortie.career.phase == Phase::Docked);
}

TEST_CASE("a ship left alone after its launch is not run down") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        test::Sortie sortie{test::skipper(), seed};
        sortie.quiet = false;
        sortie.run(seconds(20));
        CHECK(sortie.career.world.seats[0].tally.damageTaken == 0);
    }
}

} // namespace twinwake::game
