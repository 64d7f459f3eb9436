#pragma once

#include "twinwake/game/runner.hpp"

// A career played by the computer, through the commands and controls that a person has. Each of
// these takes a runner whose game is a career.

namespace twinwake::game {

/// Launches, jumps to a system in range, does any job's work, fights whatever attacks and docks.
/// Gives the reason
/// if it did not get there: a refusal leaves the career as it was, and a disaster leaves it in
/// space. Throws std::logic_error if the game breaks an invariant.
[[nodiscard]] std::optional<std::string> travel(Runner& runner, galaxy::SystemId to);

/// As travel, by a crossing to the next galaxy.
[[nodiscard]] std::optional<std::string> cross(Runner& runner);

/// What the bot lives by.
enum class Living : std::uint8_t { Anything, Trade, Work, Hunting };
constexpr auto namesOf(Living) {
    return names("anything", "trade", "jobs", "hunting");
}

struct BotPlan {
    Living living{};
    bool story{};
    int branch{}; ///< Where the story offers a choice, from 0.
};

/// Plays a career: it trades, takes jobs, fits out, buys hulls, flies and fights. It keeps no
/// memory from one harbour to the next.
class Bot {
public:
    explicit Bot(Runner& runner, BotPlan plan = {}) : runner_{runner}, plan_{plan} {}

    /// Loads up, makes one jump and sells. Gives the reason if that ended in disaster, in which
    /// case the next run starts with the tow, as a player's would.
    [[nodiscard]] std::optional<std::string> makeRun();

    /// Whether the last run found no jump that it could afford. There is then no more to do.
    [[nodiscard]] bool stranded() const { return stranded_; }

private:
    Runner& runner_;
    BotPlan plan_;
    bool stranded_{};
};

/// The cash, and what the cargo cost and every boat would fetch.
[[nodiscard]] Credits worthOf(const Commander& commander, const Content& content);

/// What no career should ever come to, in words; nothing if all is well.
[[nodiscard]] std::optional<std::string_view> brokenInvariant(const Career& career,
                                                              const Content& content);

} // namespace twinwake::game
