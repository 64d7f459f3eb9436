#include "support/content.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::PilotKind;

/// An invasion in which nobody flies, and ships are destroyed to order.
struct Siege {
    const Content& content;
    Invasion game;
    flight::Events events;

    explicit Siege(std::size_t seats, const Content& rules = test::standard())
        : content{rules}, game{start(defaultInvasion(content, 1, seats), content)} {}

    void tick(const flight::SeatControls& controls = {}) {
        events.clear();
        step(game, controls, content, events);
    }

    void runTo(InvasionPhase phase) {
        for (int left = 60 * ticksPerSecond; left > 0 && game.phase != phase; --left)
            tick();
        REQUIRE(game.phase == phase);
    }

    void destroy(flight::SeatIndex seat) {
        land(game.world, content.flight, {.victim = game.world.seats[seat].ship, .fatal = true},
             events);
    }

    /// With a shot that starts on top of it.
    void shootDown(flight::Ship& ship) {
        ship.energy = flight::Energy::of(1);
        game.world.shots.add({.position = ship.pose.position,
                              .strength = unity,
                              .since = game.world.tick,
                              .until = game.world.tick + beats(1),
                              .owner = game.world.seats[0].ship,
                              .weapon = test::ref<flight::Weapon>("bolt")});
    }

    /// The first seat shoots down each group as it arrives.
    void clearTheWave() {
        runTo(InvasionPhase::Fight);
        while (game.phase == InvasionPhase::Fight) {
            for (flight::Ship& ship : game.world.ships)
                if (ship.flying() && !ship.seat && !isJunk(ship.family)) shootDown(ship);
            tick();
        }
        runTo(InvasionPhase::Refit);
    }

    void take(std::string_view upgrade) {
        game.defenders[0].offers = {test::ref<Upgrade>(upgrade)};
        tick({flight::Controls{.buttons = {flight::Button::FirstOffer}}});
    }
};

int countIn(const Wave& wave, std::string_view raider) {
    return static_cast<int>(std::ranges::count(wave, test::ref<Raider>(raider)));
}

} // namespace

TEST_CASE("waves grow with the wave and with the seats, and some have a ship to close them") {
    const Content& content = test::standard();
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto wave = [&](int number, std::size_t seats) {
            return waveOf(number, defaultInvasion(content, seed, seats), content);
        };
        CHECK(wave(1, 1).size() == 2);
        CHECK(wave(1, 4).size() == 6);
        CHECK(wave(20, 1).size() > wave(4, 1).size());
        CHECK(wave(3, 1).back() == test::ref<Raider>("hulk"));
        CHECK(countIn(wave(4, 4), "hulk") + countIn(wave(4, 4), "great_moth") == 0);
        CHECK(countIn(wave(5, 1), "great_moth") == 1);
        CHECK(countIn(wave(20, 1), "great_moth") == 80 / 4 / 10);
        CHECK(countIn(wave(8, 2), "moths") % 3 == 0);
    }
}

TEST_CASE("no rules make a wave empty or overfill it") {
    const InvasionSetup four = defaultInvasion(test::standard(), 1, 4);
    CHECK(waveOf(1, four, test::withPack("[invasion]\nfirst_wave = 0")).size() == 1);
    CHECK(waveOf(900, four, test::withPack("[invasion]\ngrowth = 100")).size() == largestWave);
    CHECK(test::faultsOf("[raiders.gaff]\nweight = 0").find("the first wave") != std::string::npos);
    CHECK(test::faultsOf("[raiders.hulk]\nhull = 'lamp_tower'").find("must be a fighter") !=
          std::string::npos);
}

TEST_CASE("a wave scores its ships' bounties and a bonus") {
    Siege siege{1};
    const int bounties = 2 * 60; // Two gaffs.
    siege.clearTheWave();
    CHECK(siege.game.defenders[0].kills == 2);
    CHECK(siege.game.defenders[0].points == bounties);
    CHECK(siege.game.score == bounties + 100);
}

