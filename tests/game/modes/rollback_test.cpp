#include "support/content.hpp"
#include "support/recordings.hpp"
#include "twinwake/game/rollback.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

constexpr flight::PilotKind ace = flight::PilotKind::Ace;

/// Each versus mode, both invasions, each game over a planet, and a scenario.
std::vector<Setup> everyKindOfGame() {
    const Content& content = test::standard();
    std::vector<Setup> setups;
    for (const PlayMode& mode : content.arena.modes) {
        DuelSetup duel = defaultDuel(content, 1, 2);
        duel.mode = content.arena.modes.refTo(mode);
        if (mode.versus) setups.emplace_back(duel);
    }
    InvasionSetup invasion = defaultInvasion(content, 1, 2);
    setups.emplace_back(invasion);
    invasion.lamp = Weather::Gale;
    setups.emplace_back(invasion);
    for (const SurfaceMode mode : every<SurfaceMode>) {
        SurfaceSetup overGround{.mode = mode};
        overGround.handling.fill(computersHandling(mode));
        setups.emplace_back(overGround);
    }
    setups.emplace_back(std::get<Scenario>(test::gamesInPlay().back()).setup);
    return setups;
}

using EventCounts = Table<flight::EventKind, int>;

void count(EventCounts& counts, const TickEvents& events) {
    for (const flight::Event& event : events.space)
        ++counts[event.kind];
}

/// Two aces, of whom the second is heard from `late` ticks late.
struct LateSeat {
    LateSeat(const Setup& setup, Ticks lateness)
        : truth{test::shared(test::standard()), setup, Lineup{ace, ace}},
          rollback{Runner{test::shared(test::standard()), setup}, 2}, late{lateness} {}

    /// `nudge` changes the late seat's controls in every tick, so that no guess is ever right.
    void step(bool nudge) {
        const Ticks tick = rollback.now();
        if (nudge) {
            if (!pilot) pilot = computerPilot(ace, truth.game(), 1);
            truth.seat(1, nullptr);
            flight::Controls controls = pilot->fly(truth.game(), 1, truth.content());
            controls.aimHelp = static_cast<std::uint8_t>(1 + tick.raw % 50);
            truth.step({{{}, controls}});
        } else {
            truth.step();
        }
        flown.push_back(truth.controls());
        rollback.give(0, tick, truth.controls()[0]);
        if (tick >= late) rollback.give(1, tick - late, flown[(tick - late).raw][1]);
        REQUIRE(rollback.step());
    }

    Runner truth;
    Rollback rollback;
    Ticks late;
    std::unique_ptr<SeatPilot> pilot;
    std::vector<flight::SeatControls> flown;
};

} // namespace

TEST_CASE("every mode, rolled back on every tick, has the hash that it has when played straight") {
    constexpr Ticks late{2};
    for (const Setup& setup : everyKindOfGame()) {
        CAPTURE(setup.index());
        LateSeat seats{setup, late};
        Rollback& rollback = seats.rollback;
        while (rollback.now() < seconds(6) && !seats.truth.finished()) {
            seats.step(true);
            REQUIRE(rollback.corrected() == (rollback.now() > late));
            // What it should now believe: the late seat goes on as it was last heard.
            Game expected = rollback.confirmed().game();
            TickEvents events;
            for (Ticks tick = rollback.confirmed().now(); tick < rollback.now(); tick += oneTick)
                stepGame(expected, {seats.flown[tick.raw][0], rollback.confirmed().controls()[1]},
                         test::standard(), events);
            REQUIRE(gameHash(rollback.game()) == gameHash(expected));
        }
        for (Ticks tick = rollback.now() - late; tick < rollback.now(); tick += oneTick)
            rollback.give(1, tick, seats.flown[tick.raw][1]);
        rollback.hurry();
        CHECK(gameHash(rollback.game()) == seats.truth.hash());
    }
}

TEST_CASE("a career, restored and stepped again on every tick, has the same hash") {
    const Recording& recording = test::recordedCareer();
    TickEvents events;
    for (Rerun straight{recording}; straight.now() < std::min(recording.length(), seconds(10));) {
        Rerun restored = straight;
        straight.step(recording, events);
        restored.step(recording, events);
        REQUIRE(gameHash(restored.game()) == gameHash(straight.game()));
    }
}

TEST_CASE("under rollback, what happens is told once") {
    using enum flight::EventKind;
    DuelSetup setup = defaultDuel(test::standard(), 3, 2);
    setup.mode = test::ref<PlayMode>("scramble");
    LateSeat seats{setup, Ticks{30}};
    EventCounts happened{};
    EventCounts confirmed{};
    EventCounts told{};
    while (seats.truth.now() < seconds(60) && !seats.truth.finished()) {
        seats.step(false);
        count(happened, seats.truth.events());
        count(told, seats.rollback.events());
    }
    for (Runner again{test::shared(test::standard()), setup};
         again.now() < seats.rollback.confirmed().now(); count(confirmed, again.events()))
        again.step(seats.flown[again.now().raw]);

    REQUIRE(seats.rollback.corrections() > 100);
    REQUIRE(confirmed[Scored] > 0);
    CHECK(told[Scored] == confirmed[Scored]);
    CHECK(told[Returned] == confirmed[Returned]);
    // A wrong guess may show a shot that was never fired, but no correction repeats one.
    CHECK(told[ShotFired] >= confirmed[ShotFired]);
    CHECK(told[ShotFired] < happened[ShotFired] * 5 / 4);
    CHECK(told[BurnLit] <= happened[BurnLit] + 1);
}

TEST_CASE("rollback guesses half a second ahead, and then waits") {
    Rollback rollback{Runner{test::shared(test::standard()), defaultDuel(test::standard(), 1)}, 2};
    while (rollback.give(0, rollback.now(), {}) && rollback.step()) {
    }
    CHECK(rollback.now() == Ticks{60});
    CHECK(rollback.confirmed().now() == Ticks{});

    CHECK_FALSE(rollback.give(0, Ticks{}, {}));
    CHECK_FALSE(rollback.give(1, Rollback::horizon, {}));
    CHECK_FALSE(rollback.give(2, Ticks{}, {}));
    CHECK(rollback.give(1, Ticks{}, {}));
    CHECK(rollback.step());
    CHECK_FALSE(rollback.corrected());
    CHECK_FALSE(rollback.step());
}

} // namespace twinwake::game
