#pragma once

#include "twinwake/galaxy/goods.hpp"
#include "twinwake/galaxy/prose.hpp"

namespace twinwake::galaxy {

/// What a system lives by.
struct Economy {
    static constexpr std::size_t mostRows = 256;

    std::string id;
    std::string title;
    std::string remark;  ///< Prose, for {work} in a description.
    PerGoods<int> makes; ///< Points off the price, and on to the stock.
    PerGoods<int> wants; ///< The other way about.
    bool rural{};        ///< Its planets have farms and villages, not works and towns.
    int tech = 1;
    int people{}; ///< Hundreds of millions.
    int output = 1;
    std::optional<Ref<Economy>> declinesTo; ///< Under a government that is `ruinous`.

    static constexpr void fields(auto& field) {
        field("id", &Economy::id);
        field("title", &Economy::title, Limits{1, 24}.required());
        field("remark", &Economy::remark, {0, 1'000});
        field("makes", &Economy::makes, {0, 255});
        field("wants", &Economy::wants, {0, 255});
        field("rural", &Economy::rural);
        field("tech", &Economy::tech, {1, 8});
        field("people", &Economy::people, {0, 20});
        field("output", &Economy::output, {1, 100});
        field("declines_to", &Economy::declinesTo);
    }
};

/// Who keeps a system's lamp, and with it the law. Its figures add to the economy's, except that
/// the two outputs multiply.
struct Government {
    std::string id;
    std::string title;
    std::string remark; ///< Prose, for {law} in a description.
    int danger{};       ///< The chance in a hundred that raiders who could come do.
    bool ruinous{};
    int tech{};
    int people{};
    int output = 1;

    static constexpr void fields(auto& field) {
        field("id", &Government::id);
        field("title", &Government::title, Limits{1, 24}.required());
        field("remark", &Government::remark, {0, 1'000});
        field("danger", &Government::danger, {0, 100});
        field("ruinous", &Government::ruinous);
        field("tech", &Government::tech, {0, 4});
        field("people", &Government::people, {0, 20});
        field("output", &Government::output, {1, 100});
    }
};

inline constexpr int mostGalaxies = 16;
inline constexpr int mostSystems = 256; ///< In one galaxy.

/// How a chart's systems come from its seed. See reef.hpp and twist.hpp.
enum class Growth : std::uint8_t { Reef, Twist };
constexpr auto namesOf(Growth) {
    return names("reef", "twist");
}

/// All that a Chart grows from.
struct ChartPlan {
    static constexpr std::size_t mostRows = 256;

    std::string id;
    std::string title;
    std::array<std::uint16_t, 3> seed{};
    Growth growth{};
    int galaxyCount = 1;
    int systemsPerGalaxy = 100;
    Leagues tank{100};       ///< Also the longest lane.
    std::string unit = "lg"; ///< What follows a distance.

    /// One that begins with a hyphen is an ending. If there are any, each name has one.
    std::vector<std::string> syllables;
    std::array<int, 2> nameLengths{2, 3}; ///< In syllables: half the names have each.

    /// Goods that no chart lists are traded on all of them, after these.
    std::vector<Ref<Goods>> goods;
    /// One that is listed twice is twice as common.
    std::vector<Ref<Economy>> economies;
    std::vector<Ref<Government>> governments;
    std::string inhabitants;           ///< Prose.
    std::string description;           ///< Prose, with {name}, {work} and {law}.
    std::string coin = "cr";           ///< What follows a price.
    std::uint8_t openingFluctuation{}; ///< Of the first market.

    // What is left out of these is worked out, and so are all three for a seed of the player's.
    std::optional<int> start; ///< A system of the first galaxy.
    std::optional<Cargo> openingStock;
    std::optional<std::array<int, 2>> crossing; ///< The point that a leap makes for.

    static constexpr void fields(auto& field) {
        field("id", &ChartPlan::id);
        field("title", &ChartPlan::title, Limits{1, 40}.required());
        field("seed", &ChartPlan::seed, Limits{0, 65'535}.required());
        field("growth", &ChartPlan::growth);
        field("reaches", &ChartPlan::galaxyCount, {1, mostGalaxies});
        field("systems", &ChartPlan::systemsPerGalaxy, {12, mostSystems});
        field("tank", &ChartPlan::tank, between(Leagues{50}, largestTank).per(10));
        field("unit", &ChartPlan::unit, {1, 8});
        field("syllables", &ChartPlan::syllables, Limits{0, 8}.required());
        field("name_lengths", &ChartPlan::nameLengths, {1, 4});
        field("goods", &ChartPlan::goods, required);
        field("economies", &ChartPlan::economies, required);
        field("governments", &ChartPlan::governments, required);
        field("inhabitants", &ChartPlan::inhabitants, {0, 1'000});
        field("description", &ChartPlan::description, {0, 1'000});
        field("coin", &ChartPlan::coin, {1, 8});
        field("opening_fluctuation", &ChartPlan::openingFluctuation, {0, 255});
        field("start", &ChartPlan::start, {0, mostSystems - 1});
        field("opening_stock", &ChartPlan::openingStock, {0, mostStock});
        field("crossing", &ChartPlan::crossing, {0, 255});
    }
};

struct Defaults {
    Ref<ChartPlan> chart;

    static constexpr void fields(auto& field) { field("chart", &Defaults::chart); }
};

struct Rules {
    Rows<Goods> goods;
    Rows<Economy> economies;
    Rows<Government> governments;
    Rows<Prose> prose;
    Rows<ChartPlan> charts;
    Defaults defaults;

    static constexpr void fields(auto& field) {
        field("goods", &Rules::goods);
        field("economies", &Rules::economies);
        field("governments", &Rules::governments);
        field("prose", &Rules::prose);
        field("charts", &Rules::charts);
        field("galaxy", &Rules::defaults);
    }
};

/// What `economy` comes to under a government, which may ruin it.
[[nodiscard]] inline Ref<Economy> economyUnder(const Rules& rules, const ChartPlan& plan,
                                               Ref<Government> government, Ref<Economy> economy) {
    const std::optional<Ref<Economy>> declined = rules.economies[economy].declinesTo;
    const bool listed = declined && std::ranges::count(plan.economies, *declined) > 0;
    return listed && rules.governments[government].ruinous ? *declined : economy;
}

/// Any chart of rules that have no faults can be grown, from any seed.
void findFaults(const Rules& rules, RowFaults& faults);

} // namespace twinwake::galaxy
