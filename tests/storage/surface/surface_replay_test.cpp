#include "support/content.hpp"
#include "support/library.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/storage/playback.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {

TEST_CASE("a surface game plays back exactly, and closely from its track") {
    game::Runner runner{test::shared(test::standard()),
                        game::SurfaceSetup{.seed = 2,
                                           .system = test::standard().chart.start,
                                           .handling = {surface::Handling::Classic}},
                        game::Lineup{flight::PilotKind::Veteran}};
    runner.record({"Computer"});
    runner.playOut(seconds(30) + Ticks{7});
    const auto& played = runner.state<game::SurfaceGame>();
    REQUIRE_FALSE(played.world.wrecks.cells.empty());

    Replay replay =
        unpackReplay(test::bareLibrary(), packReplay(replayOf(runner.recording()), "a"), "a");
    CHECK(std::get<game::SurfaceSetup>(replay.recording.setup) == played.setup);
    CHECK_FALSE(firstDivergence(replay.recording));

    ++replay.simulation;
    Playback playback{replay};
    REQUIRE(playback.fromTrack());
    playback.seek(played.world.tick);
    const surface::World& shown = std::get<game::SurfaceGame>(playback.game()).world;
    CHECK(within(shown.craft[0].position - played.world.craft[0].position, surface::tile / 100));
    CHECK(shown.craft[0].score == played.world.craft[0].score);
    CHECK(shown.wrecks.cells == played.world.wrecks.cells);
}

} // namespace twinwake::storage
