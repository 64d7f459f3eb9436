#include "replay/container.hpp"
#include "replay/layout.hpp"
#include "replay/track.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/replay_file.hpp"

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
