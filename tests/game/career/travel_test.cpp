#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

test::Sortie boundForNeighbour(const Content& content = test::standard()) {
    test::Sortie sortie{test::skipper({"lifeboat"}, content), 1, content};
    REQUIRE_FALSE(sortie.order(SetCourse{test::firstJump().to}));
    return sortie;
}

void setUpon(flight::Ship& ship) {
    ship.mind.thinking = true;
    ship.mind.aggression = 40;
    ship.mind.roles.set(flight::Role::Hostile);
}

} // namespace

TEST_CASE("a launch starts on the leading line, outward bound") {
    test::Sortie sortie;
    const Approach approach = approachOf(sortie.own(), sortie.tower(), sortie.content);
    CHECK(approach.offLine == Length{});
    CHECK(approach.along == Length::of(350));
    CHECK(approach.heading > degrees(179));
    CHECK(watersOf(sortie.career) == Waters::Harbour);
}

TEST_CASE("a jump takes its countdown and its fuel, fades the record and mends nothing") {
    test::Sortie sortie = boundForNeighbour();
    sortie.commander().offences = 20;
    sortie.own().energy = flight::Energy::of(100);
    REQUIRE_FALSE(sortie.order(StartJump{}));
    CHECK(refusedFor(sortie.order(StartJump{}), Hindrance::AlreadyCounting));
    CHECK(sortie.runUntil([&] { return !sortie.career.countdown; }) == seconds(3));

    const Commander& commander = sortie.commander();
    CHECK(commander.system == test::firstJump().to);
    CHECK(commander.fuel == test::standard().chart.tank - test::firstJump().distance);
    CHECK(commander.offences == 15);
    CHECK(commander.jumps == 1);
    CHECK_FALSE(commander.destination);
    CHECK(sortie.own().energy < flight::Energy::of(115));
    CHECK(watersOf(sortie.career) == Waters::Open);
}

TEST_CASE("a jump says why it will not go") {
    CHECK(refusedFor(test::Sortie{}.order(StartJump{}), Hindrance::NoDestination));
    CHECK(refusedFor(test::Mooring{}.order(StartJump{}), Hindrance::NotFlying));
    test::Sortie dry = boundForNeighbour();
    dry.commander().fuel = {};
    CHECK(test::refusedAs<NotEnoughFuel>(dry.order(StartJump{})));
    CHECK(refusedFor(dry.order(SetCourse{dry.commander().system}), Hindrance::AlreadyHere));
    CHECK(test::refusedAs<NoRoute>(dry.order(SetCourse{galaxy::SystemId{2, 0}})));
}

TEST_CASE("a false lamp holds a ship among Wreckers for a while, and never strands it") {
    const Content& content = test::withPack("career.voyage.false_lamp = { times = 1, in = 1 }");
    test::Sortie sortie = boundForNeighbour(content);
    sortie.commander().jumps = 3; // The first three are spared.
    sortie.commander().fuel = test::firstJump().distance;
    sortie.order(StartJump{});
    sortie.run(seconds(4));
    CHECK(watersOf(sortie.career) == Waters::Astray);
    CHECK(test::countFlying(sortie.career.world, test::ref<flight::Hull>("gaff")) == 2);
    CHECK(refusedFor(sortie.order(Skip{}), Hindrance::Astray));
    CHECK(refusedFor(sortie.order(TakeToLifeboat{}), Hindrance::Astray));
    CHECK(refusedFor(sortie.order(StartJump{}), Hindrance::HeldByFalseLamp));

    sortie.career.world.conditions.harmless = true;
    sortie.run(seconds(20));
    REQUIRE_FALSE(sortie.order(StartJump{}));
    sortie.run(seconds(4));
    CHECK(sortie.commander().system == test::firstJump().to);
    CHECK(sortie.commander().fuel == Leagues{});
    CHECK(sortie.commander().jumps == 4);
}

