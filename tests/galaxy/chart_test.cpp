#include "support/content.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/galaxy/trade.hpp"
#include "twinwake/math/hash.hpp"

#include <doctest/doctest.h>

#include <regex>
#include <set>

namespace twinwake::galaxy {
namespace {

Chart chartIn(std::string_view toml, std::optional<std::uint64_t> seed = std::nullopt) {
    const game::Content& content =
        test::withPack("[charts.mine]\nlike = \"shoals\"\n" + std::string{toml});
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
    return systemsPerGalaxy - static_cast<int>(std::ranges::count(counts, std::optional<int>{}));
}

void checkStartIsPlayable(const Rules& rules, const Chart& chart) {
    const System& start = chart[chart.start];
    CHECK(rules.governments[start.government].danger < 10);
    CHECK(reachFrom(chart, start.id) >= 128);

    const Market market = openingMarket(rules, chart);
    const Prices prices = pricesOf(rules, start.economy, market.fluctuation);
    std::set<int> buyers;
    for (const Deal& deal : dealsFrom(chart, start.id, prices, market.stock))
        if (!rules.goods[deal.goods].illegal() && deal.buyAt <= credits(100) &&
            deal.margin() * 3 >= deal.buyAt && chart[deal.jump.to].danger <= Danger::Moderate)
            buyers.insert(deal.jump.to.index);
    CHECK(buyers.size() >= 2);
}

} // namespace

TEST_CASE("any seed of the player's gives a safe start, joined to the rest, with trade near by") {
    const game::Content& content = test::standard();
    checkStartIsPlayable(content.galaxy, content.chart);
    std::vector<std::uint64_t> seeds{0, 1, UINT64_MAX, std::uint64_t{1} << 63};
    for (Random random{12}; seeds.size() < 60;)
        seeds.push_back(random.next());

    std::set<std::uint64_t> starts;
    for (const std::uint64_t seed : seeds) {
        CAPTURE(seed);
        const Chart chart = chartOf(content.galaxy, content.chart.plan, seed);
        checkStartIsPlayable(content.galaxy, chart);
        starts.insert(chart[chart.start].seed.bits());
    }
    CHECK(starts.size() == seeds.size());
}

TEST_CASE("the Shoals never change, since saves name their systems by number") {
    Hasher hasher;
    for (const System& s : test::standard().chart.systems)
        hasher.add(s.name, s.position.x, s.position.y, s.economy, s.government, s.techLevel);
    CHECK(hasher.value() == 4'081'243'139'642'276'291);
}

TEST_CASE("each reach of the Shoals has 256 names, and a crossing ends among them") {
    const Chart& chart = test::standard().chart;
    for (int galaxy = 1; galaxy <= galaxyCount; ++galaxy) {
        CHECK(namesIn(chart, galaxy).size() == 256);
        const SystemId arrival = crossingFrom(chart, galaxy);
        CHECK(arrival.galaxy == galaxy % 8 + 1);
        CHECK(reachFrom(chart, arrival) >= 128);
    }
}

TEST_CASE("a chart needs only a seed and four syllables of its own") {
    const Chart chart = chartIn(R"(seed = [4660, 22136, 39612]
                                   syllables = ["ka", "mo", "rin", "tu"])");
    const std::regex spelling{"(ka|mo|rin|tu){2,}"};
    for (const std::string& name : namesIn(chart, 1))
        CHECK(std::regex_match(lowerCase(name), spelling));
    CHECK(namesIn(chart, 1).size() == 256);
    // The first system is at the high bytes of the second and first words.
    CHECK(chart[{1, 0}].position == ChartPoint{22136 / 256, 4660 / 256});
    checkStartIsPlayable(test::standard().galaxy, chart);
}

TEST_CASE("the meanest plans still grow, with a name for every system") {
    for (const char* toml :
         {"seed = [0, 0, 0]", R"(syllables = ["a", "a"])", R"(syllables = ["", "-", "o"])",
          "syllables = [\"\", \"o\"]\nnames_repeat = true\nname_lengths = [1, 1]"}) {
        CAPTURE(toml);
        const Chart chart = chartIn(toml);
        CHECK(chart.systems.size() == 2048);
        CHECK_FALSE(namesIn(chart, 1).contains(""));
    }
    const Chart lawless = chartIn(R"(governments = ["dark_lamp"])", 5);
    CHECK(lawless[lawless.start].danger == Danger::Extreme);
}

TEST_CASE("a plan may fix its start, but not for a seed of the player's") {
    const char* toml = "start = 9\nopening_stock = { tea = 3 }";
    CHECK(chartIn(toml).start == SystemId{1, 9});
    CHECK(openingMarket(test::standard().galaxy, chartIn(toml)).stock[test::ref<Goods>("tea")] ==
          3);
    checkStartIsPlayable(test::standard().galaxy, chartIn(toml, 77));
}

TEST_CASE("a chart that cannot be grown is refused, with the key at fault") {
    for (const auto& [toml, fault] : {std::pair{R"(syllables = ["ka"])", "syllables"},
                                      {R"(syllables = ["-by", "-wick"])", "none can begin"},
                                      {"economies = []", "economies"},
                                      {"governments = []", "governments"},
                                      {"goods = []", "goods"},
                                      {R"(description = "{nonesuch}")", "{nonesuch}"}}) {
        CAPTURE(toml);
        const std::string faults =
            test::faultsOf(std::string{"[charts.mine]\nlike = \"shoals\"\n"} + toml);
        CHECK(faults.find(fault) != std::string::npos);
    }
}

TEST_CASE("a step across is 0.4 light years, and a step down 0.2") {
    CHECK(distance(ChartPoint{0, 0}, {10, 0}) == LightYears{40});
    CHECK(distance(ChartPoint{0, 0}, {0, 10}) == LightYears{20});
    CHECK(distance(ChartPoint{9, 24}, {0, 0}) == LightYears{60});
    CHECK(distance(ChartPoint{0, 0}, {17, 10}) == fullTank); // 7.09, which is near enough.
    CHECK(distance(ChartPoint{0, 0}, {18, 0}) == LightYears{72});
}

TEST_CASE("the jumps from a system are all those in range, nearest first") {
    const Chart& chart = test::standard().chart;
    for (int index = 0; index < systemsPerGalaxy; index += 5) {
        const SystemId from{1, index};
        const auto inRange = std::ranges::count_if(chart.systemsOf(1), [&](const System& other) {
            return other.id != from && distance(chart, from, other.id) <= fullTank;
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
    for (const char* nothing : {"", "256", "-1", "7x"})
        CHECK_FALSE(findSystem(chart, 3, nothing));
}

TEST_CASE("a route is a chain of jumps in range, and as few as can be") {
    const Chart& chart = test::standard().chart;
    Random random = Random::stream(1);
    for (int galaxy = 1; galaxy <= galaxyCount; ++galaxy) {
        const SystemId from{galaxy, random.below(systemsPerGalaxy)};
        const JumpCounts needed = jumpCountsFrom(chart, from); // Breadth first, unlike the planner.
        for (int trial = 0; trial < 12; ++trial) {
            const SystemId to{galaxy, random.below(systemsPerGalaxy)};
            const auto way = route(chart, from, to);
            REQUIRE(way.has_value() == needed[to.index].has_value());
            if (!way) continue;
            CHECK(std::ssize(*way) == needed[to.index]);
            SystemId at = from;
            for (const Jump& jump : *way) {
                CHECK(jump.distance == distance(chart, at, jump.to));
                CHECK(jump.distance <= fullTank);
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
    for (int index = 0; index < systemsPerGalaxy; index += 8)
        for (const RouteKind kind : every<RouteKind>)
            for (const Jump& jump : route(chart, chart.start, {1, index}, kind).value_or(Route{}))
                dangers[kind] += chart[jump.to].danger >= Danger::High ? 1 : 0;
    CHECK(dangers[RouteKind::Safest] < dangers[RouteKind::FewestJumps]);
}

} // namespace twinwake::galaxy
