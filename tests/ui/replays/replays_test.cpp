#include "duel/duel_entry.hpp"
#include "duel/duel_screen.hpp"
#include "harness.hpp"
#include "play/lobby.hpp"
#include "replays/demo_screen.hpp"
#include "replays/replay_screen.hpp"
#include "scenario/scenario_screen.hpp"
#include "support/recordings.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using input::Key;
using test::Harness;

/// A duel in which one shot, in any direction but astern, ends the round.
void startSuddenDeath(Harness& harness) {
    harness.folder.write(
        "rules/standard.toml",
        "[duel]\ncountdown_seconds = 0\nnearest_start = 1000\nfurthest_start = 1000\n"
        "start_speed = 1\n[weapons.bolt]\ndamage = 2000\n"
        "[hulls.coble]\ntarget_radius = 2000\n");
    startDuelAtOnce(harness.game.frame(), harness.game.services());
    harness.game.frame().settle();
    harness.frames();
}

double secondsInto(Harness& harness) {
    return as<double>(harness.top<ReplayScreen>().playback().now()) / ticksPerSecond;
}

std::size_t shapesIn(Harness& harness) {
    return harness.picture.shapes.size();
}

void watchThrough(Harness& harness, const std::filesystem::path& file) {
    harness.game.frame().open<ReplayScreen>(harness.game.services().resources, file);
    harness.frames();
    const storage::Playback& playback = harness.top<ReplayScreen>().playback();
    CHECK_FALSE(playback.fromTrack());
    while (!playback.atEnd()) {
        harness.tap(Key::Right);
        CHECK(shapesIn(harness) > 500);
    }
}

TEST_CASE("each round is recorded, and its kill is replayed until skipped or done") {
    Harness harness;
    startSuddenDeath(harness);
    harness.tap(Key::Space);
    REQUIRE(harness.waitFor("kill replay", 5));
    harness.wait(0.7F);
    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == "duel");
    CHECK_FALSE(harness.top<DuelScreen>().duel().outcome);

    harness.tap(Key::Space);
    const std::uint64_t seed = harness.top<DuelScreen>().duel().setup.seed;
    REQUIRE(harness.waitFor("kill replay", 5));
    REQUIRE(harness.waitFor("result", 8));
    harness.tap(Key::R);
    REQUIRE(harness.screen() == "replay");
    harness.tap(Key::Escape);
    CHECK(harness.screen() == "result");
    harness.game.shutDown();

    const auto kept = storage::recentReplays(harness.library);
    REQUIRE(kept.size() == 2);
    const game::Recording last = storage::readReplay(harness.library, kept[0].file).recording;
    CHECK(std::get<game::DuelSetup>(last.setup).seed == seed);
    CHECK(last.result.has_value());
    CHECK_FALSE(firstDivergence(last));
}

TEST_CASE("a round cut short by closing the window is kept") {
    Harness harness{{.flag = "--duel"}};
    harness.wait(6);
    harness.game.shutDown();
    const auto kept = storage::recentReplays(harness.library);
    REQUIRE(kept.size() == 1);
    CHECK(kept[0].summary->length >= seconds(5));
}

TEST_CASE("a replay can be paused, sped up, sought and watched from any seat") {
    const test::ScratchFolder elsewhere;
    storage::writeReplay(elsewhere.path() / "a.replay", test::recordedNoise(seconds(20)));
    Harness harness{{.flag = "--replay", .argument = (elsewhere.path() / "a.replay").string()}};
    harness.wait(1);
    CHECK(secondsInto(harness) == doctest::Approx(1).epsilon(0.05));
    harness.tap(Key::Up);
    harness.wait(1);
    CHECK(secondsInto(harness) == doctest::Approx(3).epsilon(0.05));
    harness.tap(Key::Right);
    CHECK(secondsInto(harness) == doctest::Approx(8).epsilon(0.05));

    harness.tap(Key::Enter);
    const double pausedAt = secondsInto(harness);
    harness.wait(1);
    harness.tap(Key::Left);
    CHECK(secondsInto(harness) == doctest::Approx(pausedAt - 0.25));

    harness.tap(Key::E, 2);
    harness.tap(Key::F);
    CHECK(harness.top<ReplayScreen>().vantage().seat == 1);
    CHECK(harness.top<ReplayScreen>().vantage().chase);

    harness.tap(Key::Enter);
    harness.tap(Key::Right, 4);
    CHECK(secondsInto(harness) == 20);
    harness.tap(Key::Enter);
    CHECK(secondsInto(harness) < 0.2);
    harness.tap(Key::Escape);
    CHECK(harness.screen() == "title");
}