TEST_CASE("a rutter and a full tank cross from a headland, and back, and the record follows") {
    CHECK(test::refusedAs<NotFitted>(test::Sortie{}.order(StartCrossing{})));
    test::Sortie sortie{test::skipper({"rutter"})};
    const galaxy::Chart& chart = sortie.content.chart;
    Commander& commander = sortie.commander();
    CHECK(refusedFor(sortie.order(StartCrossing{}), Hindrance::NotAtHeadland));
    const galaxy::SystemId east = headlandsOf(chart, 1).back();
    sortie.arriveAt(east);
    commander.offences = 20;
    REQUIRE_FALSE(sortie.order(StartCrossing{}));
    sortie.run(seconds(4));
    CHECK(commander.system == headlandsOf(chart, 2).front());
    CHECK(commander.fuel == Leagues{});
    CHECK(commander.offences == 15);
    CHECK(sortie.heard<Arrived>().back().crossed);

    commander.fuel = chart.tank - Leagues{1};
    CHECK(refusedFor(sortie.order(StartCrossing{}), Hindrance::TankNotFull));
    commander.fuel = chart.tank;
    REQUIRE_FALSE(sortie.order(StartCrossing{}));
    sortie.run(seconds(4));
    CHECK(commander.system == east);
}

TEST_CASE("a leap starts anywhere, uses up its outfit, clears the record and burns no fuel") {
    const Content& content = test::withPack(R"(career.voyage.crossing = "leap")");
    test::Sortie sortie{test::skipper({"rutter"}, content), 1, content};
    sortie.commander().offences = 20;
    REQUIRE_FALSE(sortie.order(StartCrossing{}));
    sortie.run(seconds(4));
    const Commander& commander = sortie.commander();
    CHECK(commander.system.galaxy == 2);
    CHECK(commander.fuel == content.chart.tank);
    CHECK(commander.offences == 0);
    CHECK_FALSE(can(commander, Ability::Crossing, content));
}

TEST_CASE("a trawl comes up with one thing from each lane, if there is room for it") {
    const Content& content = test::withPack(R"(outfits.trawl.catches = ["kelp"])");
    const auto kelp = test::ref<Goods>("kelp", content);
    test::Sortie bare{test::skipper({}, content), 1, content};
    bare.arriveAt(test::firstJump().to);
    CHECK(bare.commander().cargo[kelp] == 0);

    test::Sortie sortie{test::skipper({"trawl"}, content), 1, content};
    const int hold = holdSize(sortie.commander(), content);
    stow(sortie.commander(), kelp, hold - 1);
    sortie.arriveAt(test::firstJump().to);
    CHECK(sortie.commander().cargo[kelp] == hold);
    sortie.arriveAt(content.chart.start);
    CHECK(sortie.commander().cargo[kelp] == hold);
    CHECK_FALSE(sortie.heard<CargoScooped>().at(1).kept);
}

