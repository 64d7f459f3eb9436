#pragma once

#include "twinwake/game/career.hpp"

// A career played by the computer, through the commands and controls that a person has.

namespace twinwake::game {

/// Launches, jumps to a system in range, fights whatever attacks and docks there. Gives the reason
/// if it did not get there: a refusal leaves the career as it was, and a disaster leaves it in
/// space. Throws std::logic_error if the game stalls or breaks an invariant.
[[nodiscard]] std::optional<std::string> travel(Career& career, galaxy::SystemId to,
                                                const Rules& rules);

/// As travel, by the galactic hyperdrive.
[[nodiscard]] std::optional<std::string> changeGalaxy(Career& career, const Rules& rules);

/// Plays a whole career from its first day: it trades, equips, flies and fights.
class Bot {
public:
    Bot(std::uint64_t seed, const Rules& rules);

    /// Buys a cargo, takes it to a neighbour and sells it. Gives the reason if that ended in
    /// disaster, in which case the next run starts from the last docking, as a player's would.
    [[nodiscard]] std::optional<std::string> makeRun();

    [[nodiscard]] const Career& career() const { return career_; }

private:
    const Rules& rules_;
    Career career_;
    Random whim_;
    std::optional<Commander> restartFrom_;
};

/// What no career should ever come to, in words; nothing if all is well.
[[nodiscard]] std::optional<std::string_view> brokenInvariant(const Career& career);

} // namespace twinwake::game
