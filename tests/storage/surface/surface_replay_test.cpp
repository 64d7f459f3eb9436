#include "support/files.hpp"
#include "twinwake/game/surface_pilots.hpp"
#include "twinwake/storage/playback.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {

TEST_CASE("a surface game plays back exactly, and closely from its track") {
    const game::Rules rules = loadRules("modern", {test::ScratchFolder{}.path()});
    game::UnmannedSurfaceGame flown{{.seed = 2, .system = galaxy::lave}};
    const game::SurfaceGame& played = flown.game();
    game::Recorder recorder{played.setup, rules, {"Computer"}};
    while (played.world.tick < seconds(30) + Ticks{7}) {
        flown.tick();
        recorder.add(flown.controls(), played);
    }
    REQUIRE_FALSE(played.world.wrecks.latest().empty());

    Replay replay = unpackReplay(packReplay(replayOf(recorder.recording()), "a"), "a");
    CHECK(std::get<game::SurfaceSetup>(replay.recording.setup) == played.setup);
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

} // namespace twinwake::storage
