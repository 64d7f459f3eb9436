#include "twinwake/galaxy/chart.hpp"

#include <set>

namespace twinwake::galaxy {
namespace {

struct Cost {
    int toll{};
    Leagues length;

    auto operator<=>(const Cost&) const = default;
};

/// What calling at a system counts against a route.
int tollAt(const System& system, RouteKind kind) {
    constexpr Table<Danger, int> risk{{1, 2, 5, 12}};
    return kind == RouteKind::Safest ? risk[system.danger] : 1;
}

struct Reached {
    Cost cost;
    int from{};
};
using Search = std::array<std::optional<Reached>, mostSystems>;

Route retrace(const Chart& chart, const Search& reached, SystemId from, SystemId to) {
    Route jumps;
    while (to != from) {
        const SystemId previous{to.galaxy, reached[to.index]->from};
        jumps.push_back({to, distance(chart, previous, to)});
        to = previous;
    }
    std::ranges::reverse(jumps);
    return jumps;
}

} // namespace

std::vector<Jump> openJumpsFrom(const Chart& chart, SystemId from, std::span<const Lane> closed) {
    std::vector<Jump> jumps = jumpsFrom(chart, from);
    std::erase_if(jumps, [&](const Jump& jump) {
        return std::ranges::find(closed, Lane{from, jump.to}) != closed.end();
    });
    return jumps;
}

// Dijkstra's algorithm.
std::optional<Route> route(const Chart& chart, SystemId from, SystemId to, RouteKind kind,
                           std::span<const Lane> closed) {
    if (from.galaxy != to.galaxy) return std::nullopt;
    Search reached;
    reached[from.index] = Reached{};
    std::set<std::pair<Cost, int>> frontier{{Cost{}, from.index}};
    while (!frontier.empty()) {
        const auto [cost, index] = frontier.extract(frontier.begin()).value();
        if (index == to.index) return retrace(chart, reached, from, to);
        for (const Jump& jump : openJumpsFrom(chart, {from.galaxy, index}, closed)) {
            const Cost onward{cost.toll + tollAt(chart[jump.to], kind),
                              cost.length + jump.distance};
            std::optional<Reached>& best = reached[jump.to.index];
            if (best && best->cost <= onward) continue;
            if (best) frontier.erase({best->cost, jump.to.index});
            best = Reached{onward, index};
            frontier.emplace(onward, jump.to.index);
        }
    }
    return std::nullopt;
}

JumpCounts jumpCountsFrom(const Chart& chart, SystemId from, std::span<const Lane> closed) {
    JumpCounts counts;
    counts[from.index] = 0;
    std::vector reached{from};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const SystemId here = reached[next];
        for (const Jump& jump : openJumpsFrom(chart, here, closed)) {
            if (counts[jump.to.index]) continue;
            counts[jump.to.index] = *counts[here.index] + 1;
            reached.push_back(jump.to);
        }
    }
    return counts;
}

Leagues lengthOf(const Route& route) {
    Leagues length;
    for (const Jump& jump : route)
        length += jump.distance;
    return length;
}

} // namespace twinwake::galaxy
