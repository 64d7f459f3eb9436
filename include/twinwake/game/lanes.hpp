#pragma once

#include "twinwake/game/commander.hpp"

// The lanes as one career finds them. A dark one is closed to all but a skipper with the job of
// relighting it.

namespace twinwake::game {

[[nodiscard]] bool isDark(const Commander& commander, const galaxy::Lane& lane);
/// The job in hand that is to relight a lane, by its place in the list.
[[nodiscard]] std::optional<int> jobToRelight(const Commander& commander, const galaxy::Lane& lane);

/// From where the commander is, by their kind of route.
[[nodiscard]] std::optional<galaxy::Route> routeTo(const Commander& commander, galaxy::SystemId to,
                                                   const Content& content);
/// The first jump of the planned route.
[[nodiscard]] std::optional<galaxy::Jump> nextJump(const Commander& commander,
                                                   const Content& content);

/// A lit lane as near as may be, but starting no nearer than `jumps`, that has a way round it by
/// one other harbour. Its going dark therefore cuts nobody off.
[[nodiscard]] std::optional<galaxy::Lane> laneToLose(const Commander& commander, int jumps,
                                                     Random random, const Content& content);
/// If there are then too many, the oldest that is nobody's job is relit.
void darken(Commander& commander, const galaxy::Lane& lane, const Content& content);
/// Call after each jump. Gives the lane that has just gone dark, if any has.
std::optional<galaxy::Lane> ageLanes(Commander& commander, const Content& content);

} // namespace twinwake::game
