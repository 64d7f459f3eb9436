#include "twinwake/storage/replay_file.hpp"

#include "replay/container.hpp"
#include "replay/track.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/library.hpp"

#include <fmt/format.h>

#include <fstream>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestSummary = 4 * kilobyte;
constexpr std::size_t largestRecipe = 8 * megabyte;
constexpr std::size_t largestGame = 32 * megabyte;
/// A recording stops on the tick that passes its limit.
constexpr std::size_t largestTape = game::mostTapeBytes + kilobyte;

/// What a game was played with, and a fingerprint of every row and figure that came of it.
struct Provenance {
    game::Recipe recipe;
    std::uint64_t fingerprint{};

    static constexpr void fields(auto& field) {
        field("recipe", &Provenance::recipe);
        field("fingerprint", &Provenance::fingerprint);
    }
};

template <std::size_t ModeIndex>
void codeCommands(Coder& file, std::vector<game::RecordedCommand>& commands, Ticks length) {
    std::size_t count = commands.size();
    file.number(count, 0, game::mostRecordedCommands);
    Ticks previous;
    for (std::size_t index = 0; index < count; ++index) {
        if (file.reading())
            commands.push_back({previous, game::AnyCommand{std::in_place_index<ModeIndex>}});
        Ticks gap = commands[index].tick - previous;
        file.value(gap, between(Ticks{}, length - previous));
        previous = commands[index].tick = previous + gap;
        file.value(std::get<ModeIndex>(commands[index].command));
    }
}

/// Calls `visit(std::integral_constant)` with the place of the mode that has this name.
template <class Visit>
void withMode(std::string_view name, Visit visit) {
    [&]<std::size_t... Each>(std::index_sequence<Each...>) {
        ((game::modeNames[Each] == name ? visit(std::integral_constant<std::size_t, Each>{})
                                        : void()),
         ...);
    }(std::make_index_sequence<game::modeNames.size()>{});
}

void codeGame(Coder& file, game::Recording& recording, const ReplaySummary& summary,
              Ticks& trackLength) {
    withMode(summary.mode, [&]<std::size_t Index>(std::integral_constant<std::size_t, Index>) {
        if (file.reading()) recording.setup.emplace<Index>();
        file.value(std::get<Index>(recording.setup));
        if constexpr (game::TakesCommands<std::variant_alternative_t<Index, game::Game>>)
            codeCommands<Index>(file, recording.commands, summary.length);
    });
    file.bits(recording.hash);
    file.value(trackLength, between(Ticks{}, std::min(summary.length + aftermath, longestTrack)));
    std::size_t checks = recording.checks.size();
    file.number(checks, 0, summary.length.raw);
    recording.checks.resize(checks);
    for (std::uint16_t& check : recording.checks)
        file.value(check);
}

