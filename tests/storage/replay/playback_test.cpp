#include "support/content.hpp"
#include "support/library.hpp"
#include "support/recordings.hpp"
#include "twinwake/storage/playback.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

const flight::World& worldOf(const Playback& playback) {
    return std::get<game::Duel>(playback.game()).world;
}

Replay ofAnotherSimulation(const game::Recording& recording) {
    Replay replay = replayOf(recording);
    ++replay.simulation;
    return replay;
}

/// How far a track strays from the game that it was made of.
struct Straying {
    Length place;
    Length placeInAll;
    Ratio facing;
    int ticksUnlike{}; ///< In their events, or in whether a seat is flying.

    void note(const Playback& exact, const Playback& tracked) {
        bool alike = std::ranges::equal(exact.events().space, tracked.events().space, {},
                                        &flight::Event::kind, &flight::Event::kind);
        for (const flight::Seat& seat : worldOf(exact).seats) {
            const flight::Ship& truth = worldOf(exact).shipOf(seat);
            const flight::Ship& shown = worldOf(tracked).shipOf(seat);
            const Pose error = seenFrom(truth.pose, shown.pose);
            place = std::max(place, length(error.position));
            placeInAll += length(error.position);
            facing =
                std::max({facing, abs(error.orientation.nose.x), abs(error.orientation.nose.y)});
            alike = alike && truth.flying() == shown.flying();
        }
        if (!alike) ++ticksUnlike;
    }
};

TEST_CASE("the track follows the game closely, with every event on its own tick") {
    const game::Recording recording = test::recordedDuel(2);
    Playback exact{replayOf(recording)};
    Playback tracked{ofAnotherSimulation(recording)};
    REQUIRE_FALSE(exact.fromTrack());
    REQUIRE(tracked.fromTrack());
    CHECK(tracked.length() == recording.length() + aftermath);

    Straying straying;
    while (!exact.atEnd()) {
        exact.step();
        tracked.step();
        straying.note(exact, tracked);
    }
    CHECK(straying.ticksUnlike == 0);
    // A coble is about 190 across. The track cuts the corner of a bounce, but is otherwise very
    // near.
    CHECK(as<double>(straying.place) < 60);
    CHECK(as<double>(straying.placeInAll) / (2 * exact.length().raw) < 1.5);
    // No moment is more than a beat from a frame, and in a beat a drift swings the nose this far.
    CHECK(as<double>(straying.facing) < 0.2);
    CHECK(std::get<game::Duel>(tracked.game()).outcome->winningTeam ==
          std::get<game::Duel>(exact.game()).outcome->winningTeam);
}

TEST_CASE("a seek lands where playing would have, either way") {
    const game::Recording recording = test::recordedNoise(seconds(45));
    for (const Replay& replay : {replayOf(recording), ofAnotherSimulation(recording)}) {
        Playback played{replay};
        std::vector<Pose> poses{worldOf(played).shipOf(1).pose};
        while (!played.atEnd()) {
            played.step();
            poses.push_back(worldOf(played).shipOf(1).pose);
        }

        Playback sought{replay};
        for (const int tick : {5'000, 2'401, 2'400, 0, 4'799, 17, 5'400, 5'399}) {
            sought.seek({tick});
            CHECK(worldOf(sought).tick == Ticks{tick});
            CHECK(worldOf(sought).shipOf(1).pose == poses[tick]);
        }
        sought.seek({-5});
        CHECK(sought.now() == Ticks{});
        sought.seek(seconds(999));
        sought.step();
        CHECK(sought.now() == seconds(45));
    }
}

TEST_CASE("a recording that diverges is watched from its track") {
    Replay replay = replayOf(test::recordedNoise(seconds(1)));
    replay.recording = test::nudged(replay.recording, Ticks{9});
    CHECK(Playback{replay}.fromTrack());
}

TEST_CASE("every recording among the fixtures still gives the same game") {
    std::array<int, game::modeNames.size()> checked{};
    for (const auto& entry : std::filesystem::directory_iterator{test::fixture("replays")}) {
        INFO(entry.path().filename().string(), ": if the change is meant, see docs/replays.md");
        const Replay replay = readReplay(test::bareLibrary(), entry.path());
        CHECK(replay.simulation == game::simulationVersion);
        CHECK(firstDivergence(replay.recording).value_or(Ticks{}).raw == 0);
        ++checked[replay.recording.setup.index()];
    }
    CHECK_MESSAGE(std::ranges::min(checked) > 0, "a mode has no game in tools/remake-replays");
}

TEST_CASE("every versus mode replays, and its track shows its marks, scores and moths") {
    const game::Content& content = test::standard();
    for (const game::PlayMode& mode : content.arena.modes) {
        if (!mode.versus) continue;
        CAPTURE(mode.id);
        game::DuelSetup setup = defaultDuel(content, 5, 3);
        setup.mode = content.arena.modes.refTo(mode);
        setup.lengthPercent = 10;
        constexpr auto ace = flight::PilotKind::Ace;
        game::Runner runner{test::shared(content), setup, game::Lineup{ace, ace, ace}};
        runner.record({"One", "Two", "Three"});
        runner.playOut();
        const game::Recording recording = runner.recording();
        CHECK_FALSE(firstDivergence(recording));

        Playback tracked{ofAnotherSimulation(recording)};
        tracked.seek(recording.length() + seconds(1));
        const auto& played = runner.state<game::Duel>();
        const auto& shown = std::get<game::Duel>(tracked.game());
        CHECK(std::ranges::equal(shown.berths, played.berths, {}, &game::Berth::score,
                                 &game::Berth::score));
        CHECK(std::ranges::equal(shown.marks, played.marks, {}, &game::PlayMark::holder,
                                 &game::PlayMark::holder));
        CHECK(std::ranges::equal(shown.world.seats, played.world.seats, {}, &flight::Seat::pest,
                                 &flight::Seat::pest));
    }
}

TEST_CASE("a file of format 2 plays from its track to its real end, whatever has changed since") {
    Replay replay = readReplay(test::bareLibrary(), test::fixture("tracks/format_2.replay"));
    replay.simulation = 0;
    Playback playback{replay};
    REQUIRE(playback.fromTrack());
    playback.seek(replay.recording.length() - oneTick);
    CHECK(worldOf(playback).shipOf(1).flying());
    playback.step();
    CHECK(worldOf(playback).shipOf(0).flying());
    CHECK(worldOf(playback).shipOf(1).life == flight::Life::Exploding);
    CHECK(std::ranges::count(playback.events().space, flight::EventKind::Destroyed,
                             &flight::Event::kind) > 0);
}

} // namespace
} // namespace twinwake::storage
