#pragma once

#include "session.hpp"
#include "twinwake/game/runner.hpp"

namespace twinwake::cli {

void addReplayCommand(const shell::Command& root, const Session& session);
void addRunCommand(const shell::Command& root, const Session& session);

/// The --record flag of a command that plays games.
class RecordOption {
public:
    RecordOption() = default;
    explicit RecordOption(std::filesystem::path file) : file_{std::move(file)} {}

    void addTo(const shell::Command& command);
    /// Refuses, by throwing, to put several games in one file.
    void checkFor(int games) const;

    /// As game::playOut, and writes the replay if one was asked for.
    template <class ModeSetup>
    [[nodiscard]] auto playOut(const game::SharedContent& content, const ModeSetup& setup,
                               const game::Lineup& lineup) const {
        game::Runner runner{content, setup, lineup};
        if (file_) runner.record(namesIn(lineup));
        runner.playOut();
        if (file_) write(runner.recording());
        return runner.state<decltype(start(setup, *content))>();
    }

    /// For a command that plays its games in its own way.
    [[nodiscard]] bool wanted() const { return file_.has_value(); }
    void write(const game::Recording& recording) const;

private:
    static std::vector<std::string> namesIn(const game::Lineup& lineup);

    std::optional<std::filesystem::path> file_;
};

} // namespace twinwake::cli