TEST_CASE("a game of every mode is recorded, and can be watched from its start to its end") {
    const test::ScratchFolder files;
    const auto scenario = files.write("s.toml", "[[ship]]\ntype = \"coble\"\nseat = 1\n");
    for (const Launch& launch :
         {Launch{.flag = "--duel"}, Launch{.flag = "--invasion"}, Launch{.flag = "--surface"},
          Launch{.flag = "--scenario", .argument = scenario.string()}}) {
        INFO(launch.flag);
        Harness harness{launch};
        harness.wait(6);
        harness.game.frame().screens.backToTitle();
        harness.frames();
        const auto kept = storage::recentReplays(harness.library);
        REQUIRE(kept.size() == 1);
        CHECK("--" + kept[0].summary->mode == launch.flag);
        watchThrough(harness, kept[0].file);
    }
}

TEST_CASE("a career can be watched, from harbour to harbour") {
    Harness harness;
    watchThrough(harness, storage::keepReplay(harness.library.data(), test::recordedCareer()));
}

TEST_CASE("a replay is watched with its own packs, and names one that is missing") {
    Harness harness;
    harness.install("darts", "[hulls.dart]\nlike = \"coble\"\n");
    const game::SharedContent content = harness.game.services().resources.content();
    game::DuelSetup setup = game::defaultDuel(*content, 1);
    setup.entrants[0].loadout.hull = *content->flight.hulls.find("dart");
    game::Runner runner{content, setup};
    runner.record({"Ada", "Bo"});
    runner.playOut(seconds(1));
    const auto file = storage::keepReplay(harness.library.data(), runner.recording());

    harness.game.services().resources.switchPack("darts", false);
    watchThrough(harness, file);
    harness.tap(Key::Escape);

    std::filesystem::remove_all(harness.library.data().packs() / "darts");
    harness.tap(Key::F12);
    harness.tap(Key::Down, harness.titleRow("Replays"));
    harness.tap(Key::Enter, 2);
    CHECK(harness.screen() == "replays");
    CHECK(harness.game.takeWarnings().at(0).find("darts") != std::string::npos);
}

TEST_CASE("a pad alone reaches a replay from the title, and a bad file says why it will not open") {
    using enum input::PadControl;
    Harness harness;
    const auto good = storage::keepReplay({harness.folder.path()}, test::recordedNoise(seconds(1)));
    std::filesystem::last_write_time(harness.folder.write("replays/bad.replay", "junk"),
                                     last_write_time(good) - std::chrono::hours{1});
    harness.plugIn(0);
    harness.tap(0, Down, harness.titleRow("Replays"));
    harness.tap(0, South, 2);
    CHECK(harness.screen() == "replay");
    harness.tap(0, East);
    harness.tap(0, Down);
    harness.tap(0, South);
    CHECK(harness.screen() == "replays");
    CHECK(harness.game.takeWarnings().at(0).find("bad.replay: not a replay") != std::string::npos);
}

TEST_CASE("the title, left alone, plays a live duel that any key leaves") {
    Harness harness;
    harness.wait(25);
    harness.tap(Key::Z);
    harness.wait(25);
    REQUIRE(harness.screen() == "title");
    REQUIRE(harness.waitFor("demo", 6));
    harness.wait(1);
    CHECK(harness.top<DemoScreen>().live().state<game::Duel>().world.tick >= seconds(1) / 2);
    harness.tap(Key::Enter);
    CHECK(harness.screen() == "title");
    CHECK(storage::recentReplays(harness.library).empty());
}

TEST_CASE("a scenario's rules are reloaded in flight, and faulty ones change nothing") {
    const test::ScratchFolder files;
    files.write("r.toml", "[missile]\ndamage = 7\n");
    const auto scenario =
        files.write("s.toml", "rules = \"r.toml\"\n[[ship]]\ntype = \"coble\"\nseat = 1\n");
    Harness harness{{.flag = "--scenario", .argument = scenario.string()}};
    const ScenarioScreen& screen = harness.top<ScenarioScreen>();
    harness.devices.press(Key::A);
    harness.wait(0.5F);
    CHECK(screen.scenario().world.seats[0].controls.roll < 0);

    files.write("r.toml", "[missile]\ndamage = 9\n");
    harness.tap(Key::F12);
    CHECK(screen.live().content().flight.missile.damage == flight::Energy::of(9));
    CHECK(screen.scenario().world.tick > seconds(1) / 2);

    files.write("r.toml", "[missile]\ndamage = -1\n");
    harness.tap(Key::F12);
    CHECK(screen.live().content().flight.missile.damage == flight::Energy::of(9));
    CHECK(harness.game.takeWarnings().at(0).find("r.toml: line 2") != std::string::npos);
}

TEST_CASE("a key shows and hides the debug overlay") {
    Harness harness;
    const auto file = storage::keepReplay(harness.library.data(), test::recordedNoise(seconds(1)));
    harness.game.frame().open<ReplayScreen>(harness.game.services().resources, file);
    harness.frames();
    harness.tap(Key::Enter);
    const std::size_t plain = shapesIn(harness);
    harness.tap(Key::F3);
    CHECK(shapesIn(harness) > plain + 200);
    harness.tap(Key::F3);
    CHECK(shapesIn(harness) == plain);
}

} // namespace
} // namespace twinwake::ui