TEST_CASE("a skip leaves traffic behind, and is blocked by enemies, the tower and bodies") {
    test::Sortie sortie;
    CHECK(test::refusedAs<InCompany>(sortie.order(Skip{})));
    sortie.arriveAt(test::firstJump().to);
    flight::Ship& enemy = sortie.place("gaff", vectorOf(0, 0, -40'000));
    setUpon(enemy);
    CHECK(sortie.reply(Skip{}) == "Too near a Gaff to skip.");
    remove(enemy);

    const flight::Handle trader = sortie.place("collier", vectorOf(900, 0, 0)).handle;
    const Bodies bodies = sortie.career.bodies.value();
    const Vector farOff = bodies.planet - vectorOf(0, 0, 300'000);
    sortie.own().pose.position = farOff;
    REQUIRE_FALSE(sortie.order(Skip{}));
    CHECK(sortie.own().pose.position == farOff + vectorOf(0, 0, 110'000));
    CHECK(sortie.career.world.find(trader) == nullptr);

    for (flight::Ship& ship : sortie.career.world.ships)
        if (!ship.seat) remove(ship);
    sortie.own().pose.position = bodies.planet - vectorOf(0, 0, 58'000);
    CHECK(refusedFor(sortie.order(Skip{}), Hindrance::PlanetTooNear));
    sortie.own().pose.position = bodies.sun - vectorOf(0, 0, 130'000);
    CHECK(refusedFor(sortie.order(Skip{}), Hindrance::SunTooNear));
    sortie.own().pose.position = bodies.planet - vectorOf(0, 0, 130'000);
    REQUIRE_FALSE(sortie.order(Skip{}));
    CHECK(sortie.own().pose.position == bodies.planet - vectorOf(0, 0, 59'000));
}

TEST_CASE("the tower appears from whichever side the planet is approached, mouth to seaward") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        test::Sortie sortie{test::skipper(), seed};
        sortie.arriveAt(test::firstJump().to);
        const Vector planet = sortie.career.bodies.value().planet;
        const Direction way = Random::stream(seed).direction();
        sortie.own().pose = {planet - way * Length::of(95'000), facing(way)};
        sortie.own().speed = flight::Speed::of(40);
        sortie.runUntil([&] { return watersOf(sortie.career) == Waters::Harbour; }, seconds(40));
        REQUIRE(sortie.heard<TowerInSight>().size() == 1);
        const Vector seen = seenFrom(sortie.tower().pose, planet);
        CHECK(within(seen - vectorOf(0, 0, -49'152), Length::of(10)));
    }
}

TEST_CASE("altitude and cabin temperature follow the distance to each body") {
    test::Sortie sortie;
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

TEST_CASE("a sun gives fuel only if a pack says so, half a unit in 32 beats, and it kills") {
    bool gives = false;
    SUBCASE("as it is") {}
    SUBCASE("with the pack") {
        gives = true;
    }
    const Content& content =
        gives ? test::withPack("career.voyage.sun_fuel = true") : test::standard();
    test::Sortie sortie{test::skipper({"trawl"}, content), 1, content};
    sortie.commander().fuel = {10};
    sortie.own().pose.position = sortie.career.bodies.value().sun - vectorOf(0, 0, 31'000);
    sortie.own().speed = flight::Speed::of(40);
    sortie.run(beats(64));
    CHECK(sortie.commander().fuel == Leagues{gives ? 20 : 10});
    sortie.runUntilDown();
    CHECK(sortie.career.loss.value().cause == flight::Cause::Sun);
}

TEST_CASE("where a loss rewinds, it keeps only the count of deaths and time") {
    const Content& content = test::withPack("career.loss.rewinds = true");
    test::Sortie sortie{test::skipper({}, content), 1, content};
    sortie.arriveAt(test::firstJump().to);
    sortie.own().pose.position = sortie.career.bodies.value().planet;
    sortie.runUntilDown();
    CHECK(sortie.career.loss.value().cause == flight::Cause::Crash);
    Commander expected = test::skipper({}, content);
    expected.luck = sortie.commander().luck;
    expected.deaths = 1;
    expected.ticksPlayed = sortie.commander().ticksPlayed;
    REQUIRE_FALSE(sortie.order(Restart{}));
    CHECK(sortie.commander() == expected);
    CHECK(refusedFor(sortie.order(Restart{}), Hindrance::InHarbour));
    REQUIRE_FALSE(sortie.order(Launch{}));
    CHECK(sortie.own().flying());
    CHECK_FALSE(sortie.career.loss);
}

TEST_CASE("time may be accelerated only while nothing needs the pilot") {
    test::Sortie sortie;
    const auto whyNotNow = [&] { return whyNotHurry(sortie.career, sortie.content); };
    CHECK_FALSE(whyNotNow());
    flight::Ship& rock = sortie.place("cobble", vectorOf(30, 0, 900));
    CHECK(test::refusedAs<OnCollisionCourse>(whyNotNow()));
    remove(rock);

    flight::Ship& raider = sortie.place("gaff", vectorOf(9'000, 0, 0));
    setUpon(raider);
    CHECK(sentenceFor(whyNotNow().value(), sortie.content) == "Under threat from a Gaff.");
    sortie.run(beats(16));
    CHECK(attitudeOf(sortie.career.world, raider) == Attitude::Fleeing); // The lamp unnerves it.
    CHECK_FALSE(whyNotNow());

    sortie.own().pose.orientation = facing(-forward);
    CHECK(refusedFor(whyNotNow(), Hindrance::TowerClose));
    sortie.own().pose = {sortie.career.bodies.value().planet - vectorOf(0, 0, 35'000)};
    CHECK(refusedFor(whyNotNow(), Hindrance::PlanetTooNear));
}

TEST_CASE("a copy of a career goes on exactly as the career does") {
    test::Sortie first = boundForNeighbour();
    first.quiet = false;
    first.order(StartJump{});
    first.run(seconds(20));
    first.controls[0] = {.roll = 40, .pitch = 90, .buttons = {flight::Button::Fire}};
    test::Sortie second = first;
    first.run(seconds(20));
    CHECK(hashOf(first.career) != hashOf(second.career));
    second.run(seconds(20));
    CHECK(hashOf(first.career) == hashOf(second.career));
}

} // namespace twinwake::game
