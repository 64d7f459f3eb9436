#include "couch.hpp"
#include "duel/duel_screen.hpp"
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
using test::Couch;

/// A duel in which one shot, in any direction but astern, ends the round.
void startSuddenDeath(Couch& couch) {
    couch.folder.write(
        "rules/modern.toml",
        "[duel]\ncountdown_seconds = 0\nnearest_start = 1000\nfurthest_start = 1000\n"
        "start_speed = 1\n[lasers.pulse]\nseat_damage = 2000\n"
        "[ships.cobra_mk_3]\ntarget_radius = 2000\n");
    Context& context = couch.game.context();
    context.open<DuelScreen>(std::make_shared<DuelChoices>(
        DuelChoices{{.crew = seatEveryone(context, 2)}, context.rules(storage::RuleSet::Modern)}));
    context.screens.settle();
    couch.frames();
}

double secondsInto(Couch& couch) {
    return as<double>(couch.top<ReplayScreen>().playback().now()) / ticksPerSecond;
}

std::size_t shapesIn(Couch& couch) {
    return couch.game.draw().shapes.size();
}

TEST_CASE("each round is recorded, and its kill is replayed until skipped or done") {
    Couch couch;
    startSuddenDeath(couch);
    couch.tap(Key::Space);
    REQUIRE(couch.waitFor("kill replay", 5));
    couch.wait(0.7F);
    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == "duel");
    CHECK_FALSE(couch.top<DuelScreen>().duel().outcome);

    couch.tap(Key::Space);
    const std::uint64_t seed = couch.top<DuelScreen>().duel().setup.seed;
    REQUIRE(couch.waitFor("kill replay", 5));
    REQUIRE(couch.waitFor("result", 8));
    couch.tap(Key::R);
    REQUIRE(couch.screen() == "replay");
    couch.tap(Key::Escape);
    CHECK(couch.screen() == "result");
    couch.game.shutDown();

    const auto kept = storage::recentReplays({couch.folder.path()});
    REQUIRE(kept.size() == 2);
    const game::Recording last = storage::readReplay(kept[0].file).recording;
    CHECK(std::get<game::DuelSetup>(last.setup).seed == seed);
    CHECK(last.result.has_value());
    CHECK_FALSE(firstDivergence(last));
}

TEST_CASE("a round cut short by closing the window is kept") {
    Couch couch{{.flag = "--duel"}};
    couch.wait(6);
    couch.game.shutDown();
    const auto kept = storage::recentReplays({couch.folder.path()});
    REQUIRE(kept.size() == 1);
    CHECK(kept[0].summary->length >= seconds(5));
}

TEST_CASE("a replay can be paused, sped up, sought and watched from any seat") {
    const test::ScratchFolder elsewhere;
    storage::writeReplay(elsewhere.path() / "a.replay", test::recordedNoise(seconds(20)));
    Couch couch{{.flag = "--replay", .argument = (elsewhere.path() / "a.replay").string()}};
    couch.wait(1);
    CHECK(secondsInto(couch) == doctest::Approx(1).epsilon(0.05));
    couch.tap(Key::Up);
    couch.wait(1);
    CHECK(secondsInto(couch) == doctest::Approx(3).epsilon(0.05));
    couch.tap(Key::Right);
    CHECK(secondsInto(couch) == doctest::Approx(8).epsilon(0.05));

    couch.tap(Key::Enter);
    const double pausedAt = secondsInto(couch);
    couch.wait(1);
    couch.tap(Key::Left);
    CHECK(secondsInto(couch) == doctest::Approx(pausedAt - 0.25));

    couch.tap(Key::E, 2);
    couch.tap(Key::F);
    CHECK(couch.top<ReplayScreen>().vantage().seat == 1);
    CHECK(couch.top<ReplayScreen>().vantage().chase);

    couch.tap(Key::Enter);
    couch.tap(Key::Right, 4);
    CHECK(secondsInto(couch) == 20);
    couch.tap(Key::Enter);
    CHECK(secondsInto(couch) < 0.2);
    couch.tap(Key::Escape);
    CHECK(couch.screen() == "title");
}

