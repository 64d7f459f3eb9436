#pragma once

#include "twinwake/game/commander.hpp"

namespace twinwake::game {

/// A message from the Navy, in the order that they come.
enum class Briefing : std::uint8_t { Hunt, HuntReward, Summons, Plans, PlansReward };

inline constexpr galaxy::SystemId reesdice{1, 36};
inline constexpr galaxy::SystemId orarra{2, 193};
inline constexpr galaxy::SystemId ceerdi{3, 83};
inline constexpr galaxy::SystemId birera{3, 36};

/// Call at each docking. Moves the missions on by at most one step, and pays any reward.
std::optional<Briefing> advanceMissions(Commander& commander);

struct Message {
    std::string_view title;
    std::string_view sender;
    std::vector<std::string> pages;
    std::optional<flight::ShipType> ship; ///< To show turning above the words.
};

[[nodiscard]] Message messageOf(Briefing briefing, const Commander& commander);

struct MissionLog {
    std::vector<Briefing> received;       ///< Oldest first, to be read again.
    std::string task;                     ///< What to do now, or what the Navy is waiting for.
    std::optional<galaxy::SystemId> goal; ///< Where the task names a place in this galaxy.
};

[[nodiscard]] MissionLog missionLogOf(const Commander& commander);

/// What is being said in the station where the commander is docked: a lead on the Constrictor, or
/// local colour. It takes the place of that system's description.
[[nodiscard]] std::optional<std::string> gossipFor(const Commander& commander);
/// The system that this gossip points to, if it names one.
[[nodiscard]] std::optional<galaxy::SystemId> leadFor(const Commander& commander);

} // namespace twinwake::game
