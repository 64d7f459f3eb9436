#include "landfall.hpp"
#include "reef.hpp"
#include "twinwake/galaxy/market.hpp"
#include "twinwake/math/random.hpp"
#include "twist.hpp"

namespace twinwake::galaxy {
namespace {

constexpr int fluctuations = 256;
/// Most seeds give a sound start. A plan that never can, with no safe government, stops here.
constexpr int mostSeedsTried = 32;

template <class Row>
bool among(const std::vector<Ref<Row>>& list, Ref<Row> row) {
    return std::ranges::find(list, row) != list.end();
}

template <class Row>
std::vector<Ref<Row>> eachOnce(const std::vector<Ref<Row>>& list) {
    std::vector<Ref<Row>> rows;
    for (const Ref<Row> row : list)
        if (!among(rows, row)) rows.push_back(row);
    return rows;
}

std::vector<Ref<Goods>> goodsOn(const Rules& rules, const ChartPlan& plan) {
    std::vector<Ref<Goods>> goods = eachOnce(plan.goods);
    for (const Goods& row : rules.goods) {
        const Ref<Goods> kind = rules.goods.refTo(row);
        const auto listsIt = [kind](const ChartPlan& any) { return among(any.goods, kind); };
        if (std::ranges::none_of(rules.charts, listsIt)) goods.push_back(kind);
    }
    return goods;
}

void workOutMeans(const Rules& rules, Chart& chart) {
    const auto mean = [](Credits sum, std::int64_t count) {
        return (sum + Credits{count / 2}) / count;
    };
    chart.usualMarkets.resize(rules.economies.size());
    Prices everywhere;
    for (const Ref<Economy> economy : chart.economies) {
        UsualMarket& usual = chart.usualMarkets[economy.raw];
        for (const Ref<Goods> goods : chart.goods) {
            Credits price;
            int stock = 0;
            for (int day = 0; day < fluctuations; ++day) {
                price += priceOf(rules, goods, economy, static_cast<std::uint8_t>(day));
                stock += stockOf(rules, goods, economy, static_cast<std::uint8_t>(day));
            }
            usual.prices[goods] = mean(price, fluctuations);
            usual.stock[goods] = (stock + fluctuations / 2) / fluctuations;
            everywhere[goods] += price;
        }
    }
    for (const Ref<Goods> goods : chart.goods)
        chart.meanPrices[goods] =
            mean(everywhere[goods], fluctuations * std::ssize(chart.economies));
}

Danger bandOf(int danger) {
    if (danger >= 50) return Danger::Extreme;
    if (danger >= 25) return Danger::High;
    return danger >= 10 ? Danger::Moderate : Danger::Low;
}

void addGalaxy(const Rules& rules, std::uint64_t seed, int galaxy, Chart& chart) {
    const auto grow = chart.growth == Growth::Reef ? reefGalaxy : twistedGalaxy;
    int index = 0;
    for (System& system : grow(rules, rules.charts[chart.plan], seed, galaxy)) {
        system.id = {galaxy, index++};
        system.danger = bandOf(rules.governments[system.government].danger);
        system.rural = rules.economies[system.economy].rural;
        chart.systems.push_back(std::move(system));
    }
}

/// Grows the first galaxy afresh, and says whether its start is sound.
bool beginFrom(const Rules& rules, std::uint64_t seed, Chart& chart) {
    chart.systems.clear();
    addGalaxy(rules, seed, 1, chart);
    const Landfall landfall = landfallIn(chart, 1);
    chart.start = landfall.system;
    return landfall.sound;
}

void growSystems(const Rules& rules, std::optional<std::uint64_t> playersSeed, Chart& chart) {
    const auto [high, middle, low] = rules.charts[chart.plan].seed;
    std::uint64_t seed = std::uint64_t{high} << 32 | std::uint64_t{middle} << 16 | low;
    if (chart.growth == Growth::Twist && !playersSeed) {
        beginFrom(rules, seed, chart);
    } else {
        Random seeds = Random::stream(playersSeed.value_or(seed));
        for (int tried = 0; tried < mostSeedsTried; ++tried) {
            seed = seeds.next();
            if (beginFrom(rules, seed, chart)) break;
        }
    }
    for (int galaxy = 2; galaxy <= chart.galaxyCount; ++galaxy)
        addGalaxy(rules, seed, galaxy, chart);
}

void takePlacesFrom(const ChartPlan& plan, Chart& chart) {
    if (plan.start) chart.start = {1, *plan.start};
    chart.openingStock = plan.openingStock;
    if (plan.crossing) chart.crossing = ChartPoint{(*plan.crossing)[0], (*plan.crossing)[1]};
}

} // namespace

Chart chartOf(const Rules& rules, Ref<ChartPlan> plan, std::optional<std::uint64_t> seed) {
    const ChartPlan& row = rules.charts[plan];
    const bool reef = row.growth == Growth::Reef;
    Chart chart{.plan = plan,
                .growth = row.growth,
                .galaxyCount = row.galaxyCount,
                .systemsPerGalaxy = row.systemsPerGalaxy,
                .tank = row.tank,
                .unit = row.unit,
                .coin = row.coin,
                .size = reef ? reefSize(row) : twistSize,
                .step = reef ? reefStep : twistStep,
                .goods = goodsOn(rules, row),
                .economies = eachOnce(row.economies),
                .governments = eachOnce(row.governments)};
    for (const Ref<Goods> goods : chart.goods)
        if (rules.goods[goods].takesHold && !rules.goods[goods].illegal())
            chart.staples.push_back(goods);
    workOutMeans(rules, chart);
    growSystems(rules, seed, chart);
    if (!seed) takePlacesFrom(row, chart);
    return chart;
}

} // namespace twinwake::galaxy