TEST_CASE("every stored recording can be watched, from its start to its end") {
    for (const char* folder : {"replays", "old_replays"}) {
        for (const auto& entry : std::filesystem::directory_iterator{test::fixture(folder)}) {
            INFO(entry.path().filename().string());
            Couch couch{{.flag = "--replay", .argument = entry.path().string()}};
            const storage::Playback& playback = couch.top<ReplayScreen>().playback();
            while (!playback.atEnd())
                couch.tap(Key::Right);
            CHECK(shapesIn(couch) > 1'000);
        }
    }
}

TEST_CASE("a pad alone reaches a replay from the title, and a bad file says why it will not open") {
    using enum input::PadControl;
    Couch couch;
    const auto good = storage::keepReplay({couch.folder.path()}, test::recordedNoise(seconds(1)));
    std::filesystem::last_write_time(couch.folder.write("replays/bad.replay", "junk"),
                                     last_write_time(good) - std::chrono::hours{1});
    couch.plugIn(0);
    couch.tap(0, Down, couch.titleRow("Replays"));
    couch.tap(0, South, 2);
    CHECK(couch.screen() == "replay");
    couch.tap(0, East);
    couch.tap(0, Down);
    couch.tap(0, South);
    CHECK(couch.screen() == "replays");
    CHECK(couch.game.takeWarnings().at(0).find("bad.replay: not a replay") != std::string::npos);
}

TEST_CASE("the title, left alone, plays a live duel that any key leaves") {
    Couch couch;
    couch.wait(25);
    couch.tap(Key::Z);
    couch.wait(25);
    REQUIRE(couch.screen() == "title");
    REQUIRE(couch.waitFor("demo", 6));
    couch.wait(1);
    CHECK(std::get<game::Duel>(couch.top<DemoScreen>().game()).world.tick >= seconds(1) / 2);
    couch.tap(Key::Enter);
    CHECK(couch.screen() == "title");
    CHECK(storage::recentReplays({couch.folder.path()}).empty());
}

TEST_CASE("a scenario's rules are reloaded in flight, and faulty ones change nothing") {
    const test::ScratchFolder files;
    files.write("r.toml", "[missile]\ndamage = 7\n");
    const auto scenario =
        files.write("s.toml", "rules = \"r.toml\"\n[[ship]]\ntype = \"Cobra Mk III\"\nseat = 1\n");
    Couch couch{{.flag = "--scenario", .argument = scenario.string()}};
    const ScenarioScreen& screen = couch.top<ScenarioScreen>();
    couch.devices.press(Key::A);
    couch.wait(0.5F);
    CHECK(screen.world().seats[0].controls.roll < 0);

    files.write("r.toml", "[missile]\ndamage = 9\n");
    couch.tap(Key::F12);
    CHECK(screen.rules().flight.missile.damage == flight::Energy::of(9));
    CHECK(screen.world().tick > seconds(1) / 2);

    files.write("r.toml", "[missile]\ndamage = -1\n");
    couch.tap(Key::F12);
    CHECK(screen.rules().flight.missile.damage == flight::Energy::of(9));
    CHECK(couch.game.takeWarnings().at(0).find("r.toml: line 2") != std::string::npos);
}

TEST_CASE("a key shows and hides the debug overlay") {
    Couch couch{{.flag = "--replay",
                 .argument = test::fixture("old_replays/simulation_0.replay").string()}};
    couch.tap(Key::Enter);
    const std::size_t plain = shapesIn(couch);
    couch.tap(Key::F3);
    CHECK(shapesIn(couch) > plain + 200);
    couch.tap(Key::F3);
    CHECK(shapesIn(couch) == plain);
}

} // namespace
} // namespace twinwake::ui
