#include "twinwake/galaxy/chart.hpp"

#include <set>

namespace twinwake::galaxy {
namespace {

struct Cost {
    int toll{};
    LightYears length;

    auto operator<=>(const Cost&) const = default;
};

/// What calling at a system counts against a route.
int tollAt(SystemId id, RouteKind kind) {
    constexpr Table<Danger, int> risk{{1, 2, 5, 12}};
    return kind == RouteKind::Safest ? risk[dangerOf(systemAt(id).government)] : 1;
}

struct Reached {
    Cost cost;
    int from{};
};
using Search = std::array<std::optional<Reached>, systemsPerGalaxy>;

Route retrace(const Search& reached, SystemId from, SystemId to) {
    Route jumps;
    while (to != from) {
        const SystemId previous{to.galaxy, reached[to.index]->from};
        jumps.push_back({to, distance(previous, to)});
        to = previous;
    }
    std::ranges::reverse(jumps);
    return jumps;
}

} // namespace

// Dijkstra's algorithm.
std::optional<Route> route(SystemId from, SystemId to, RouteKind kind) {
    if (from.galaxy != to.galaxy) return std::nullopt;
    Search reached;
    reached[from.index] = Reached{};
    std::set<std::pair<Cost, int>> frontier{{Cost{}, from.index}};
    while (!frontier.empty()) {
        const auto [cost, index] = frontier.extract(frontier.begin()).value();
        if (index == to.index) return retrace(reached, from, to);
        for (const Jump& jump : jumpsFrom({from.galaxy, index})) {
            const Cost onward{cost.toll + tollAt(jump.to, kind), cost.length + jump.distance};
            std::optional<Reached>& best = reached[jump.to.index];
            if (best && best->cost <= onward) continue;
            if (best) frontier.erase({best->cost, jump.to.index});
            best = Reached{onward, index};
            frontier.emplace(onward, jump.to.index);
        }
    }
    return std::nullopt;
}

LightYears lengthOf(const Route& route) {
    LightYears length;
    for (const Jump& jump : route)
        length += jump.distance;
    return length;
}

} // namespace twinwake::galaxy
