#include "support/content.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace twinwake::game {
namespace {

using flight::Button;
using flight::Ship;

/// Round figures, whatever the game's own are tuned to. Nothing shoots back.
const Content& plainFigures() {
    static const Content& content = test::withPack(R"(
[defence]
last_wave = 2
mending = 1000
light_per_burn = 25
ship_cost = 600
adrift_seconds = 12
patience_seconds = 150
percent_per_extra_seat = 100
weather_percent = { calm = 50, fresh = 100, gale = 200 }
crew_percent = [100, 100, 100, 100]
[raiders.lamp_moths]
drain = 10
[raiders.lamp_grapnel]
drain = 30
[raiders.lamp_great_moth]
gun_percent = 20
[hulls.moth]
gun_damage = 0
[hulls.gaff]
gun_damage = 0
[hulls.grapnel]
gun_damage = 0
missiles = 0
)");
    return content;
}

/// A lamp defence whose raiders are placed by hand. A dormant one far off keeps the wave going.
struct Watch {
    const Content& content = plainFigures();
    Invasion game;
    flight::Events events;

    explicit Watch(std::size_t seats = 1, Weather weather = Weather::Fresh) {
        InvasionSetup setup = defaultInvasion(content, 1, seats);
        setup.lamp = weather;
        game = start(setup, content);
        run(waveCountdown);
        game.attackers.clear();
        addShip(game.world, content.flight,
                {.hull = test::ref<flight::Hull>("gaff"), .pose = {vectorOf(0, 50'000, 0)}});
        for (flight::SeatIndex seat = 0; seat < seats; ++seat)
            park(seat, vectorOf(6'000 - 12'000 * seat, 0, 0));
    }

    void run(Ticks span, const flight::SeatControls& controls = {}) {
        for (; span > Ticks{}; span -= oneTick) {
            events.clear();
            step(game, controls, content, events);
        }
    }

    void park(flight::SeatIndex seat, const Vector& place) {
        game.world.shipOf(seat).pose.position = place;
        game.world.shipOf(seat).speed = flight::slowestSeatSpeed;
    }

    Ship& raider(std::string_view hull, const Vector& place) {
        return *addShip(game.world, content.flight,
                        {.hull = test::ref<flight::Hull>(hull),
                         .pose = {place},
                         .thinking = true,
                         .aggression = 60});
    }

    void sink(flight::SeatIndex seat) {
        land(game.world, content.flight, {.victim = game.world.seats[seat].ship, .fatal = true},
             events);
    }

    void clearWave() {
        game.attackers.clear();
        game.arrived = 0;
        for (Ship& ship : game.world.ships)
            if (!ship.seat) remove(ship);
        run(oneTick);
    }

    /// The first seat flies past a cloud of six moths at the lamp.
    void passMoths(flight::Charge charge) {
        for (int moth = 0; moth < 6; ++moth)
            raider("moth", vectorOf(350, 100 * moth - 250, 0));
        park(0, vectorOf(600, 0, -900));
        game.world.shipOf(0).speed = flight::Speed::of(36);
        game.world.shipOf(0).charge = charge;
        run(seconds(6));
    }
};

} // namespace

TEST_CASE("each game has its own raiders, and the great moth closes a lamp's last wave") {
    const Content& content = test::standard();
    const auto hasHabit = [&](Ref<Raider> raider) {
        return content.arena.raiders[raider].habit.has_value();
    };
    const Ref<Raider> greatMoth = test::ref<Raider>("lamp_great_moth");
    const int last = content.arena.defence.lastWave;
    for (std::size_t seats = 1; seats <= 4; ++seats) {
        InvasionSetup setup = defaultInvasion(content, seats, seats);
        CHECK(std::ranges::none_of(waveOf(last, setup, content), hasHabit));
        setup.lamp = Weather::Calm;
        for (int wave = 1; wave <= last; ++wave) {
            const Wave ships = waveOf(wave, setup, content);
            CHECK(std::ranges::all_of(ships, hasHabit));
            CHECK(std::ranges::count(ships, greatMoth) == (wave == last ? 1 : 0));
        }
    }
}

TEST_CASE("raiders at the lamp take their light each second, as the weather has it") {
    for (const auto& [weather, loss] :
         {std::pair{Weather::Calm, 200}, {Weather::Fresh, 400}, {Weather::Gale, 800}}) {
        Watch watch{1, weather};
        watch.raider("moth", vectorOf(500, 0, 0));
        watch.raider("grapnel", vectorOf(-900, 0, 0));
        watch.run(seconds(10));
        CHECK(watch.game.light == fullLight - loss);
        CHECK(std::ranges::count(watch.game.marks, MarkKind::Drain, &PlayMark::kind) == 2);
    }
}

TEST_CASE("a defence is lost when the lamp is out, and not when every ship is") {
    Watch watch;
    watch.sink(0);
    watch.run(seconds(4));
    CHECK_FALSE(finished(watch.game));
    CHECK_FALSE(isAdrift(watch.game, 0));
    CHECK(watch.game.light == fullLight - 600);

    watch.game.light = 10;
    watch.raider("grapnel", vectorOf(-900, 0, 0));
    watch.run(seconds(1));
    CHECK(resultOf(watch.game) == Result{.score = 0});
}

TEST_CASE("a hunter leaves the lamp alone until its patience runs out") {
    Watch watch;
    watch.raider("gaff", vectorOf(900, 0, 0));
    watch.run(seconds(2));
    CHECK(watch.game.light == fullLight);
    watch.game.phaseBegan -= seconds(150);
    watch.run(seconds(10));
    CHECK(watch.game.light < fullLight);
}

TEST_CASE("moths leave the lamp for a charged wake, and burning it kills them and feeds the lamp") {
    Watch watch;
    watch.passMoths(flight::fullCharge);
    REQUIRE(watch.game.defenders[0].lured == 6);
    const int light = watch.game.light = 5'000;
    watch.run(seconds(1));
    CHECK(watch.game.light == light);

    watch.run(oneTick, {flight::Controls{.buttons = {Button::Burn}}});
    watch.run(seconds(2));
    CHECK(watch.game.defenders[0].burnt == 6);
    CHECK(watch.game.light == light + 6 * 25);
    CHECK(watch.game.score == 6 * 2 * 20);
}

TEST_CASE("moths take no notice of a wake with no charge") {
    Watch watch;
    watch.passMoths({});
    CHECK(watch.game.defenders[0].lured == 0);
    CHECK(watch.game.light == fullLight - 6 * 6 * 10);
}

TEST_CASE("a lost seat flies a lifeboat, and a friend's rescue spares the lamp") {
    Watch watch{2};
    int missiles = watch.game.world.seats[1].loadout.missiles = 3;
    watch.sink(1);
    watch.run(seconds(5));
    REQUIRE(isAdrift(watch.game, 1));
    CHECK(watch.game.world.shipOf(1).flying());
    CHECK(ordersFor(watch.game, 0, watch.content).goal.ship == watch.game.world.seats[1].ship);

    SUBCASE("rescued") {
        watch.park(0, watch.game.world.shipOf(1).pose.position + vectorOf(0, 400, 0));
        watch.run(oneTick);
        CHECK(watch.game.defenders[0].rescues == 1);
        CHECK(watch.game.light == fullLight);
    }
    SUBCASE("left adrift") {
        watch.run(seconds(9));
        CHECK(watch.game.defenders[0].rescues == 0);
        CHECK(watch.game.light == fullLight - 600);
    }
    SUBCASE("picked up when the wave ends") {
        ++missiles;
        watch.clearWave();
        watch.run(seconds(3));
        watch.game.defenders[0].offers.clear();
        watch.game.defenders[1].offers.clear();
        watch.run(oneTick);
    }
    CHECK_FALSE(isAdrift(watch.game, 1));
    CHECK(watch.game.world.seats[1].loadout.missiles == missiles);
    CHECK(watch.game.world.shipOf(1).hull == test::ref<flight::Hull>("coble"));
}

TEST_CASE("a great moth swats a missile that would otherwise end it") {
    Watch watch;
    const Ship& moth = watch.raider("great_moth", vectorOf(0, 0, 500));
    Ship& missile = watch.raider("missile", vectorOf(0, 0, -1'000));
    missile.target = moth.handle;
    missile.speed = flight::Speed::of(60);
    watch.run(seconds(2));
    CHECK(moth.flying());
    CHECK(missile.fate == flight::Cause::Jammer);
}

TEST_CASE("the lamp mends between waves, takes oil, and the last wave ends in a choice") {
    Watch watch;
    watch.game.light = 4'000;
    watch.clearWave();
    CHECK(watch.game.light == 5'000);
    watch.run(seconds(3));
    watch.game.defenders[0].offers = {test::ref<Upgrade>("lamp_oil")};
    watch.run(oneTick, {flight::Controls{.buttons = {Button::FirstOffer}}});
    CHECK(watch.game.light == 6'500);
    watch.run(waveCountdown);
    watch.clearWave();
    REQUIRE(watch.game.phase == InvasionPhase::Dawn);
    CHECK(watch.game.score == 100 + 200 + (10'000 + 6'500) / 2);
    CHECK_FALSE(finished(watch.game));

    SUBCASE("with no answer, they go home") {
        watch.run(dawnLasts);
    }
    SUBCASE("they stay on, and the win outlasts the lamp") {
        watch.run(oneTick, {flight::Controls{.buttons = {stayOn}}});
        watch.run(oneTick, {flight::Controls{.buttons = {Button::ThirdOffer}}});
        CHECK(watch.game.wave == 3);
        watch.game.light = 0;
        watch.run(waveCountdown + oneTick);
    }
    CHECK(resultOf(watch.game).value().winners.size() == 1);
}

TEST_CASE("doing nothing, or holding one control, loses a lamp even in a calm") {
    const Content& content = test::standard();
    InvasionSetup setup = defaultInvasion(content, 3);
    setup.lamp = Weather::Calm;
    const bool proof = std::getenv("TWINWAKE_PROOF") != nullptr;
    std::vector<flight::Controls> held{{.buttons = {Button::Fire}}};
    if (proof)
        held.insert(held.end(), {{},
                                 {.roll = 127},
                                 {.pitch = 127},
                                 {.throttle = 127},
                                 {.throttle = -127},
                                 {.buttons = {Button::Boost}},
                                 {.buttons = {Button::Burn}},
                                 {.pitch = 127, .buttons = {Button::Fire}}});
    for (const flight::Controls& controls : held) {
        Invasion game = start(setup, content);
        flight::Events events;
        while (!finished(game) && game.world.tick < longestRound) {
            flight::SeatControls all{controls};
            answerFor(game, 0, all[0]);
            events.clear();
            step(game, all, content, events);
        }
        if (proof) MESSAGE("wave ", game.wave, " after ", game.world.tick / seconds(1), " s");
        CHECK(game.phase == InvasionPhase::Lost);
        CHECK(game.wave <= 3);
    }
}

} // namespace twinwake::game
