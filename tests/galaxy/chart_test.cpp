#include "support/content.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/galaxy/trade.hpp"
#include "twinwake/math/hash.hpp"

#include <doctest/doctest.h>

#include <regex>
#include <set>

namespace twinwake::galaxy {
namespace {

const game::Content& withChart(std::string_view toml) {
    return test::withPack("[charts.mine]\nlike = \"shoals\"\n" + std::string{toml});
}

Chart chartIn(std::string_view toml, std::optional<std::uint64_t> seed = std::nullopt) {
    const game::Content& content = withChart(toml);
    return chartOf(content.galaxy, test::ref<ChartPlan>("mine", content), seed);
}

std::set<std::string> namesIn(const Chart& chart, int galaxy) {
    std::set<std::string> seen;
    for (const System& system : chart.systemsOf(galaxy))
        seen.insert(system.name);
    return seen;
}

int reachFrom(const Chart& chart, SystemId from) {
    const JumpCounts counts = jumpCountsFrom(chart, from);
    return mostSystems - static_cast<int>(std::ranges::count(counts, std::optional<int>{}));
}

void checkStartIsPlayable(const Rules& rules, const Chart& chart) {
    const System& start = chart[chart.start];
    CHECK(rules.governments[start.government].danger < 10);
    CHECK(reachFrom(chart, start.id) == chart.systemsPerGalaxy);

    const Market market = openingMarket(rules, chart);
    const Prices prices = test::pricesOf(rules, start.economy, market.fluctuation);
    std::set<int> buyers;
    for (const Deal& deal : dealsFrom(chart, start.id, prices, market.stock))
        if (!rules.goods[deal.goods].illegal() && deal.buyAt <= credits(100) &&
            deal.margin() * 3 >= deal.buyAt && chart[deal.jump.to].danger <= Danger::Moderate)
            buyers.insert(deal.jump.to.index);
    CHECK(buyers.size() >= 2);
}

void checkIsAReef(const Chart& chart) {
    for (int galaxy = 1; galaxy <= chart.galaxyCount; ++galaxy) {
        CHECK(reachFrom(chart, {galaxy, 0}) == chart.systemsPerGalaxy);
        const auto misplaced = [&chart](const System& system) {
            const auto [x, y] = system.position;
            return x < 0 || x > chart.size.x || y < 0 || y > chart.size.y ||
                   jumpsFrom(chart, system.id).at(0).distance * 3 < chart.tank;
        };
        CHECK(std::ranges::none_of(chart.systemsOf(galaxy), misplaced));
    }
}

} // namespace

TEST_CASE("whatever the seed and the size, every system is joined to the rest and stands apart") {
    for (const char* toml :
         {"", "seed = [0, 0, 0]", "seed = [1, 2, 3]", "seed = [65535, 65535, 65535]",
          "reaches = 16\nsystems = 12\ntank = 5", "reaches = 16\nsystems = 50\ntank = 5.1",
          "reaches = 2\nsystems = 256\ntank = 100"}) {
        CAPTURE(toml);
        checkIsAReef(chartIn(toml));
    }
    for (std::uint64_t seed = 0; seed < 10; ++seed)
        checkIsAReef(chartOf(test::standard().galaxy, test::standard().chart.plan, seed));
}

TEST_CASE("a reach has crowded banks, lonely chains and open water") {
    const Chart& chart = test::standard().chart;
    for (int galaxy = 1; galaxy <= chart.galaxyCount; ++galaxy) {
        int crowded = 0;
        int lonely = 0;
        for (const System& system : chart.systemsOf(galaxy)) {
            const std::size_t lanes = jumpsFrom(chart, system.id).size();
            crowded += lanes >= 7 ? 1 : 0;
            lonely += lanes <= 3 ? 1 : 0;
        }
        CHECK(crowded >= 30);
        CHECK(lonely >= 5);

        Random random = Random::stream(galaxy);
        int open = 0;
        for (int cast = 0; cast < 100; ++cast) {
            const ChartPoint point{random.below(chart.size.x), random.below(chart.size.y)};
            const ChartPoint nearest = chart[nearestTo(chart, galaxy, point)].position;
            open += distance(chart, point, nearest) > chart.tank ? 1 : 0;
        }
        CHECK(open >= 15); // Were they strewn evenly, it would be about 10.
    }
}

TEST_CASE("any seed of the player's gives a safe start, joined to the rest, with trade near by") {
    const game::Content& content = test::standard();
    checkStartIsPlayable(content.galaxy, content.chart);
    std::vector<std::uint64_t> seeds{0, 1, UINT64_MAX, std::uint64_t{1} << 63};
    for (Random random{12}; seeds.size() < 40;)
        seeds.push_back(random.next());

    std::set<std::uint64_t> starts;
    for (const std::uint64_t seed : seeds) {
        CAPTURE(seed);
        const Chart chart = chartOf(content.galaxy, content.chart.plan, seed);
        checkStartIsPlayable(content.galaxy, chart);
        starts.insert(chart[chart.start].seed);
    }
    CHECK(starts.size() == seeds.size());
}

TEST_CASE("the Shoals never change, since saves name their systems by number") {
    Hasher hasher;
    for (const System& s : test::standard().chart.systems)
        hasher.add(s.name, s.position.x, s.position.y, s.economy, s.government, s.techLevel);
    CHECK(hasher.value() == 8'840'112'168'695'109'836);
}

TEST_CASE("each reach of the Shoals has 150 names, and two headlands that face its neighbours'") {
    const Chart& chart = test::standard().chart;
    REQUIRE(chart.galaxyCount == 9);
    for (int galaxy = 1; galaxy <= 9; ++galaxy) {
        CHECK(namesIn(chart, galaxy).size() == 150);
        // Systems are numbered from west to east.
        const SystemId east{galaxy, 149};
        const SystemId nextWest{galaxy % 9 + 1, 0};
        CHECK(headlandFacing(chart, east) == nextWest);
        CHECK(headlandFacing(chart, nextWest) == east);
        CHECK_FALSE(headlandFacing(chart, {galaxy, 75}));
    }
    CHECK_FALSE(headlandFacing(chartIn("reaches = 1"), {1, 0}));
}

TEST_CASE("a chart needs only a seed and four syllables of its own") {
    const Chart chart = chartIn(R"(seed = [4660, 22136, 39612]
                                   syllables = ["ka", "mo", "rin", "tu"])");
    const std::regex spelling{"(ka|mo|rin|tu){2,}"};
    for (const std::string& name : namesIn(chart, 1))
        CHECK(std::regex_match(lowerCase(name), spelling));
    CHECK(namesIn(chart, 1).size() == 150);
    checkStartIsPlayable(withChart("").galaxy, chart);
}

TEST_CASE("the meanest plans still grow, with a name for every system") {
    for (const char* toml :
         {"seed = [0, 0, 0]", R"(syllables = ["a", "a"])", R"(syllables = ["", "-", "o"])",
          "syllables = [\"\", \"o\"]\nname_lengths = [1, 1]"}) {
        CAPTURE(toml);
        const Chart chart = chartIn(toml);
        CHECK(chart.systems.size() == 1350);
        CHECK_FALSE(namesIn(chart, 1).contains(""));
    }
    const Chart lawless = chartIn(R"(governments = ["dark_lamp"])", 5);
    CHECK(lawless[lawless.start].danger == Danger::Extreme);
}

TEST_CASE("a plan may fix its start, but not for a seed of the player's") {
    const char* toml = "start = 9\nopening_stock = { tea = 3 }";
    CHECK(chartIn(toml).start == SystemId{1, 9});
    CHECK(openingMarket(withChart(toml).galaxy, chartIn(toml)).stock[test::ref<Goods>("tea")] == 3);
    checkStartIsPlayable(withChart(toml).galaxy, chartIn(toml, 77));
}

TEST_CASE("a chart that cannot be grown is refused, with the key at fault") {
    for (const auto& [toml, fault] : {std::pair{R"(syllables = ["ka"])", "syllables"},
                                      {R"(syllables = ["-by", "-wick"])", "none can begin"},
                                      {"economies = []", "economies"},
                                      {"governments = []", "governments"},
                                      {"goods = []", "goods"},
                                      {"start = 150", "less than `systems`"},
                                      {"systems = 3", "systems"},
                                      {R"(description = "{nonesuch}")", "{nonesuch}"}}) {
        CAPTURE(toml);
        const std::string faults =
            test::faultsOf(std::string{"[charts.mine]\nlike = \"shoals\"\n"} + toml);
        CHECK(faults.find(fault) != std::string::npos);
    }
}

TEST_CASE("a step is a tenth of a league each way, and no lane is longer than the tank") {
    const Chart& chart = test::standard().chart;
    CHECK(distance(chart, ChartPoint{}, {30, 40}) == Leagues{50});
    CHECK(distance(chart, ChartPoint{5, 120}, {5, 0}) == chart.tank);
    CHECK(distance(chart, ChartPoint{}, {120, 12}) == Leagues{121}); // 120.6
}

TEST_CASE("the jumps from a system are all those in range, nearest first") {
    const Chart& chart = test::standard().chart;
    for (int index = 0; index < chart.systemsPerGalaxy; index += 5) {
        const SystemId from{1, index};
        const auto inRange = std::ranges::count_if(chart.systemsOf(1), [&](const System& other) {
            return other.id != from && distance(chart, from, other.id) <= chart.tank;
        });
        const std::vector<Jump> jumps = jumpsFrom(chart, from);
        CHECK(std::ssize(jumps) == inRange);
        CHECK(std::ranges::is_sorted(jumps, {}, &Jump::distance));
    }
}

TEST_CASE("systems are found by name in any case, by index and by their first letters") {
    const Chart& chart = test::standard().chart;
    const System& system = chart[{3, 40}];
    CHECK(findSystem(chart, 3, upperCase(system.name)) == system.id);
    CHECK(findSystem(chart, 3, "40") == system.id);
    CHECK(std::ranges::count(systemsStartingWith(chart, 3, system.name.substr(0, 2)), system.id) ==
          1);
    for (const char* nothing : {"", "150", "-1", "7x"})
        CHECK_FALSE(findSystem(chart, 3, nothing));
}

TEST_CASE("a route is a chain of jumps in range, and as few as can be") {
    const Chart& chart = test::standard().chart;
    Random random = Random::stream(1);
    for (int galaxy = 1; galaxy <= chart.galaxyCount; ++galaxy) {
        const SystemId from{galaxy, random.below(chart.systemsPerGalaxy)};
        const JumpCounts needed = jumpCountsFrom(chart, from); // Breadth first, unlike the planner.
        for (int trial = 0; trial < 12; ++trial) {
            const SystemId to{galaxy, random.below(chart.systemsPerGalaxy)};
            const auto way = route(chart, from, to);
            REQUIRE(way.has_value() == needed[to.index].has_value());
            if (!way) continue;
            CHECK(std::ssize(*way) == needed[to.index]);
            SystemId at = from;
            for (const Jump& jump : *way) {
                CHECK(jump.distance == distance(chart, at, jump.to));
                CHECK(jump.distance <= chart.tank);
                at = jump.to;
            }
            CHECK(at == to);
        }
    }
    CHECK(route(chart, chart.start, chart.start) == Route{});
    CHECK_FALSE(route(chart, chart.start, {2, 7}));
}

TEST_CASE("the safest route goes round dangers that the quickest goes through") {
    const Chart& chart = test::standard().chart;
    Table<RouteKind, int> dangers;
    for (int index = 0; index < chart.systemsPerGalaxy; index += 8)
        for (const RouteKind kind : every<RouteKind>)
            for (const Jump& jump : route(chart, chart.start, {1, index}, kind).value_or(Route{}))
                dangers[kind] += chart[jump.to].danger >= Danger::High ? 1 : 0;
    CHECK(dangers[RouteKind::Safest] < dangers[RouteKind::FewestJumps]);
}

} // namespace twinwake::galaxy
