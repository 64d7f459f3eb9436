#pragma once

#include "twinwake/game/runner.hpp"

// A career played by the computer, through the commands and controls that a person has. Each of
// these takes a runner whose game is a career.

namespace twinwake::game {

/// Launches, jumps to a system in range, fights whatever attacks and docks there. Gives the reason
/// if it did not get there: a refusal leaves the career as it was, and a disaster leaves it in
/// space. Throws std::logic_error if the game breaks an invariant.
[[nodiscard]] std::optional<std::string> travel(Runner& runner, galaxy::SystemId to);

/// As travel, by a crossing to the next galaxy.
[[nodiscard]] std::optional<std::string> cross(Runner& runner);

/// Plays a career: it trades, takes jobs, equips, flies and fights.
class Bot {
public:
    enum class Purpose : std::uint8_t { MakeALiving, FollowTheStory };

    explicit Bot(Runner& runner, Purpose purpose = Purpose::MakeALiving);

    /// Loads up, makes one jump and sells. Gives the reason if that ended in disaster, in which
    /// case the next run starts from the last launch, as a player's would.
    [[nodiscard]] std::optional<std::string> makeRun();

    /// Whether the last run found no jump that it could afford. There is then no more to do.
    [[nodiscard]] bool stranded() const { return stranded_; }

private:
    Runner& runner_;
    Purpose purpose_;
    Random choices_;
    bool stranded_{};
};

/// What no career should ever come to, in words; nothing if all is well.
[[nodiscard]] std::optional<std::string_view> brokenInvariant(const Career& career,
                                                              const Content& content);

} // namespace twinwake::game
