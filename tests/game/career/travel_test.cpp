#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;
using flight::ShipType;
using test::refusedAs;
using test::Sortie;
using test::systemCalled;

namespace {

Commander boundFor(std::string_view system) {
    return {.destination = systemCalled(system)};
}

/// Tries seeds until the drive fails.
Sortie misjumped(const Commander& commander) {
    for (std::uint64_t seed = 0;; ++seed) {
        Sortie sortie{commander, seed};
        REQUIRE(!hyperspace(sortie.career));
        sortie.career.countdown->left = oneTick;
        sortie.run(oneTick);
        if (inWitchspace(sortie.career)) return sortie;
    }
}

} // namespace

TEST_CASE("a launch starts just outside the slot, facing the planet") {
    Sortie sortie;
    CHECK(sortie.own().speed == flight::Speed::of(12));
    CHECK(seenFrom(sortie.own().pose, sortie.station().pose.position) == vectorOf(0, 0, -256));
    CHECK(sortie.station().type == ShipType::Coriolis);
    CHECK(inSafeZone(sortie.career));
    CHECK(conditionOf(sortie.career) == Condition::Green);
    CHECK(refusedAs<NotDocked>(launch(sortie.career, sortie.rules)));

    const Ticks taken = sortie.runUntilDown();
    CHECK(taken / beats(1) == doctest::Approx((65'536 - 25'200) / 12.0).epsilon(0.001));
    CHECK(sortie.career.loss.value().cause == flight::Cause::Crash);
}

TEST_CASE("the most advanced systems have a Dodo") {
    Sortie sortie{{.system = systemCalled("Zaonce")}};
    CHECK(sortie.station().type == ShipType::Dodo);
}

