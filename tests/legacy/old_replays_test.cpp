#include "programs.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/storage/playback.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::legacy {
namespace {

storage::Playback watched(std::string_view name) {
    const test::Today today;
    return storage::Playback{readReplay(today.library, test::released(name))};
}

} // namespace

TEST_CASE("every old replay plays from its track to the result that it recorded") {
    const test::Today today;
    int played = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{test::released("")}) {
        if (entry.path().extension() != ".replay") continue;
        INFO(entry.path().string());
        const storage::ReplaySummary summary = readReplaySummary(today.library, entry.path());
        storage::Playback playback{readReplay(today.library, entry.path())};
        CHECK(playback.fromTrack());
        CHECK(game::modeNames[playback.game().index()] == summary.mode);
        playback.seek(playback.length());
        CHECK(playback.now() >= summary.length);
        CHECK(gameResult(playback.game()) == summary.result);
        ++played;
    }
    CHECK(played == 14);
}

TEST_CASE("an old replay's ships, lasers and arena keep their places, under our names") {
    storage::Playback playback = watched("frozen/replays/duel_sun.replay");
    const game::Content& content = *playback.recording().content;
    CHECK(content.arena.arenas[std::get<game::Duel>(playback.game()).setup.arena].id == "sun");
    int shots = 0;
    for (; !playback.atEnd(); playback.step())
        for (const flight::Event& event : playback.events().space)
            shots += event.kind == flight::EventKind::InstantShotFired ? 1 : 0;
    CHECK(shots >= 6);

    const flight::World& world = *spaceOf(playback.game());
    CHECK(content.flight.hulls[world.shipOf(0).hull].id == "thargoid");
    CHECK(content.flight.hulls[world.shipOf(2).hull].id == "anaconda");
    CHECK(content.flight.hulls[world.shipOf(2).hull].title == "Hoy");
    CHECK(content.flight.weapons[*world.seats[1].weapon()].id == "beam");
    CHECK(std::ranges::any_of(world.seats, [](const auto& seat) { return seat.tally.hits >= 6; }));
}

TEST_CASE("an old replay is shown under the figures that it was played with") {
    const storage::Playback playback = watched("frozen/replays/invasion_aliens.replay");
    CHECK(playback.recording().content->arena.invasion.firstWave == 40);
}

TEST_CASE("all that an old game wrecked is still there to be wrecked") {
    storage::Playback playback = watched("replays/surface_score.replay");
    playback.seek(playback.recording().length());
    const surface::World& world = *groundOf(playback.game());
    REQUIRE_FALSE(world.wrecks.cells.empty());
    for (const surface::Cell cell : world.wrecks.cells)
        CHECK(sceneryAt(world.planet, cell));
}

TEST_CASE("an old craft begins on its pad, so the landscape is the same") {
    for (const char* name : {"frozen/replays/surface_lander.replay", "replays/surface_duel.replay",
                             "replays/surface_score.replay"}) {
        const storage::Playback playback = watched(name);
        const surface::World& world = *groundOf(playback.game());
        for (const surface::Craft& craft : world.craft)
            CHECK(abs(clearanceAt(world.planet, craft.position)) <= Length::of(1));
    }
}

TEST_CASE(
    "both command lines give an old replay's length and hash, and do not claim to verify it") {
    const test::ScratchFolder data;
    const std::string file = test::released("replays/duel_classic.replay").string();
    for (const auto program : {test::Program::EliteSim, test::Program::TwinwakeSim}) {
        const test::Printed printed = runProgram(program, data.path(), {"replay", file});
        REQUIRE(printed.status == 0);
        const auto line = nlohmann::json::parse(printed.out);
        CHECK(line["ticks"] == 3545);
        CHECK(line["hash"] == "ddd182e2f5e0bb38");
        CHECK(line["simulation"] == 1);
        CHECK(line["verified"] == false);
    }
}

TEST_CASE("an old replay that is cut short or damaged is refused") {
    const test::Today today;
    const std::string whole = readFile(test::released("frozen/replays/duel_sun.replay"), megabyte);
    Random random{5};
    for (int trial = 0; trial < 20; ++trial) {
        const auto place = static_cast<std::size_t>(random.below(static_cast<int>(whole.size())));
        std::string damaged = whole;
        damaged[place] = static_cast<char>(damaged[place] ^ 0x55);
        CHECK_THROWS_AS((void)unpackReplay(today.library, damaged, "a"), FileError);
        CHECK_THROWS_AS((void)unpackReplay(today.library, whole.substr(0, place), "a"), FileError);
    }
}

} // namespace twinwake::legacy
