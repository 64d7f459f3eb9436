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
        "rules/modern.toml",
        "[duel]\ncountdown_seconds = 0\nnearest_start = 1000\nfurthest_start = 1000\n"
        "start_speed = 1\n[lasers.pulse]\nseat_damage = 2000\n"
        "[ships.cobra_mk_3]\ntarget_radius = 2000\n");
    toolkit::Frame& frame = harness.game.frame();
    ui::Services& services = harness.game.services();
    frame.open<DuelScreen>(services, std::make_shared<DuelChoices>(DuelChoices{
                                         {.crew = seatEveryone(frame, 2)},
                                         services.resources.rules(storage::RuleSet::Modern)}));
    frame.settle();
    harness.frames();
}

double secondsInto(Harness& harness) {
    return as<double>(harness.top<ReplayScreen>().playback().now()) / ticksPerSecond;
}

std::size_t shapesIn(Harness& harness) {
    return harness.picture.shapes.size();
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

    const auto kept = storage::recentReplays({harness.folder.path()});
    REQUIRE(kept.size() == 2);
    const game::Recording last = storage::readReplay(kept[0].file).recording;
    CHECK(std::get<game::DuelSetup>(last.setup).seed == seed);
    CHECK(last.result.has_value());
    CHECK_FALSE(firstDivergence(last));
}

TEST_CASE("a round cut short by closing the window is kept") {
    Harness harness{{.flag = "--duel"}};
    harness.wait(6);
    harness.game.shutDown();
    const auto kept = storage::recentReplays({harness.folder.path()});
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

TEST_CASE("every stored recording can be watched, from its start to its end") {
    for (const char* folder : {"replays", "old_replays"}) {
        for (const auto& entry : std::filesystem::directory_iterator{test::fixture(folder)}) {
            INFO(entry.path().filename().string());
            Harness harness{{.flag = "--replay", .argument = entry.path().string()}};
            const storage::Playback& playback = harness.top<ReplayScreen>().playback();
            while (!playback.atEnd())
                harness.tap(Key::Right);
            CHECK(shapesIn(harness) > 1'000);
        }
    }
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
    CHECK(std::get<game::Duel>(harness.top<DemoScreen>().game()).world.tick >= seconds(1) / 2);
    harness.tap(Key::Enter);
    CHECK(harness.screen() == "title");
    CHECK(storage::recentReplays({harness.folder.path()}).empty());
}

TEST_CASE("a scenario's rules are reloaded in flight, and faulty ones change nothing") {
    const test::ScratchFolder files;
    files.write("r.toml", "[missile]\ndamage = 7\n");
    const auto scenario =
        files.write("s.toml", "rules = \"r.toml\"\n[[ship]]\ntype = \"Cobra Mk III\"\nseat = 1\n");
    Harness harness{{.flag = "--scenario", .argument = scenario.string()}};
    const ScenarioScreen& screen = harness.top<ScenarioScreen>();
    harness.devices.press(Key::A);
    harness.wait(0.5F);
    CHECK(screen.world().seats[0].controls.roll < 0);

    files.write("r.toml", "[missile]\ndamage = 9\n");
    harness.tap(Key::F12);
    CHECK(screen.rules().flight.missile.damage == flight::Energy::of(9));
    CHECK(screen.world().tick > seconds(1) / 2);

    files.write("r.toml", "[missile]\ndamage = -1\n");
    harness.tap(Key::F12);
    CHECK(screen.rules().flight.missile.damage == flight::Energy::of(9));
    CHECK(harness.game.takeWarnings().at(0).find("r.toml: line 2") != std::string::npos);
}

TEST_CASE("a key shows and hides the debug overlay") {
    Harness harness{{.flag = "--replay",
                     .argument = test::fixture("old_replays/simulation_0.replay").string()}};
    harness.tap(Key::Enter);
    const std::size_t plain = shapesIn(harness);
    harness.tap(Key::F3);
    CHECK(shapesIn(harness) > plain + 200);
    harness.tap(Key::F3);
    CHECK(shapesIn(harness) == plain);
}

} // namespace
} // namespace twinwake::ui
