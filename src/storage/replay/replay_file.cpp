#include "twinwake/storage/replay_file.hpp"

#include "replay/container.hpp"
#include "replay/fields.hpp"
#include "replay/track.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <fmt/core.h>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestName = 200;
constexpr std::size_t largestSummary = 4 * kilobyte;
constexpr std::size_t largestRules = megabyte;
constexpr std::size_t largestGame = 32 * megabyte;

void codeSummary(Coder& file, ReplaySummary& summary) {
    file.number(summary.simulation, 0, INT32_MAX);
    file.number(summary.mode, 0, UINT8_MAX);
    file.number(summary.length.raw, 0, game::longestRecording.raw);
    std::size_t seats = summary.names.size();
    file.number(seats, 0, flight::maxSeats);
    summary.names.resize(seats);
    for (std::string& name : summary.names)
        file.text(name, longestName);
    file.maybe(summary.result, [&](game::Result& result) {
        file.list(result.winners, 0,
                  [&](flight::SeatIndex& seat) { file.number(seat, 0, flight::maxSeats - 1); });
        file.maybe(result.score, [&](int& score) { file.number(score, 0, INT32_MAX); });
    });
}

/// One axis of one seat at a time, because that is what changes least from tick to tick.
void codeTicks(Coder& file, std::vector<game::RecordedTick>& ticks) {
    using flight::Controls;
    for (std::size_t seat = 0; seat < flight::maxSeats; ++seat) {
        for (const auto axis : {&Controls::roll, &Controls::pitch, &Controls::throttle,
                                &Controls::leanRight, &Controls::leanAhead})
            for (game::RecordedTick& tick : ticks)
                file.row([&] { file.number(tick.controls[seat].*axis, INT8_MIN, INT8_MAX); });
        for (game::RecordedTick& tick : ticks)
            file.number(tick.controls[seat].buttons.raw, 0, UINT32_MAX);
    }
    for (game::RecordedTick& tick : ticks)
        file.number(tick.check, 0, UINT16_MAX);
}

void codeGame(Coder& file, game::Recording& recording) {
    std::visit([&](auto& setup) { storeSetup(file, setup); }, recording.setup);
    file.bits(recording.hash);
    codeTicks(file, recording.ticks);
}

template <std::size_t... Modes>
game::Setup blankSetup(std::size_t mode, std::index_sequence<Modes...> /*all*/) {
    return std::array{game::Setup{std::in_place_index<Modes>}...}[mode];
}

/// Runs `read`, and names the file and the section if it meets bad bytes.
template <class Read>
void readSection(const fs::path& origin, std::string_view name, Read read) {
    try {
        read();
    } catch (const BadBytes& bad) {
        throw FileError{origin, name, fmt::format("corrupt: {}", bad.what())};
    }
}

ReplaySummary takeSummary(SectionReader& sections, const fs::path& origin) {
    const std::string bytes = sections.next("summary", largestSummary);
    Coder file{bytes};
    ReplaySummary summary;
    readSection(origin, "summary", [&] { codeSummary(file, summary); });
    if (summary.mode >= game::modeNames.size())
        throw FileError{origin, "summary", "its mode of play is newer than this game"};
    return summary;
}

game::Rules takeRules(SectionReader& sections, int simulation, const fs::path& origin) {
    const std::string text = sections.next("rules", largestRules);
    try {
        return parseRules(text, origin.string() + ": rules");
    } catch (const FileError&) {
        // Another simulation may have had other keys. To watch its track, any rules will do.
        if (simulation == game::simulationVersion) throw;
        return builtInRules(RuleSet::Modern);
    }
}

/// Reads the track through once, so that nothing can go wrong while it is being watched.
void checkTrack(const Replay& replay) {
    TrackReader reader{replay};
    game::Happenings happenings;
    for (Ticks left = watchingTime(replay.recording); left > Ticks{}; left -= oneTick)
        reader.advance(happenings);
}

} // namespace

std::string packReplay(const Replay& replay, const fs::path& origin) {
    game::Recording recording = replay.recording;
    ReplaySummary summary{replay.simulation, recording.setup.index(), recording.names,
                          recording.length(), recording.result};
    Coder summaryFile;
    Coder gameFile;
    try {
        codeSummary(summaryFile, summary);
        codeGame(gameFile, recording);
    } catch (const BadBytes& bad) {
        throw FileError{origin, fmt::format("cannot be recorded: {}", bad.what())};
    }
    return replayHeader() + packedSection(summaryFile.written()) +
           packedSection(formatRules(recording.rules)) + packedSection(gameFile.written()) +
           packedSection(replay.track.frames) + packedSection(replay.track.events);
}

Replay unpackReplay(std::string_view bytes, const fs::path& origin) {
    SectionReader sections{bytes, origin};
    ReplaySummary summary = takeSummary(sections, origin);
    Replay replay{.simulation = summary.simulation};
    game::Recording& recording = replay.recording;
    recording.names = std::move(summary.names);
    recording.result = summary.result;
    recording.setup = blankSetup(summary.mode, std::make_index_sequence<game::modeNames.size()>{});
    recording.rules = takeRules(sections, summary.simulation, origin);

    const std::string played = sections.next("controls", largestGame);
    recording.ticks.resize(summary.length.raw);
    readSection(origin, "controls", [&] {
        Coder file{played};
        codeGame(file, recording);
        Coder::require(file.bytesLeft() == 0, "it holds more ticks than the summary says");
    });

    replay.track.frames = sections.next("track", largestTrack);
    replay.track.events = sections.next("events", largestTrack);
    sections.expectEnd();
    readSection(origin, "track", [&] { checkTrack(replay); });
    return replay;
}

void writeReplay(const fs::path& file, const game::Recording& recording) {
    writeFile(file, packReplay(replayOf(recording), file));
}

Replay readReplay(const fs::path& file) {
    return unpackReplay(readFile(file, largestReplayFile), file);
}

ReplaySummary readReplaySummary(const fs::path& file) {
    const std::string bytes = readFile(file, largestReplayFile);
    SectionReader sections{bytes, file};
    return takeSummary(sections, file);
}

} // namespace twinwake::storage
