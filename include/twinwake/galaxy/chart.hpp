#pragma once

#include "twinwake/galaxy/system.hpp"

#include <span>
#include <vector>

namespace twinwake::galaxy {

/// An economy's means over every fluctuation, to the nearest tenth or unit.
struct UsualMarket {
    Prices prices;
    Cargo stock;
};

/// Some galaxies, which players know as reaches, and what is traded in them. It never changes once
/// grown.
struct Chart {
    Ref<ChartPlan> plan;
    Growth growth{};
    int galaxyCount{};
    int systemsPerGalaxy{};
    Leagues tank; ///< A lane joins any two systems that are no further apart.
    std::string unit;
    std::string coin;
    ChartPoint size;             ///< Of each galaxy, in steps.
    ChartPoint step;             ///< How long one is each way, in tenths of the unit.
    std::vector<System> systems; ///< By galaxy, then by index.
    SystemId start;
    std::optional<Cargo> openingStock;
    std::optional<ChartPoint> crossing;

    // Each once, in the plan's order.
    std::vector<Ref<Goods>> goods;
    std::vector<Ref<Goods>> staples; ///< The goods that are legal and go in the hold.
    std::vector<Ref<Economy>> economies;
    std::vector<Ref<Government>> governments;

    std::vector<UsualMarket> usualMarkets; ///< One for each row of economies.
    Prices meanPrices;                     ///< Over every fluctuation and economy.

    [[nodiscard]] bool has(SystemId id) const {
        return id.galaxy >= 1 && id.galaxy <= galaxyCount && id.index >= 0 &&
               id.index < systemsPerGalaxy;
    }
    [[nodiscard]] const System& operator[](SystemId id) const {
        assert(has(id));
        return systemsOf(id.galaxy)[id.index];
    }
    [[nodiscard]] std::span<const System> systemsOf(int galaxy) const {
        assert(galaxy >= 1 && galaxy <= galaxyCount);
        const int first = (galaxy - 1) * systemsPerGalaxy;
        return std::span{systems}.subspan(first, systemsPerGalaxy);
    }
    [[nodiscard]] const UsualMarket& usual(Ref<Economy> economy) const {
        return usualMarkets[economy.raw];
    }
    [[nodiscard]] bool trades(Ref<Goods> kind) const {
        return std::ranges::find(goods, kind) != goods.end();
    }

    /// "12,345.6 groats"
    [[nodiscard]] std::string textOf(Credits money) const { return figureOf(money) + ' ' + coin; }
    /// "3.6 lg"
    [[nodiscard]] std::string textOf(Leagues way) const { return figureOf(way) + ' ' + unit; }
};

/// Grows a chart from its plan's seed, or from one of the player's.
[[nodiscard]] Chart chartOf(const Rules& rules, Ref<ChartPlan> plan,
                            std::optional<std::uint64_t> seed = std::nullopt);

/// "Retired pilots and their creditors".
[[nodiscard]] std::string inhabitantsOf(const Rules& rules, const Chart& chart, SystemId id);
/// A line or two from the almanac: always the same for one system.
[[nodiscard]] std::string descriptionOf(const Rules& rules, const Chart& chart, SystemId id);

/// To the nearest tenth.
[[nodiscard]] Leagues distance(const Chart& chart, ChartPoint from, ChartPoint to);
[[nodiscard]] Leagues distance(const Chart& chart, SystemId from, SystemId to);

/// A system at exactly that point, or failing that the one fewest steps from it.
[[nodiscard]] SystemId nearestTo(const Chart& chart, int galaxy, ChartPoint point);

/// Where a leap from anywhere in `galaxy` to the next one ends.
[[nodiscard]] SystemId leapFrom(const Chart& chart, int galaxy);

/// A galaxy's westernmost system, and its easternmost.
[[nodiscard]] std::array<SystemId, 2> headlandsOf(const Chart& chart, int galaxy);

/// The galaxies lie in a ring, and each headland faces one of the next galaxy's. Nothing faces any
/// other system, or a galaxy that is alone.
[[nodiscard]] std::optional<SystemId> headlandFacing(const Chart& chart, SystemId id);

/// By whole name, in any letter case. Of two with one name, the lower index.
[[nodiscard]] std::optional<SystemId> systemNamed(const Chart& chart, int galaxy,
                                                  std::string_view name);

/// As systemNamed, but an index will do as well.
[[nodiscard]] std::optional<SystemId> findSystem(const Chart& chart, int galaxy,
                                                 std::string_view nameOrIndex);

/// For a search as the player types, in alphabetical order.
[[nodiscard]] std::vector<SystemId> systemsStartingWith(const Chart& chart, int galaxy,
                                                        std::string_view letters);

/// Of the goods that the chart trades, by id, title or alias, as people type them.
[[nodiscard]] std::optional<Ref<Goods>> goodsNamed(const Rules& rules, const Chart& chart,
                                                   std::string_view typed);

struct Jump {
    SystemId to;
    Leagues distance;

    constexpr bool operator==(const Jump&) const = default;

    static constexpr void fields(auto& field) {
        field("to", &Jump::to);
        field("distance", &Jump::distance, between(Leagues{}, largestTank));
    }
};

/// Every other system within range, or else a full tank, nearest first.
[[nodiscard]] std::vector<Jump> jumpsFrom(const Chart& chart, SystemId from,
                                          std::optional<Leagues> range = std::nullopt);

/// The way between two neighbours, in either direction.
struct Lane {
    SystemId one, other;

    [[nodiscard]] constexpr bool touches(SystemId end) const { return end == one || end == other; }
    [[nodiscard]] constexpr SystemId farEndFrom(SystemId end) const {
        return end == one ? other : one;
    }
    constexpr bool operator==(const Lane& lane) const {
        return touches(lane.one) && farEndFrom(lane.one) == lane.other;
    }

    static constexpr void fields(auto& field) {
        field("one", &Lane::one);
        field("other", &Lane::other);
    }
};

/// As `jumpsFrom` on a full tank, without those down a lane that is closed.
[[nodiscard]] std::vector<Jump> openJumpsFrom(const Chart& chart, SystemId from,
                                              std::span<const Lane> closed);

enum class RouteKind : std::uint8_t { FewestJumps, Safest };
constexpr auto namesOf(RouteKind) {
    return names("fewest_jumps", "safest");
}

using Route = std::vector<Jump>;

/// Assumes a full tank for each jump. Of equally good routes it gives the shortest. The route from
/// a system to itself is empty, and there is none to a system that is cut off or in another galaxy.
[[nodiscard]] std::optional<Route> route(const Chart& chart, SystemId from, SystemId to,
                                         RouteKind kind = RouteKind::FewestJumps,
                                         std::span<const Lane> closed = {});

[[nodiscard]] Leagues lengthOf(const Route& route);

/// For each index of `from`'s galaxy, the fewest jumps that lead there, if any do.
using JumpCounts = std::array<std::optional<int>, mostSystems>;
[[nodiscard]] JumpCounts jumpCountsFrom(const Chart& chart, SystemId from,
                                        std::span<const Lane> closed = {});

} // namespace twinwake::galaxy
