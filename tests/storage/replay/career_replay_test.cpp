#include "replay/track.hpp"
#include "support/content.hpp"
#include "support/library.hpp"
#include "support/recordings.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/storage/playback.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

game::Runner freshCareer() {
    return {test::shared(test::standard()), game::CareerSetup{newCommander(test::standard()), 1}};
}

Replay throughAFile(const Replay& replay) {
    return unpackReplay(test::bareLibrary(), packReplay(replay, "a"), "a");
}

TEST_CASE("a bot's career replays to the same hash, and its track ends where it did") {
    const game::Recording& recording = test::recordedCareer();
    Replay replay = throughAFile(replayOf(recording));
    CHECK(replay.recording.commands.size() == recording.commands.size());
    Playback exact{replay.recording};
    exact.seek(recording.length());
    CHECK(gameHash(exact.game()) == recording.hash);

    ++replay.simulation;
    Playback tracked{replay};
    tracked.seek(recording.length());
    const game::Commander& shown = std::get<game::Career>(tracked.game()).commander;
    CHECK(shown.system != newCommander(test::standard()).system);
    CHECK(shown.system == std::get<game::Career>(exact.game()).commander.system);
    CHECK(shown.cash == std::get<game::Career>(exact.game()).commander.cash);
}

TEST_CASE("a career that never launches is a replay of commands and no ticks") {
    game::Runner runner = freshCareer();
    runner.record({"Ada"});
    REQUIRE_FALSE(runner.apply<game::Career>(game::SetRouteKind{galaxy::RouteKind::Safest}));
    const Playback playback{throughAFile(replayOf(runner.recording()))};
    CHECK(playback.atEnd());
    CHECK(gameHash(playback.game()) == runner.hash());
}

TEST_CASE("a track tells of no seat that it does not yet show") {
    game::Runner runner = freshCareer();
    runner.record({"Ada"});
    REQUIRE_FALSE(runner.apply<game::Career>(game::Launch{}));
    runner.playOut(Ticks{3});
    REQUIRE_FALSE(runner.apply<game::Career>(game::Join{1}));
    while (runner.now() < seconds(1))
        runner.step({{{}, {.buttons = {flight::Button::Fire}}}});

    Replay replay = throughAFile(replayOf(runner.recording()));
    ++replay.simulation;
    Playback playback{replay};
    int shots = 0;
    while (!playback.atEnd()) {
        playback.step();
        for (const flight::Event& event : playback.events().space) {
            CHECK(event.subject.seat.value_or(0) < spaceOf(playback.game())->seats.size());
            if (event.subject.seat == 1) ++shots;
        }
    }
    CHECK(shots > 0);
}

TEST_CASE("a track shows a descent, over the right planet") {
    game::Runner runner =
        game::Runner::resuming(test::shared(test::standard()), test::descendedCareer());
    TrackWriter writer{runner.content(), runner.game(), seconds(1)};
    while (!writer.full()) {
        runner.step();
        writer.add(runner.game(), runner.events());
    }
    Playback playback{
        Replay{.recording = {runner.sharedContent(), runner.state<game::Career>().setup},
               .simulation = 0,
               .track = writer.track()}};
    playback.seek(seconds(1));
    const surface::World* shown = groundOf(playback.game());
    const surface::World& flown = *groundOf(runner.game());
    REQUIRE(shown != nullptr);
    CHECK(hashOf(shown->planet) == hashOf(flown.planet));
    CHECK(within(shown->craft[0].position - flown.craft[0].position, surface::tile / 100));
}

} // namespace
} // namespace twinwake::storage
