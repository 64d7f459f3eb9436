#include "output/json.hpp"
#include "playback/commands.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <fmt/format.h>

#include <ostream>

namespace twinwake::cli {
namespace {

/// Why a replay cannot be held to what it recorded, if it cannot. Throws if it should be, and
/// fails.
std::optional<std::string> whyUnverified(const storage::Replay& replay,
                                         const std::filesystem::path& file) {
    if (replay.simulation != game::simulationVersion)
        return fmt::format("made by simulation {}, and this is {}", replay.simulation,
                           game::simulationVersion);
    const std::optional<Ticks> tick = firstDivergence(replay.recording);
    if (!tick) return std::nullopt;
    if (replay.contentChanged) return "its packs have changed since it was made";
    throw FileError{file, fmt::format("tick {}", tick->raw),
                    "the game diverges from the recording"};
}

void verifyReplay(const std::filesystem::path& file, const Session& session) {
    const storage::Replay replay = storage::readReplay(session.library(), file);
    const game::Recording& recording = replay.recording;
    const std::optional<std::string> doubt = whyUnverified(replay, file);
    if (doubt) session.tell(fmt::format("{}: {}: not verified", file.string(), *doubt));
    session.print(Json::object({{"ticks", recording.length().raw},
                                {"hash", hashText(recording.hash)},
                                {"verified", !doubt},
                                {"simulation", replay.simulation},
                                {"mode", game::modeNames[recording.setup.index()]},
                                {"finished", recording.result.has_value()},
                                {"packs", recording.content->recipe.packs}}));
}

} // namespace

void addReplayCommand(const shell::Command& root, const Session& session) {
    const auto file = std::make_shared<std::filesystem::path>();
    const shell::Command command =
        root.command("replay", "Simulate a recorded game again, and check that it is the same");
    command.text("file", "FILE", *file, "The replay");
    command.onRun([file, &session] { verifyReplay(*file, session); });
}

void RecordOption::addTo(const shell::Command& command) {
    command.text("--record", "FILE", file_, "Write the game to a replay file");
}

void RecordOption::checkFor(int games) const {
    if (file_ && games != 1)
        throw FileError{*file_, fmt::format("a replay holds one game, but --games is {}", games)};
}

game::Runner RecordOption::played(const game::SharedContent& content, const game::Setup& setup,
                                  std::span<const programs::PilotChoice> lineup) const {
    game::Runner runner{content, setup};
    std::vector<std::string> names;
    for (flight::SeatIndex seat = 0; seat < lineup.size(); ++seat) {
        runner.seat(seat, waitingPilot(lineup[seat], runner.game(), seat));
        names.push_back(lineup[seat].name());
    }
    if (file_) runner.record(std::move(names));
    runner.playOut();
    if (file_) write(runner.recording());
    return runner;
}

void RecordOption::write(const game::Recording& recording) const {
    storage::writeReplay(*file_, recording);
}

} // namespace twinwake::cli
