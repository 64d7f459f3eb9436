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

/// Eight galaxies, and what is traded in them. It never changes once grown.
struct Chart {
    Ref<ChartPlan> plan;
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

    [[nodiscard]] const System& operator[](SystemId id) const {
        assert(id.index >= 0 && id.index < systemsPerGalaxy);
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
};

/// Grows a chart from its plan's seed, or from one of the player's.
[[nodiscard]] Chart chartOf(const Rules& rules, Ref<ChartPlan> plan,
                            std::optional<std::uint64_t> seed = std::nullopt);

/// "Retired pilots and their creditors".
[[nodiscard]] std::string inhabitantsOf(const Rules& rules, const Chart& chart, SystemId id);
/// A line or two from the almanac: always the same for one system.
[[nodiscard]] std::string descriptionOf(const Rules& rules, const Chart& chart, SystemId id);

/// To the nearest tenth, except that a little over a full tank counts as a full tank.
[[nodiscard]] LightYears distance(ChartPoint from, ChartPoint to);
[[nodiscard]] LightYears distance(const Chart& chart, SystemId from, SystemId to);

/// A system at exactly that point, or failing that the one fewest steps from it.
[[nodiscard]] SystemId nearestTo(const Chart& chart, int galaxy, ChartPoint point);

/// Where a crossing from `galaxy` to the next one ends.
[[nodiscard]] SystemId crossingFrom(const Chart& chart, int galaxy);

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
    LightYears distance;

    constexpr bool operator==(const Jump&) const = default;

    static constexpr void fields(auto& field) {
        field("to", &Jump::to);
        field("distance", &Jump::distance, {0, 1'200});
    }
};

/// Every other system within range, nearest first.
[[nodiscard]] std::vector<Jump> jumpsFrom(const Chart& chart, SystemId from,
                                          LightYears range = fullTank);

enum class RouteKind : std::uint8_t { FewestJumps, Safest };
constexpr auto namesOf(RouteKind) {
    return names("fewest_jumps", "safest");
}

using Route = std::vector<Jump>;

/// Assumes a full tank for each jump. Of equally good routes it gives the shortest. The route from
/// a system to itself is empty, and there is none to a system that is cut off or in another galaxy.
[[nodiscard]] std::optional<Route> route(const Chart& chart, SystemId from, SystemId to,
                                         RouteKind kind = RouteKind::FewestJumps);

[[nodiscard]] LightYears lengthOf(const Route& route);

/// For each index of `from`'s galaxy, the fewest jumps that lead there, if any do.
using JumpCounts = std::array<std::optional<int>, systemsPerGalaxy>;
[[nodiscard]] JumpCounts jumpCountsFrom(const Chart& chart, SystemId from);

} // namespace twinwake::galaxy