TEST_CASE("the next wave waits for every choice, and begins with everyone repaired") {
    Siege siege{2};
    siege.runTo(InvasionPhase::Fight);
    siege.destroy(1);
    siege.game.world.shipOf(0).energy = flight::Energy::of(90);
    siege.game.world.seats[0].loadout.missiles = 0;
    siege.clearTheWave();

    siege.take("harpoon");
    CHECK(siege.game.phase == InvasionPhase::Refit);
    siege.tick({flight::Controls{}, flight::Controls{.buttons = {flight::Button::ThirdOffer}}});
    CHECK(siege.game.wave == 2);
    CHECK(siege.game.world.shipOf(1).flying());
    CHECK(siege.game.world.shipOf(0).energy == flight::fullEnergy);
    CHECK(siege.game.world.seats[0].weapon() == test::ref<flight::Weapon>("harpoon"));
    CHECK(siege.game.world.seats[0].loadout.missiles == 1);
}

TEST_CASE("upgrades do what they say, and last") {
    Siege siege{1};
    for (const char* upgrade : {"fenders", "wet_sacking", "donkey_engine", "bosuns_locker"}) {
        siege.clearTheWave();
        siege.take(upgrade);
    }
    flight::Seat& seat = siege.game.world.seats[0];
    CHECK(seat.shields[flight::Shield::Aft] == flight::Energy::of(260 + 50));
    CHECK(seat.loadout.recharge == flight::Energy::of(7, 4));
    CHECK(seat.loadout.flare);

    siege.runTo(InvasionPhase::Fight);
    seat.heat = flight::Heat::of(100);
    for (int tick = 0; tick < 4 * ticksPerBeat; ++tick)
        siege.tick();
    CHECK(seat.heat == flight::Heat::of(100 - 4 * 2 - 3));
}

TEST_CASE("a ship with nearly everything is offered what it lacks, one weapon and the bonus") {
    Siege siege{1};
    for (const char* upgrade : {"fenders", "wet_sacking", "donkey_engine"})
        siege.game.defenders[0].taken[test::ref<Upgrade>(upgrade)] = 4;
    siege.clearTheWave();
    const Offers offers = siege.game.defenders[0].offers;
    CHECK(std::ranges::count(offers, test::ref<Upgrade>("bolt")) == 0);
    CHECK(offers[siege.game.defenders[0].advice] == test::ref<Upgrade>("bosuns_locker"));
    CHECK(offers[2] == test::ref<Upgrade>("prize_money"));

    const int before = siege.game.score;
    siege.take("prize_money");
    CHECK(siege.game.score == before + 100);
}

TEST_CASE("an invasion is lost when the last seat is") {
    Siege siege{2};
    siege.runTo(InvasionPhase::Fight);
    siege.destroy(0);
    siege.tick();
    CHECK_FALSE(finished(siege.game));
    siege.destroy(1);
    siege.tick();
    CHECK(finished(siege.game));
}

TEST_CASE("where the mode does not respawn, a lost seat is offered nothing and stays lost") {
    const Content& harsh = test::withPack("[modes.invasion]\nrespawns = false");
    Siege siege{2, harsh};
    siege.runTo(InvasionPhase::Fight);
    siege.destroy(1);
    siege.clearTheWave();
    CHECK(siege.game.defenders[1].offers.empty());
    siege.take("fenders");
    siege.runTo(InvasionPhase::Fight);
    CHECK(siege.game.wave == 2);
    CHECK(siege.game.world.shipOf(0).flying());
    CHECK_FALSE(siege.game.world.shipOf(1).flying());
}

TEST_CASE("who sits where makes no difference to an invasion") {
    const SharedContent content = test::shared(test::withPack("[invasion]\ngrowth = 30"));
    InvasionSetup setup = defaultInvasion(*content, 5, 3);
    Lineup lineup{PilotKind::Veteran, PilotKind::Rookie, PilotKind::Ace};
    const Invasion first = playOut(content, setup, lineup);
    std::ranges::reverse(setup.entrants);
    std::ranges::reverse(lineup);
    const Invasion reversed = playOut(content, setup, lineup);
    CHECK(first.wave > 1);
    CHECK(reversed.world.tick == first.world.tick);
    CHECK(reversed.score == first.score);
    CHECK(reversed.defenders[0].points == first.defenders[2].points);
}

} // namespace twinwake::game
