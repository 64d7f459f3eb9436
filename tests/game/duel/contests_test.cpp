#include "support/content.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::EventKind;
using flight::SeatIndex;

/// A round just past its countdown, whose ships are put where a test wants them. Each starts at
/// rest in a corner of its own, well clear of every mark.
struct Bout {
    explicit Bout(std::string_view mode, std::size_t seats = 2, bool teams = false,
                  const Content& rules = test::standard())
        : content{rules} {
        DuelSetup setup = defaultDuel(content, 7, seats);
        setup.mode = test::ref<PlayMode>(mode, content);
        for (Entrant& entrant : setup.entrants)
            if (teams) entrant.team %= 2;
        duel = start(setup, content);
        for (SeatIndex seat = 0; seat < seats; ++seat)
            park(seat);
        run(duel.countdown);
    }

    void put(SeatIndex seat, const Vector& place, int speed = 0, const Direction& way = forward) {
        flight::Ship& ship = duel.world.shipOf(seat);
        ship.pose = {place, facing(way)};
        ship.speed = flight::Speed::of(speed);
    }
    void park(SeatIndex seat) { put(seat, vectorOf(1'200 * seat - 1'800, 3'500, 0)); }

    void run(Ticks span) {
        for (Ticks done; done < span; done += oneTick) {
            events.clear();
            step(duel, controls, content, events);
            for (const flight::Event& event : events)
                ++heard[event.kind];
        }
    }
    void sink(SeatIndex seat) {
        events.clear();
        land(duel.world, content.flight, {.victim = duel.world.seats[seat].ship, .fatal = true},
             events);
        run(oneTick);
    }
    /// Has one seat fire on another from close astern, until it sinks or `most` has passed.
    void shoot(SeatIndex gunner, SeatIndex victim, Ticks most = seconds(20)) {
        put(gunner, vectorOf(0, -2'500, 0));
        put(victim, vectorOf(0, -2'500, 700));
        controls[gunner].buttons = {flight::Button::Fire};
        for (Ticks done; done < most && duel.world.shipOf(victim).flying(); done += oneTick)
            run(oneTick);
        controls = {};
    }
    [[nodiscard]] int score(SeatIndex seat) const { return duel.berths[seat].score; }
    [[nodiscard]] PlayMark& first(MarkKind kind) {
        return *std::ranges::find(duel.marks, kind, &PlayMark::kind);
    }

    const Content& content;
    Duel duel;
    flight::SeatControls controls{};
    flight::Events events;
    Table<EventKind, int> heard{};
};

} // namespace

TEST_CASE("a lost ship is back in two seconds, far from its enemy, and sheltered until it fires") {
    Bout bout{"scramble"};
    bout.sink(1);
    bout.run(seconds(2) - oneTick);
    CHECK_FALSE(bout.duel.world.shipOf(1).flying());
    bout.run(oneTick);
    const flight::Ship& ship = bout.duel.world.shipOf(1);
    REQUIRE(ship.flying());
    CHECK(bout.duel.berths[1].out == seconds(2));
    CHECK_FALSE(
        within(ship.pose.position - bout.duel.world.shipOf(0).pose.position, Length::of(3'000)));

    bout.shoot(0, 1, seconds(2));
    CHECK(bout.duel.world.seats[1].tally.damageTaken == 0);
    bout.controls[1].buttons = {flight::Button::Fire};
    bout.run(oneTick);
    CHECK_FALSE(bout.duel.world.isSheltered(ship));
}

TEST_CASE("a seat that is out flies a moth, which strips shields but sinks nobody") {
    Bout bout{"last_ship", 3};
    bout.shoot(0, 2, seconds(60));
    bout.park(0);
    bout.run(seconds(2) + oneTick);
    const flight::World& world = bout.duel.world;
    REQUIRE(world.shipOf(2).flying());
    CHECK(isOut(bout.duel, 2));
    CHECK(world.shipOf(2).hull == test::ref<flight::Hull>("moth"));

    bout.shoot(2, 1, seconds(30));
    CHECK(bout.duel.berths[2].feats.mischief > 100);
    CHECK(world.shipOf(1).energy == flight::fullEnergy);

    bout.park(2);
    bout.shoot(0, 1, seconds(60));
    CHECK(won(bout.duel, 0));
    CHECK(placeOf(bout.duel, 1) == 2);
    CHECK(placeOf(bout.duel, 2) == 3);
}

TEST_CASE("in a scramble a kill scores for the side, and the leader trails a longer wake") {
    Bout bout{"scramble", 4, true};
    bout.sink(3);
    CHECK(bout.score(0) == 0);
    bout.shoot(0, 1);
    CHECK(std::array{bout.score(0), bout.score(1), bout.score(2)} == std::array{1, 0, 1});
    CHECK(bout.duel.world.seats[0].longerWake > Ticks{});
    CHECK(bout.duel.world.seats[1].longerWake == Ticks{});
}

TEST_CASE("a kill by a burn counts double in a scramble") {
    Bout bout{"scramble"};
    bout.put(0, vectorOf(0, 0, -2'000), 24);
    bout.put(1, vectorOf(0, 0, -2'700), 24);
    bout.run(seconds(3));
    bout.duel.world.shipOf(0).charge = flight::fullCharge;
    bout.duel.world.seats[1].shields = {};
    bout.duel.world.shipOf(1).energy = flight::Energy::of(20);
    bout.controls[0].buttons = {flight::Button::Burn};
    bout.run(seconds(2));
    CHECK(bout.score(0) == 2);
}

TEST_CASE("the best score wins at the bell, and a tie is played on before it is drawn") {
    const Content& brief =
        test::withPack("[modes.scramble]\nclock_seconds = 12\n[duel]\novertime_seconds = 20");
    Bout bout{"scramble", 2, false, brief};
    bout.run(seconds(13));
    CHECK_FALSE(bout.duel.outcome);
    CHECK(bout.heard[EventKind::Bell] == 11);
    SUBCASE("the next score settles it") {
        bout.shoot(1, 0);
        CHECK(won(bout.duel, 1));
    }
    SUBCASE("nobody scores") {
        bout.run(seconds(19));
        REQUIRE(bout.duel.outcome);
        CHECK_FALSE(bout.duel.outcome->winningTeam);
    }
}

TEST_CASE("the lantern scores each second, until a rider draws it off or its carrier sinks") {
    Bout bout{"lantern"};
    const PlayMark& lantern = bout.first(MarkKind::Lantern);
    bout.put(0, lantern.place);
    bout.run(oneTick);
    bout.put(0, vectorOf(0, 0, -3'000), 24);
    bout.run(seconds(4));
    CHECK(bout.score(0) == 4);
    CHECK(bout.duel.world.seats[0].longerWake > Ticks{});

    const Vector carrier = bout.duel.world.shipOf(0).pose.position;
    SUBCASE("in the wake") {
        bout.put(1, carrier - vectorOf(0, 0, 800), 24);
        bout.run(seconds(6));
        CHECK(lantern.holder == 1);
        CHECK(bout.duel.world.seats[0].longerWake == Ticks{});
    }
    SUBCASE("as near, but beside it") {
        bout.put(1, carrier - vectorOf(800, 0, 0), 24);
        bout.run(seconds(6));
        CHECK(lantern.holder == 0);
    }
    SUBCASE("sunk") {
        bout.sink(0);
        CHECK_FALSE(lantern.holder);
        CHECK(bout.heard[EventKind::Dropped] == 1);
    }
}

TEST_CASE("gates count only in order, and a lost racer returns at the last that it passed") {
    Bout bout{"race"};
    const auto flyThrough = [&](std::size_t number) {
        const PlayMark& gate = bout.duel.marks[number];
        bout.put(0, gate.place - gate.facing * Length::of(200), 24, gate.facing);
        bout.run(seconds(1));
    };
    flyThrough(1);
    CHECK(bout.score(0) == 0);
    flyThrough(0);
    flyThrough(0);
    CHECK(bout.score(0) == 1);
    flyThrough(1);
    CHECK(bout.score(0) == 2);
    bout.sink(0);
    bout.run(seconds(2));
    CHECK(
        within(bout.duel.world.shipOf(0).pose.position - bout.duel.marks[1].place, Length::of(20)));
}

TEST_CASE("racers who are level when the winner finishes are placed by who got there first") {
    Bout bout{"race", 3, false, test::withPack("[modes.race]\ntarget = 2")};
    for (const auto& [seat, gate] :
         {std::pair<SeatIndex, std::size_t>{2, 0}, {1, 0}, {0, 0}, {0, 1}}) {
        bout.put(seat, bout.duel.marks[gate].place);
        bout.run(oneTick);
        bout.park(seat);
    }
    CHECK(std::array{placeOf(bout.duel, 0), placeOf(bout.duel, 1), placeOf(bout.duel, 2)} ==
          std::array{1, 3, 2});
}

TEST_CASE("a cargo scores only in its tug's own harbour, and can be stolen on the way") {
    Bout bout{"tow"};
    const PlayMark& cargo = bout.first(MarkKind::Cargo);
    bout.put(0, cargo.place + vectorOf(0, 0, 200));
    bout.run(oneTick);
    REQUIRE(cargo.holder == 0);
    bout.put(0, bout.duel.marks[1].place);
    bout.run(seconds(4));
    CHECK(bout.score(0) == 0);
    CHECK(bout.duel.world.seats[0].pace < unity);
    SUBCASE("brought home") {
        bout.put(0, bout.duel.marks[0].place);
        bout.run(oneTick);
        CHECK(bout.score(0) == 1);
        CHECK_FALSE(cargo.holder);
    }
    SUBCASE("stolen") {
        bout.put(1, cargo.place + vectorOf(0, 250, 0));
        bout.run(seconds(3));
        CHECK(bout.duel.berths[1].feats.steals == 1);
    }
}

TEST_CASE("a lamp is lit by laying wake round it, not by sitting there, and then scores") {
    Bout bout{"lamps"};
    const PlayMark& lamp = bout.first(MarkKind::Lamp);
    bout.put(0, lamp.place);
    bout.run(seconds(10));
    CHECK_FALSE(lamp.holder);

    bout.put(0, lamp.place - vectorOf(0, 230, 0), 24);
    bout.controls[0].pitch = flight::fullDeflection;
    bout.run(seconds(8));
    REQUIRE(lamp.holder == 0);
    bout.controls = {};
    bout.park(0);
    const int before = bout.score(0);
    bout.run(seconds(10));
    CHECK(bout.score(0) == before + 5);
}

TEST_CASE("a burn lights a lamp that the wake runs through") {
    Bout bout{"lamps"};
    const PlayMark& lamp = bout.first(MarkKind::Lamp);
    bout.put(0, lamp.place + vectorOf(0, 500, -300), 40);
    bout.run(seconds(2));
    REQUIRE_FALSE(lamp.holder);
    bout.duel.world.shipOf(0).charge = flight::fullCharge;
    bout.controls[0].buttons = {flight::Button::Burn};
    bout.run(seconds(2));
    CHECK(lamp.holder == 0);
}

TEST_CASE("a mode that names no contest of the game's is a fault, which lists them") {
    CHECK(test::faultsOf("[modes.odd]\nlike = 'race'\ncontest = 'regatta'")
              .find("one of last_ship, scramble, lantern, race, tow, lamps") != std::string::npos);
}

TEST_CASE("every versus mode goes on the same from a copy of its state") {
    for (const Content* content : {&test::standard(), &test::classic()}) {
        for (const PlayMode& mode : content->arena.modes) {
            if (!mode.versus) continue;
            DuelSetup setup = defaultDuel(*content, 3, 3);
            setup.mode = content->arena.modes.refTo(mode);
            constexpr auto ace = flight::PilotKind::Ace;
            Runner played{test::shared(*content), setup, Lineup{ace, ace, ace}};
            played.playOut(seconds(8));
            Runner resumed = Runner::resuming(test::shared(*content), played.game());
            while (played.now() < seconds(16)) {
                played.step();
                resumed.step(played.controls());
            }
            CHECK_MESSAGE(resumed.hash() == played.hash(), mode.id);
        }
    }
}

} // namespace twinwake::game
