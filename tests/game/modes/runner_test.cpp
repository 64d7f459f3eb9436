#include "support/content.hpp"
#include "support/recordings.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

flight::SeatControls controlsAtRandom(Random& random) {
    flight::SeatControls controls{};
    const auto axis = [&] { return static_cast<flight::Deflection>(random.between(-128, 127)); };
    for (flight::Controls& seat : controls) {
        seat = {axis(), axis(), axis(), axis(), axis()};
        seat.buttons.raw = static_cast<std::uint32_t>(random.next());
    }
    return controls;
}

Runner newCareer() {
    return {test::shared(test::standard()), CareerSetup{newCommander(test::standard()), 1}};
}

TEST_CASE("a tape gives back every control, and holding them costs nothing") {
    Random random{7};
    std::vector<flight::SeatControls> given;
    ControlTape tape;
    for (int change = 0; change < 200; ++change) {
        given.insert(given.end(), random.between(1, 200), controlsAtRandom(random));
        tape.add(given.back());
        const std::size_t size = tape.bytes().size();
        while (tape.length().raw < std::ssize(given))
            tape.add(given.back());
        REQUIRE(tape.bytes().size() == size);
    }
    ControlTape::Cursor cursor;
    CHECK(std::ranges::all_of(given, [&](const auto& held) { return cursor.next(tape) == held; }));
    CHECK(cursor.next(tape) == flight::SeatControls{});
}

TEST_CASE("a tape of any bytes can be read to its end") {
    Random random{8};
    for (int round = 0; round < 200; ++round) {
        std::string bytes(random.below(40), '\0');
        for (char& byte : bytes)
            byte = static_cast<char>(random.chance({1, 2}) ? random.below(3) : random.below(256));
        const ControlTape tape{bytes, Ticks{20}};
        ControlTape::Cursor cursor;
        for (int tick = 0; tick < 20; ++tick)
            static_cast<void>(cursor.next(tape));
        CHECK(cursor.next(tape) == flight::SeatControls{});
    }
}

TEST_CASE("pilots take the place of people in their own seats only") {
    struct Roller final : SeatPilot {
        flight::Controls fly(const Game& /*game*/, flight::SeatIndex /*seat*/,
                             const Content& /*content*/) override {
            return {.roll = 9};
        }
    };
    Runner runner{test::shared(test::standard()), defaultDuel(test::standard(), 1, 3),
                  Crew{std::nullopt, flight::PilotKind::Idle}};
    runner.seat(2, std::make_unique<Roller>());
    const flight::SeatControls people{{{.roll = 1}, {.roll = 2}, {.roll = 3}}};
    runner.step(people);
    CHECK(runner.controls() == flight::SeatControls{{{.roll = 1}, {}, {.roll = 9}}});
    runner.seat(2, nullptr);
    runner.step(people);
    CHECK(runner.controls()[2].roll == 3);
}

TEST_CASE("a copy of any mode's state plays on exactly as the game does") {
    for (const Game& game : test::gamesInPlay()) {
        INFO(modeNames[game.index()]);
        CHECK((spaceOf(game) == nullptr) != (groundOf(game) == nullptr));
        Runner runner = Runner::resuming(test::shared(test::standard()), game);
        Random random{3};
        for (int tick = 0; tick < 60; ++tick) {
            Runner copy = Runner::resuming(runner.sharedContent(), runner.game());
            const flight::SeatControls controls = controlsAtRandom(random);
            runner.step(controls);
            copy.step(controls);
            REQUIRE(copy.hash() == runner.hash());
        }
        CHECK(runner.hash() != gameHash(game));
    }
}

TEST_CASE("a recording ends with its game, however long that is stepped on") {
    Runner runner{test::shared(test::standard()), defaultDuel(test::standard(), 1),
                  Lineup{flight::PilotKind::Ace, flight::PilotKind::Idle}};
    runner.record({"One", "Two"});
    runner.playOut();
    const Ticks end = runner.now();
    const std::uint64_t hash = runner.hash();
    runner.step();
    CHECK_FALSE(runner.isRecording());
    CHECK(runner.recording().length() == end);
    CHECK(runner.recording().hash == hash);
    CHECK(runner.recording().result == Result{.winners = {0}});
    CHECK_FALSE(firstDivergence(runner.recording()));
}

TEST_CASE("commands are recorded between their ticks, and refused ones are not") {
    Runner runner = newCareer();
    runner.record({"Ada"});
    CHECK_FALSE(runner.apply<Career>(Launch{}));
    CHECK(runner.apply<Career>(Launch{}));
    runner.playOut(Ticks{10});
    CHECK_FALSE(runner.apply<Career>(Join{1}));

    Recording recording = runner.recording();
    REQUIRE(recording.commands.size() == 2);
    CHECK(recording.commands[0].tick == Ticks{});
    CHECK(recording.commands[1].tick == Ticks{10});
    CHECK(recording.hash == runner.hash());
    CHECK_FALSE(firstDivergence(recording));
    recording.commands.pop_back();
    CHECK(firstDivergence(recording) == Ticks{10});
}

TEST_CASE("the first tick that diverges is named") {
    const Recording recording = test::recordedNoise(Ticks{400});
    for (const int tick : {1, 120, 377})
        CHECK(firstDivergence(test::nudged(recording, {tick})) == Ticks{tick});
}

TEST_CASE("a long game is checked every tick at first, and then once a second") {
    CHECK(isChecked(seconds(299) + oneTick));
    CHECK_FALSE(isChecked(seconds(300) + oneTick));
    CHECK(isChecked(seconds(301)));
}

} // namespace
TEST_CASE("a game for points that is left early is recorded with how far it came") {
    const auto leftAtOnce = [](const Setup& setup) {
        Runner runner{test::shared(test::standard()), setup};
        runner.record({});
        runner.step();
        return runner.recording().progress;
    };
    CHECK(leftAtOnce(SurfaceSetup{}) == Progress{.score = 0});
    CHECK(leftAtOnce(defaultInvasion(test::standard(), 1)) == Progress{.score = 0, .wave = 1});
    CHECK_FALSE(leftAtOnce(SurfaceSetup{.mode = SurfaceMode::Duel}));
}

} // namespace twinwake::game
