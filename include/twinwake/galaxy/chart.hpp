#pragma once

#include "twinwake/galaxy/system.hpp"

#include <vector>

namespace twinwake::galaxy {

/// To the nearest tenth, except that every jump the original allows counts as 7.0 at most.
[[nodiscard]] LightYears distance(ChartPoint from, ChartPoint to);
[[nodiscard]] LightYears distance(SystemId from, SystemId to);

/// A system at exactly that point, or failing that the one the original's cursor would select.
[[nodiscard]] SystemId nearestTo(int galaxy, ChartPoint point);

/// Where a galactic jump from `galaxy` ends.
[[nodiscard]] SystemId galacticJumpFrom(int galaxy);

/// By whole name, in any letter case. Of two with one name, the lower index.
[[nodiscard]] std::optional<SystemId> systemNamed(int galaxy, std::string_view name);

/// As systemNamed, but an index will do as well.
[[nodiscard]] std::optional<SystemId> findSystem(int galaxy, std::string_view nameOrIndex);

/// For a search as the player types, in alphabetical order.
[[nodiscard]] std::vector<SystemId> systemsStartingWith(int galaxy, std::string_view letters);

struct Jump {
    SystemId to;
    LightYears distance;

    constexpr bool operator==(const Jump&) const = default;
};

/// Every other system within range, nearest first.
[[nodiscard]] std::vector<Jump> jumpsFrom(SystemId from, LightYears range = fullTank);

/// How likely pirates are, which depends on the government alone.
enum class Danger : std::uint8_t { Low, Moderate, High, Extreme };
constexpr auto namesOf(Danger) {
    return names("low", "moderate", "high", "extreme");
}

[[nodiscard]] Danger dangerOf(Government government);

enum class RouteKind : std::uint8_t { FewestJumps, Safest };
constexpr auto namesOf(RouteKind) {
    return names("fewest_jumps", "safest");
}

using Route = std::vector<Jump>;

/// Assumes a full tank for each jump. Of equally good routes it gives the shortest. The route from
/// a system to itself is empty, and there is none to a system that is cut off or in another galaxy.
[[nodiscard]] std::optional<Route> route(SystemId from, SystemId to,
                                         RouteKind kind = RouteKind::FewestJumps);

[[nodiscard]] LightYears lengthOf(const Route& route);

} // namespace twinwake::galaxy
