#include "twinwake/flight/damage.hpp"
#include "twinwake/game/play_out.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::PilotKind;
using Ref<flight::Hull>;

/// An invasion in which nobody flies, and ships are destroyed to order.
struct Siege {
    Rules rules = storage::builtInRules(storage::RuleSet::Modern);
    Invasion game;
    flight::Events events;

    explicit Siege(std::size_t seats) : game{start(defaultInvasion(1, seats), rules)} {}

    void tick(const flight::SeatControls& controls = {}) {
        events.clear();
        step(game, controls, rules, events);
    }

    void runTo(InvasionPhase phase) {
        for (int left = 60 * ticksPerSecond; left > 0 && game.phase != phase; --left)
            tick();
        REQUIRE(game.phase == phase);
    }

    void destroy(flight::SeatIndex seat) {
        land(game.world, rules.flight, {.victim = game.world.seats[seat].ship, .fatal = true},
             events);
    }

    /// The first seat sets off a bomb at each group as it arrives.
    void bombTheWave() {
        runTo(InvasionPhase::Fight);
        while (game.phase == InvasionPhase::Fight) {
            game.world.seats[0].loadout.flare = true;
            tick({flight::Controls{.buttons = {flight::Button::Flare}}});
            tick();
        }
        game.world.seats[0].loadout.flare = false;
        runTo(InvasionPhase::Refit);
    }

    void take(Upgrade upgrade) {
        game.defenders[0].offers = {upgrade};
        tick({flight::Controls{.buttons = {flight::Button::FirstOffer}}});
    }
};

int thargoidsIn(const Wave& wave) {
    return static_cast<int>(std::ranges::count(wave, ShipType::Thargoid));
}

} // namespace

TEST_CASE("waves grow, with the wave and with the seats, and turn from pirates to Thargoids") {
    const InvasionRules& rules = storage::builtInRules(storage::RuleSet::Modern).invasion;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto wave = [&](int number, std::size_t seats) {
            return waveOf(number, defaultInvasion(seed, seats), rules);
        };
        CHECK(wave(1, 1).size() == 2);
        CHECK(wave(1, 4).size() == 6);

        CHECK(thargoidsIn(wave(4, 4)) == 0);
        CHECK(thargoidsIn(wave(5, 1)) == 1);
        CHECK(thargoidsIn(wave(8, 1)) == std::ssize(wave(8, 1)));
        CHECK(wave(20, 1).size() > wave(9, 1).size());
    }
}

TEST_CASE("no rules make a wave empty or overfill it") {
    const InvasionSetup four = defaultInvasion(1, 4);
    CHECK(waveOf(1, four, {.thargoidsFrom = 5}).size() == 1);
    CHECK(waveOf(900, four, {100, 100, 200, 1'000}).size() == largestWave);
    CHECK(waveOf(900, four, {100, 100, 200, 0}).size() == largestWave);
}

TEST_CASE("a wave scores its ships' bounties and a bonus") {
    Siege siege{1};
    int bounties = 0;
    for (const Ref<Hull> type : siege.game.attackers)
        bounties += type == ShipType::Sidewinder ? 50 : 55;
    siege.bombTheWave();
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
    siege.bombTheWave();

    siege.take(Upgrade::MilitaryLaser);
    CHECK(siege.game.phase == InvasionPhase::Refit);
    siege.tick({flight::Controls{}, flight::Controls{.buttons = {flight::Button::ThirdOffer}}});
    CHECK(siege.game.wave == 2);
    CHECK(siege.game.world.shipOf(1).flying());
    CHECK(siege.game.world.shipOf(0).energy == flight::fullEnergy);
    CHECK(siege.game.world.seats[0].laser() == flight::Laser::Military);
    CHECK(siege.game.world.seats[0].loadout.missiles == 1);
}

TEST_CASE("upgrades do what they say, and last") {
    Siege siege{1};
    for (const Upgrade upgrade :
         {Upgrade::ShieldBooster, Upgrade::Cooler, Upgrade::EnergyUnit, Upgrade::Flare}) {
        siege.bombTheWave();
        siege.take(upgrade);
    }
    flight::Seat& seat = siege.game.world.seats[0];
    CHECK(seat.shields[flight::Shield::Aft] == flight::Energy::of(255 + 60));
    CHECK(seat.loadout.energyUnit == flight::EnergyUnit::Extra);
    CHECK(seat.loadout.flare);

    siege.runTo(InvasionPhase::Fight);
    seat.heat = flight::Heat::of(100);
    for (int tick = 0; tick < 4 * ticksPerBeat; ++tick)
        siege.tick();
    CHECK(seat.heat == flight::Heat::of(100 - 4 * 2 - 3));
}

TEST_CASE("a ship with everything is offered a laser or the bonus") {
    Siege siege{1};
    siege.game.defenders[0].coolers = siege.game.defenders[0].boosters = mostOfOneUpgrade;
    siege.game.world.seats[0].loadout.energyUnit = flight::EnergyUnit::Naval;
    siege.bombTheWave();
    const Offers offers = siege.game.defenders[0].offers;
    CHECK(std::ranges::count(offers, Upgrade::Flare) == 1);
    CHECK(offers[2] == Upgrade::Bonus);

    const int before = siege.game.score;
    siege.take(Upgrade::Bonus);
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

TEST_CASE("who sits where makes no difference to an invasion") {
    Rules rules = storage::builtInRules(storage::RuleSet::Modern);
    rules.invasion.growth = 30;
    InvasionSetup setup = defaultInvasion(5, 3);
    Lineup lineup{PilotKind::Veteran, PilotKind::Rookie, PilotKind::Ace};
    const Invasion first = playOut(setup, lineup, rules);
    std::ranges::reverse(setup.entrants);
    std::ranges::reverse(lineup);
    const Invasion reversed = playOut(setup, lineup, rules);
    CHECK(first.wave > 1);
    CHECK(reversed.world.tick == first.world.tick);
    CHECK(reversed.score == first.score);
    CHECK(reversed.defenders[0].points == first.defenders[2].points);
}

} // namespace twinwake::game
