#include "elite/storage/playback.hpp"
#include "elite/storage/rules_file.hpp"
#include "elite/surface/pilot.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace elite::storage {

TEST_CASE("a surface game plays back exactly, and closely from its track") {
    const game::Rules rules = loadRules("modern", {test::ScratchFolder{}.path()});
    const game::SurfaceSetup setup{
        .seed = 2, .system = galaxy::lave, .handling = {surface::Handling::Classic}};
    game::SurfaceGame played = start(setup, rules);
    game::Recorder recorder{setup, rules, {"Computer"}};
    surface::Pilot pilot{surface::Errand::Fight, pilotStream(setup, 0)};
    while (played.world.tick < seconds(30) + Ticks{7}) {
        const flight::SeatControls controls{pilot.fly(played.world, 0)};
        surface::Events events;
        step(played, controls, rules, events);
        recorder.add(controls, played);
    }
    REQUIRE_FALSE(played.world.wrecks.latest().empty());

    Replay replay = unpackReplay(packReplay(replayOf(recorder.recording()), "a"), "a");
    CHECK(std::get<game::SurfaceSetup>(replay.recording.setup) == setup);
    CHECK_FALSE(firstDivergence(replay.recording));

    ++replay.simulation;
    Playback playback{replay};
    REQUIRE(playback.fromTrack());
    playback.seek(played.world.tick);
    const surface::World& shown = std::get<game::SurfaceGame>(playback.game()).world;
    CHECK(within(shown.craft[0].position - played.world.craft[0].position, surface::tile / 100));
    CHECK(shown.craft[0].score == played.world.craft[0].score);
    CHECK(shown.wrecks.latest() == played.world.wrecks.latest());
}

} // namespace elite::storage
