#include "replay/container.hpp"
#include "support/library.hpp"
#include "support/recordings.hpp"
#include "support/refusal.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

constexpr std::size_t headerSize = 12;

std::string packed(const game::Recording& recording) {
    return packReplay(replayOf(recording), "a.replay");
}

const std::string& briefReplay() {
    static const std::string bytes = packed(test::recordedNoise(Ticks{40}));
    return bytes;
}

std::string refusalOf(std::string_view bytes) {
    return test::refusalFrom([&] { return unpackReplay(test::bareLibrary(), bytes, "a.replay"); });
}

enum Section : std::uint8_t { Summary, Recipe, Game, Controls, Frames, Events, SectionCount };

/// The brief replay with sound checksums, after `change` has had its way with its sections.
template <class Change>
std::string repacked(Change change) {
    SectionReader reader{briefReplay(), "a.replay"};
    std::array<std::string, SectionCount> sections;
    for (std::string& section : sections)
        section = reader.next("any", megabyte);
    change(sections);
    std::string bytes = replayHeader();
    for (const std::string& section : sections)
        bytes += packedSection(section);
    return bytes;
}

TEST_CASE("a replay file gives back the recording that went in") {
    game::Recording recording = test::recordedDuel(3, "lamp_foot");
    recording.names = {"Zoë, \"the ace\"", ""};
    const Replay replay = unpackReplay(test::bareLibrary(), packed(recording), "a.replay");
    CHECK(replay.simulation == game::simulationVersion);
    CHECK(replay.recording.setup == recording.setup);
    CHECK(replay.recording.names == recording.names);
    CHECK(replay.recording.controls.bytes() == recording.controls.bytes());
    CHECK(replay.recording.checks == recording.checks);
    CHECK(replay.recording.hash == recording.hash);
    CHECK(replay.recording.result.has_value());
    CHECK(replay.recording.content->recipe == recording.content->recipe);
    CHECK(replay.verifiable());
    CHECK_FALSE(firstDivergence(replay.recording));
}

TEST_CASE("a replay's summary names its mode or planet game") {
    const auto titleIn = [](std::string_view name) {
        return readReplaySummary(test::bareLibrary(), test::fixture(name)).title;
    };
    CHECK(titleIn("replays/surface_race.replay") == "Round the buoys");
    CHECK(titleIn("replays/duel_standard.replay") == "Last ship flying");
    CHECK(titleIn("tracks/format_2.replay").empty());
}

TEST_CASE("a replay's summary says how its game came out") {
    const auto resultIn = [](std::string_view name) {
        return readReplaySummary(test::bareLibrary(), test::fixture(name)).result;
    };
    CHECK(resultIn("tracks/format_2.replay") == game::Result{.winners = {0}});
    CHECK(resultIn("replays/duel_teams.replay").value().winners.size() == 2);
    CHECK(resultIn("replays/invasion.replay").value().score > 0);
    CHECK_FALSE(unpackReplay(test::bareLibrary(), packed(test::recordedNoise(oneTick)), "a")
                    .recording.result);
}

TEST_CASE("a game of no ticks can be stored") {
    CHECK_FALSE(firstDivergence(
        unpackReplay(test::bareLibrary(), packed(test::recordedNoise({})), "a").recording));
}

TEST_CASE("a name that is too long for a summary is cut between two letters") {
    game::Recording recording = test::recordedNoise(oneTick);
    recording.names = {std::string(199, 'a') + "ë"};
    CHECK(unpackReplay(test::bareLibrary(), packed(recording), "a").recording.names[0] ==
          std::string(199, 'a'));
}

TEST_CASE("two seats take under 250 kB a minute, even with pure noise among rocks") {
    const game::Recording recording = test::recordedNoise(seconds(60), "ring_reef");
    REQUIRE(recording.length() == seconds(60));
    const std::size_t size = packed(recording).size();
    MESSAGE("a minute of noise among rocks: ", size, " bytes");
    CHECK(size < 250'000);
}

TEST_CASE("a replay cut short anywhere is refused") {
    const std::string whole = repacked([](auto& /*sections*/) {});
    REQUIRE(refusalOf(whole) == "accepted");
    for (std::size_t size = 0; size < whole.size(); size += size < 40 ? 1 : 23)
        CHECK(refusalOf(whole.substr(0, size)) ==
              "a.replay: byte " + std::to_string(size) + ": truncated: the file ends too soon");
    CHECK(refusalOf(whole + "x").ends_with("corrupt: more follows the replay"));
}

TEST_CASE("a replay with a damaged byte is refused") {
    const std::string whole = repacked([](auto& /*sections*/) {});
    for (std::size_t at = 0; at < whole.size(); at += at < 40 ? 1 : 11) {
        std::string damaged = whole;
        damaged[at] = static_cast<char>(~damaged[at]);
        CHECK(refusalOf(damaged).starts_with("a.replay: "));
    }
}

TEST_CASE("other files, newer formats and newer modes are refused as such") {
    CHECK(refusalOf("seed = 1\n").starts_with("a.replay: not a replay"));
    std::string newer = briefReplay();
    newer[headerSize - 4] = 99;
    CHECK(refusalOf(newer).starts_with("a.replay: replay format 99 is newer"));
    CHECK(refusalOf(repacked([](auto& sections) {
              sections[Summary].replace(sections[Summary].find("duel"), 4, "race");
          })) == "a.replay: summary: its mode of play is newer than this game");
}

TEST_CASE("a decompression bomb is refused, whether or not it owns up to its size") {
    std::string bomb = replayHeader() + packedSection(std::string(megabyte, '\0'));
    CHECK(refusalOf(bomb) ==
          "a.replay: summary, at byte 12: unpacks to more than the limit of 4 kB");
    bomb.replace(headerSize + 4, 4, std::string{"\x10\0\0\0", 4});
    CHECK(refusalOf(bomb).ends_with("corrupt: it does not match its checksum and size"));
}

TEST_CASE("sections with sound checksums are still checked") {
    CHECK(refusalOf(repacked([](auto& sections) {
              sections[Game] += '\0';
          })).starts_with("a.replay: game: corrupt"));
    CHECK(refusalOf(repacked([](auto& sections) { sections[Frames].pop_back(); })) ==
          "a.replay: track: corrupt: it ends too soon");
    CHECK(refusalOf(repacked([](auto& sections) { sections[Events] = std::string(11, '\xff'); })) ==
          "a.replay: track: corrupt: a number is too long");
}

TEST_CASE("a set-up that is within its limits and cannot be started is refused") {
    Replay replay = replayOf(test::recordedNoise(oneTick));
    std::get<game::DuelSetup>(replay.recording.setup).entrants.clear();
    CHECK(refusalOf(packReplay(replay, "a")).starts_with("a.replay: set-up: "));
}

TEST_CASE("changes to the rules that are no longer understood do not stop a replay") {
    CHECK(refusalOf(repacked([](auto& sections) {
              sections[Recipe].replace(sections[Recipe].find("damage"), 6, "dazzle");
          })) == "accepted");
}

} // namespace
} // namespace twinwake::storage