/// Cut between two characters of UTF-8.
std::string shortName(const std::string& name) {
    std::size_t end = ReplaySummary::longestName;
    while (end > 0 && end < name.size() && (name[end] & 0xC0) == 0x80)
        --end;
    return name.substr(0, end);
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

template <class Value>
Value takeValue(SectionReader& sections, std::string_view name, std::size_t limit,
                const fs::path& origin) {
    const std::string bytes = sections.next(name, limit);
    Value value;
    readSection(origin, name, [&] { Coder{bytes}.value(value); });
    return value;
}

template <class Value>
std::string sectionOf(Value value) {
    Coder file;
    file.value(value);
    return packedSection(file.written());
}

ReplaySummary takeSummary(SectionReader& sections, const fs::path& origin) {
    auto summary = takeValue<ReplaySummary>(sections, "summary", largestSummary, origin);
    if (std::ranges::count(game::modeNames, summary.mode) == 0)
        throw FileError{origin, "summary", "its mode of play is newer than this game"};
    if (summary.names.size() > flight::maxSeats)
        throw FileError{origin, "summary", "corrupt: it names too many seats"};
    return summary;
}

game::SharedContent contentToWatch(const Library& library, game::Recipe recipe,
                                   const fs::path& origin) {
    try {
        return library.contentFor(recipe, origin);
    } catch (const MissingContent&) {
        // Its changes to the rules may no longer fit its packs. The track can do without them.
        if (recipe.overrides.empty()) throw;
        recipe.overrides.clear();
        return library.contentFor(recipe, origin);
    }
}

void takeGame(SectionReader& sections, const ReplaySummary& summary, Replay& replay,
              const fs::path& origin) {
    game::Recording& recording = replay.recording;
    const std::string bytes = sections.next("game", largestGame);
    Coder file{bytes, *recording.content};
    readSection(origin, "game", [&] {
        codeGame(file, recording, summary, replay.track.length);
        Coder::require(file.bytesLeft() == 0, "it holds more than a game");
    });
    const std::optional<std::string> fault = faultInSetup(recording.setup, *recording.content);
    if (!fault) return;
    if (!file.missingRow().empty())
        throw MissingContent{origin, "set-up",
                             fmt::format("none of its packs has \"{}\"", file.missingRow())};
    throw FileError{origin, "set-up", *fault};
}

/// Reads the track through once, so that nothing can go wrong while it is being watched.
void checkTrack(const Replay& replay) {
    TrackReader reader{replay};
    game::TickEvents events;
    for (Ticks left = replay.track.length; left > Ticks{}; left -= oneTick)
        reader.advance(events);
}

FileError unrecordable(const fs::path& origin, const BadBytes& bad) {
    return FileError{origin, fmt::format("cannot be recorded: {}", bad.what())};
}

std::string headOf(const fs::path& file) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) <= replayHeadSize || unreadable)
        return readFile(file, largestReplayFile);
    std::string head(replayHeadSize, '\0');
    if (!std::ifstream{file, std::ios::binary}.read(head.data(), std::ssize(head)))
        throw FileError{file, "cannot be read"};
    return head;
}

} // namespace

std::string packReplay(const Replay& replay, const fs::path& origin) {
    game::Recording recording = replay.recording;
    const game::Content& content = *recording.content;
    ReplaySummary summary{.simulation = replay.simulation,
                          .mode = std::string{game::modeNames[recording.setup.index()]},
                          .length = recording.length(),
                          .result = recording.result,
                          .progress = recording.progress};
    std::ranges::transform(recording.names, std::back_inserter(summary.names), shortName);
    try {
        Coder played{content};
        Ticks trackLength = replay.track.length;
        codeGame(played, recording, summary, trackLength);
        return replayHeader() + sectionOf(summary) +
               sectionOf(Provenance{content.recipe, hashOf(content)}) +
               packedSection(played.written()) + packedSection(recording.controls.bytes()) +
               packedSection(replay.track.frames) + packedSection(replay.track.events);
    } catch (const BadBytes& bad) {
        throw unrecordable(origin, bad);
    }
}

Replay unpackReplay(const Library& library, std::string_view bytes, const fs::path& origin) {
    if (auto converted = library.converters().replay(bytes, origin, library))
        return std::move(*converted);

    SectionReader sections{bytes, origin};
    const ReplaySummary summary = takeSummary(sections, origin);
    const auto made = takeValue<Provenance>(sections, "recipe", largestRecipe, origin);
    Replay replay{.recording = {.content = contentToWatch(library, made.recipe, origin),
                                .names = summary.names,
                                .result = summary.result,
                                .progress = summary.progress},
                  .simulation = summary.simulation};
    replay.contentChanged = hashOf(*replay.recording.content) != made.fingerprint;
    takeGame(sections, summary, replay, origin);
    replay.recording.controls = {sections.next("controls", largestTape), summary.length};
    replay.track.frames = sections.next("track", largestTrack);
    replay.track.events = sections.next("events", largestTrack);
    sections.expectEnd();
    readSection(origin, "track", [&] { checkTrack(replay); });
    return replay;
}

void writeReplay(const fs::path& file, const game::Recording& recording) {
    try {
        writeFile(file, packReplay(replayOf(recording), file));
    } catch (const BadBytes& bad) {
        throw unrecordable(file, bad);
    }
}

Replay readReplay(const Library& library, const fs::path& file) {
    return unpackReplay(library, readFile(file, largestReplayFile), file);
}

ReplaySummary readReplaySummary(const Library& library, const fs::path& file) {
    const std::string head = headOf(file);
    if (auto converted = library.converters().replaySummary(head, file)) return *converted;
    SectionReader sections{head, file};
    return takeSummary(sections, file);
}

} // namespace twinwake::storage
