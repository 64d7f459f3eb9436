#include "support/careers.hpp"

#include <doctest/doctest.h>

using namespace twinwake;

namespace {

game::Commander withComputer() {
    return {.dockingComputer = true};
}

/// How long it took, if it docked without a scratch.
std::optional<Ticks> dockFrom(const Vector& offset, std::uint64_t seed) {
    test::Sortie sortie{withComputer(), seed};
    Random random = Random::stream(seed, 99);
    roll(sortie.station().pose.orientation, turnOf(random.between(Angle{}, fullTurn)));
    sortie.own().pose = {sortie.station().pose.position + offset, random.orientation()};
    sortie.own().speed =
        flight::Speed::of(random.between(1, within(offset, Length::of(2'000)) ? 12 : 40));
    toggleDockingComputer(sortie.career);
    const Ticks taken = sortie.runUntilDown();
    const bool clean = sortie.career.phase == game::Phase::Docked &&
                       sortie.career.world.seats[0].tally.damageTaken == 0;
    return clean ? std::optional{taken} : std::nullopt;
}

} // namespace

TEST_CASE("the docking computer docks 1,000 times in 1,000, typically within a minute") {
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

TEST_CASE("the docking computer docks from close beside and behind the hull") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random = Random::stream(seed);
        const Direction side = random.direction();
        CHECK(dockFrom(side * Length::of(random.between(300, 1'500)), seed));
    }
}

TEST_CASE("the docking computer finds the station from an arrival") {
    for (int index = 0; index < 12; ++index) {
        CAPTURE(index);
        test::Sortie sortie{withComputer(), static_cast<std::uint64_t>(index)};
        sortie.arriveAt({1, index});
        toggleDockingComputer(sortie.career);
        sortie.runUntil([&] { return sortie.career.phase != game::Phase::Flying; }, seconds(1500));
        CHECK(sortie.career.phase == game::Phase::Docked);
    }
}

TEST_CASE("the docking computer pulls out of a dive at the planet") {
    test::Sortie sortie{withComputer()};
    sortie.own().pose.position = vectorOf(0, 0, 65'536 - 28'000);
    sortie.own().speed = flight::Speed::of(40);
    toggleDockingComputer(sortie.career);
    sortie.runUntilDown();
    CHECK(sortie.career.phase == game::Phase::Docked);
}

TEST_CASE("a ship left alone after its launch is not run down") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        test::Sortie sortie{{}, seed};
        sortie.quiet = false;
        sortie.run(seconds(20));
        CHECK(sortie.career.world.seats[0].tally.damageTaken == 0);
    }
}
