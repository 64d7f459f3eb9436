#pragma once

#include "session.hpp"
#include "twinwake/game/play_out.hpp"

namespace twinwake::cli {

void addReplayCommand(const shell::Command& root, const Session& session);
void addRunCommand(const shell::Command& root, const Session& session);

/// The --record flag of a command that plays games.
class RecordOption {
public:
    void addTo(const shell::Command& command);
    /// Refuses, by throwing, to put several games in one file.
    void checkFor(int games) const;

    /// As game::playOut, and writes the replay if one was asked for.
    template <class ModeSetup>
    [[nodiscard]] auto playOut(const ModeSetup& setup, const game::Lineup& lineup,
                               const game::Rules& rules) const {
        if (!file_) return game::playOut(setup, lineup, rules);
        game::Recorder recorder{setup, rules, namesIn(lineup)};
        auto result = game::playOut(setup, lineup, rules, &recorder);
        write(recorder.recording());
        return result;
    }

    /// For a command that plays its games in its own way.
    [[nodiscard]] bool wanted() const { return file_.has_value(); }
    void write(const game::Recording& recording) const;

private:
    static std::vector<std::string> namesIn(const game::Lineup& lineup);

    std::optional<std::filesystem::path> file_;
};

} // namespace twinwake::cli
