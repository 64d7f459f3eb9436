#include "support/library.hpp"
#include "support/refusal.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/storage/playback.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

const std::string dartHull = "[hulls.dart]\nlike = \"coble\"\n";

/// A duel that was recorded in a hull from a pack.
struct ModdedReplay : test::Shelf {
    std::filesystem::path file = folder.path() / "a.replay";

    ModdedReplay() {
        install("mod", dartHull);
        game::DuelSetup setup = defaultDuel(*content(), 1);
        setup.entrants[0].loadout.hull = content()->flight.hulls.find("dart").value();
        game::Runner runner{content(), setup, game::Lineup{flight::PilotKind::Ace}};
        runner.record({"One", "Two"});
        runner.playOut(seconds(5));
        writeReplay(file, runner.recording());
    }
};

std::string firstSeatsHull(const Playback& playback) {
    return playback.recording().content->flight.hulls[spaceOf(playback.game())->shipOf(0).hull].id;
}

TEST_CASE_FIXTURE(ModdedReplay, "a replay names its packs, and is verifiable while they last") {
    install("later", "[hulls.ark]\nlike = \"hoy\"\n");
    const Replay replay = readReplay(library, file);
    CHECK(replay.recording.content->recipe.packs == std::vector<std::string>{"mod"});
    CHECK(replay.verifiable());
    CHECK_FALSE(Playback{replay}.fromTrack());
}

TEST_CASE_FIXTURE(ModdedReplay, "when a replay's rows have moved, its track shows the same hulls") {
    install("mod", "[hulls.ark]\nlike = \"hoy\"\n" + dartHull);
    const Replay replay = readReplay(library, file);
    CHECK(replay.contentChanged);
    Playback playback{replay};
    CHECK(playback.fromTrack());
    playback.seek(seconds(5));
    CHECK(firstSeatsHull(playback) == "dart");
}

TEST_CASE_FIXTURE(ModdedReplay, "an edit that changes nothing in play leaves a replay as it was") {
    install("mod", dartHull + "title = \"Dart\"\n");
    const Replay replay = readReplay(library, file);
    CHECK(replay.contentChanged);
    CHECK_FALSE(Playback{replay}.fromTrack());
}

TEST_CASE_FIXTURE(ModdedReplay, "a replay whose hull has gone still plays, in another") {
    install("mod", "");
    Playback playback{readReplay(library, file)};
    CHECK(playback.fromTrack());
    playback.seek(seconds(5));
    CHECK(firstSeatsHull(playback) == content()->flight.hulls.rows.front().id);
}

TEST_CASE_FIXTURE(ModdedReplay, "a replay whose pack is missing is listed, and names the pack") {
    uninstall("mod");
    CHECK(readReplaySummary(library, file).length == seconds(5));
    CHECK_THROWS_WITH_AS(static_cast<void>(readReplay(library, file)), doctest::Contains{"\"mod\""},
                         MissingContent);
}

} // namespace
} // namespace twinwake::storage