TEST_CASE("hyperspace takes 85 beats and the fuel, and arrives where the original does") {
    Commander commander = boundFor("Diso");
    commander.offences = 64;
    Sortie sortie{commander};
    sortie.own().energy = flight::Energy::of(100);
    REQUIRE(!hyperspace(sortie.career));
    CHECK(refusedAs<AlreadyCounting>(hyperspace(sortie.career)));
    CHECK(sortie.runUntil([&] { return !sortie.career.countdown; }) == beats(85));

    const Career& career = sortie.career;
    CHECK(career.commander.system == systemCalled("Diso"));
    CHECK(career.commander.fuel == LightYears{34});
    CHECK(career.commander.offences == 32);
    CHECK(career.commander.jumps == 1);
    CHECK(!career.commander.destination);
    CHECK(career.bodies.value().planet == vectorOf(131'072, 131'072, 327'680));
    CHECK(career.bodies.value().sun == vectorOf(65'792, 131'072, -196'608));
    CHECK(sortie.own().speed == flight::Speed::of(3));
    CHECK(sortie.own().energy < flight::Energy::of(115));
    CHECK(!inSafeZone(career));
}

TEST_CASE("hyperspace says why it will not go") {
    Sortie aimless;
    CHECK(refusedAs<NoDestination>(hyperspace(aimless.career)));
    Commander dry = boundFor("Diso");
    dry.fuel = {12};
    Sortie sortie{dry};
    CHECK(sentenceFor(hyperspace(sortie.career).value()) ==
          "Diso is 3.6 ly away and you have fuel for 1.2 ly.");
    CHECK(!sortie.career.countdown);
    Career docked = beginCareer(boundFor("Diso"), 1, sortie.rules);
    CHECK(refusedAs<NotFlying>(hyperspace(docked)));
}

TEST_CASE("a drive failure spends the fuel and ends among four Thargoids") {
    Commander commander = boundFor("Diso");
    commander.offences = 9;
    commander.escapePod = true;
    Sortie sortie = misjumped(commander);
    Career& career = sortie.career;
    CHECK(countFlying(career.world, ShipType::Thargoid) == 4);
    CHECK(countFlying(career.world, ShipType::Thargon) == 4);
    CHECK(chartPosition(career) == galaxy::ChartPoint{20, 173 ^ 31});
    CHECK(career.commander.fuel == LightYears{34});
    CHECK(career.commander.offences == 9);
    CHECK(refusedAs<NotInWitchspace>(inSystemJump(career, sortie.rules)));
    CHECK(refusedAs<NotInWitchspace>(launchEscapePod(career)));

    // Diso is now 3.7 ly off, so the drive offers Lave instead.
    CHECK(hyperspaceTarget(career).value().to == galaxy::lave);
    REQUIRE(!hyperspace(career));
    sortie.run(beats(85));
    CHECK(!inWitchspace(career));
}

TEST_CASE("a galactic jump uses up the drive, clears the record and reaches Ororra") {
    Sortie without;
    CHECK(refusedAs<NotFitted>(galacticJump(without.career)));
    Sortie sortie{{.galacticHyperdrive = true, .offences = 200}};
    REQUIRE(!galacticJump(sortie.career));
    sortie.run(beats(7));
    const Commander& commander = sortie.career.commander;
    CHECK(commander.system == systemCalled("Ororra", 2));
    CHECK(commander.fuel == galaxy::fullTank);
    CHECK(commander.offences == 0);
    CHECK(!commander.galacticHyperdrive);
    CHECK(sortie.career.bodies.value().planet == vectorOf(196'608, 196'608, 393'216));
}

TEST_CASE("an in-system jump carries junk along, and is blocked by ships and bodies") {
    Sortie sortie;
    Career& career = sortie.career;
    CHECK(sentenceFor(inSystemJump(career, sortie.rules).value()) ==
          "Too near a Coriolis station to jump.");
    sortie.arriveAt(galaxy::lave);
    flight::Ship& trader = sortie.place(ShipType::Anaconda, vectorOf(0, 0, -40'000));
    CHECK(sentenceFor(inSystemJump(career, sortie.rules).value()) ==
          "Too near an Anaconda to jump.");
    CHECK(conditionOf(career) == Condition::Yellow);
    remove(trader);

    const flight::Ship& rock = sortie.place(ShipType::Asteroid, vectorOf(900, 0, 0));
    REQUIRE(!inSystemJump(career, sortie.rules));
    CHECK(sortie.own().pose.position == vectorOf(0, 0, 65'536));
    CHECK(rock.pose.position == vectorOf(900, 0, 65'536));

    sortie.own().pose.position = career.bodies.value().planet - vectorOf(0, 0, 130'000);
    CHECK(refusedAs<TooNear>(whyNotInSystemJump(career)));
}

TEST_CASE("a sun well off to one side does not block the way to the planet") {
    Sortie sortie;
    sortie.arriveAt(systemCalled("Zaonce"));
    sortie.own().pose.orientation = facing(directionOf(sortie.career.bodies.value().planet));
    CHECK(!whyNotInSystemJump(sortie.career));
    sortie.own().pose.orientation = facing(directionOf(sortie.career.bodies.value().sun));
    CHECK(refusedAs<TooNear>(whyNotInSystemJump(sortie.career)));
}

TEST_CASE("the station appears from whichever side the planet is approached, slot inwards") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Sortie sortie{{}, seed};
        sortie.arriveAt(galaxy::lave);
        const Vector planet = sortie.career.bodies.value().planet;
        const Direction way = Random::stream(seed).direction();
        sortie.own().pose = {planet - way * Length::of(83'000), facing(way)};
        sortie.own().speed = flight::Speed::of(40);
        sortie.runUntil([&] { return inSafeZone(sortie.career); }, seconds(40));
        REQUIRE(sortie.heard<EnteredSafeZone>().size() == 1);
        const Vector seen = seenFrom(sortie.station().pose, planet);
        CHECK(within(seen - vectorOf(0, 0, 49'152), Length::of(10)));
    }
}

TEST_CASE("altitude and cabin temperature follow the original's gauges") {
    Sortie sortie;
    const Bodies bodies = sortie.career.bodies.value();
    for (const auto& [distance, altitude] : {std::pair{65'000, 233}, {49'152, 165}, {30'000, 64}}) {
        sortie.own().pose.position = bodies.planet + vectorOf(distance, 0, 0);
        CHECK(std::abs(altitudeOf(sortie.career, 0) - altitude) <= 1);
    }
    for (const auto& [distance, heat] : {std::pair{70'000, 30}, {50'000, 137}, {32'000, 224}}) {
        sortie.own().pose.position = bodies.sun + vectorOf(distance, 0, 0);
        CHECK(std::abs(cabinTemperatureOf(sortie.career, 0) - heat) <= 1);
    }
}

TEST_CASE("scoops take half a light year in 32 beats at full speed, and the sun kills") {
    Commander commander{.fuel = {10}};
    commander.ship.scoops = true;
    Sortie sortie{commander};
    sortie.own().pose.position = sortie.career.bodies.value().sun - vectorOf(0, 0, 31'000);
    sortie.own().speed = flight::Speed::of(40);
    sortie.run(beats(64));
    CHECK(sortie.career.commander.fuel == LightYears{20});
    sortie.runUntilDown();
    CHECK(sentenceFor(Story{sortie.career.loss.value()}) == "Flew too near the sun.");
}

TEST_CASE("time may be accelerated only while nothing needs the pilot") {
    Sortie sortie;
    CHECK(!whyNotHurry(sortie.career));
    flight::Ship& rock = sortie.place(ShipType::Boulder, vectorOf(30, 0, 900));
    CHECK(refusedAs<OnCollisionCourse>(whyNotHurry(sortie.career)));
    remove(rock);

    flight::Ship& pirate = sortie.place(ShipType::Mamba, vectorOf(9'000, 0, 0));
    pirate.mind.thinking = true;
    pirate.mind.aggression = 40;
    CHECK(sentenceFor(whyNotHurry(sortie.career).value()) == "Under threat from a Mamba.");
    sortie.run(beats(8));
    CHECK(attitudeOf(sortie.career.world, pirate) == Attitude::Fleeing); // The safe zone calms it.
    CHECK(!whyNotHurry(sortie.career));

    sortie.own().pose.orientation = facing(-forward);
    CHECK(refusedAs<StationClose>(whyNotHurry(sortie.career)));
    sortie.own().pose = {vectorOf(0, 0, 30'000)};
    CHECK(refusedAs<TooNear>(whyNotHurry(sortie.career)));
}

TEST_CASE("a copy of a career goes on exactly as the career does") {
    Sortie first{boundFor("Riedquat")};
    first.quiet = false;
    hyperspace(first.career);
    first.run(seconds(30));
    Sortie second = first;
    first.controls[0] =
        second.controls[0] = {.roll = 40, .pitch = 90, .buttons = {flight::Button::Fire}};
    first.run(seconds(30));
    CHECK(Hasher{}.add(first.career).value() != Hasher{}.add(second.career).value());
    second.run(seconds(30));
    CHECK(Hasher{}.add(first.career).value() == Hasher{}.add(second.career).value());
}
