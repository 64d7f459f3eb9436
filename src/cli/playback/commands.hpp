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

    /// Gives the final state of a whole game, and writes the replay if one was asked for.
    template <class ModeSetup>
    [[nodiscard]] auto playOut(const game::SharedContent& content, const ModeSetup& setup,
                               std::span<const programs::PilotChoice> lineup) const {
        return played(content, setup, lineup).template state<decltype(start(setup, *content))>();
    }

    /// For a command that plays its games in its own way.
    [[nodiscard]] bool wanted() const { return file_.has_value(); }
    void write(const game::Recording& recording) const;

private:
    [[nodiscard]] game::Runner played(const game::SharedContent& content, const game::Setup& setup,
                                      std::span<const programs::PilotChoice> lineup) const;

    std::optional<std::filesystem::path> file_;
};

} // namespace twinwake::cli
