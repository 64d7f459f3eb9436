#include "replay/container.hpp"
#include "replay/layout.hpp"

#include <fmt/format.h>

namespace twinwake::storage {
namespace {

/// Cut between two characters of UTF-8.
std::string shortName(const std::string& name) {
    std::size_t end = ReplaySummary::longestName;
    while (end > 0 && end < name.size() && (name[end] & 0xC0) == 0x80)
        --end;
    return name.substr(0, end);
}

std::string titleOf(const game::Setup& setup, const game::Content& content) {
    if (const auto* duel = std::get_if<game::DuelSetup>(&setup))
        return content.arena.modes[duel->mode].title;
    const auto* planet = std::get_if<game::SurfaceSetup>(&setup);
    return planet != nullptr ? billingOf(planet->mode, content.surface).title : "";
}

template <class Value>
std::string sectionOf(Value value) {
    Coder file;
    file.value(value);
    return packedSection(file.written());
}

FileError unrecordable(const std::filesystem::path& origin, const BadBytes& bad) {
    return FileError{origin, fmt::format("cannot be recorded: {}", bad.what())};
}

} // namespace

std::string packReplay(const Replay& replay, const std::filesystem::path& origin) {
    game::Recording recording = replay.recording;
    const game::Content& content = *recording.content;
    ReplaySummary summary{.simulation = replay.simulation,
                          .mode = std::string{game::modeNames[recording.setup.index()]},
                          .title = shortName(titleOf(recording.setup, content)),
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

void writeReplay(const std::filesystem::path& file, const game::Recording& recording) {
    try {
        writeFile(file, packReplay(replayOf(recording), file));
    } catch (const BadBytes& bad) {
        throw unrecordable(file, bad);
    }
}

} // namespace twinwake::storage
