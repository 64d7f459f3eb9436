#include "landfall.hpp"
#include "namer.hpp"
#include "twinwake/galaxy/market.hpp"
#include "twinwake/math/random.hpp"

#include <bit>

namespace twinwake::galaxy {
namespace {

constexpr int fluctuations = 256;
/// Most seeds give a sound start. A plan that never can, with no safe government, stops here.
constexpr int mostSeedsTried = 32;

constexpr int highByte(std::uint16_t word) {
    return word >> 8;
}

constexpr int lowByte(std::uint16_t word) {
    return word & 0xFF;
}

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

System systemFrom(const Rules& rules, const ChartPlan& plan, SystemId id, Seed seed) {
    System system{.id = id, .seed = seed, .position = {highByte(seed.b), highByte(seed.a)}};
    system.government = plan.governments[lowByte(seed.b) / 8 % std::ssize(plan.governments)];
    const Government& government = rules.governments[system.government];

    system.economy = plan.economies[system.position.y % std::ssize(plan.economies)];
    const auto declined = rules.economies[system.economy].declinesTo;
    if (government.ruinous && declined && among(plan.economies, *declined))
        system.economy = *declined;
    const Economy& economy = rules.economies[system.economy];

    system.danger = bandOf(government.danger);
    system.rural = economy.rural;
    system.techLevel = economy.tech + government.tech + system.position.x % 4;
    system.population = 4 * (system.techLevel - 1) + economy.people + government.people + 1;
    system.productivity = economy.output * government.output * system.population;
    system.radiusKm = 256 * (highByte(seed.c) % 16 + 11) + system.position.x;
    return system;
}

/// Each galaxy's seed is the one before it, with every byte rotated by a bit.
Seed seedOfGalaxy(Seed first, int galaxy) {
    const auto rotated = [galaxy](std::uint16_t word) {
        const auto turn = [&](int byte) {
            return std::rotl(static_cast<std::uint8_t>(byte), galaxy - 1);
        };
        return static_cast<std::uint16_t>(turn(highByte(word)) << 8 | turn(lowByte(word)));
    };
    return {rotated(first.a), rotated(first.b), rotated(first.c)};
}

std::vector<System> systemsFrom(const Rules& rules, const ChartPlan& plan, Seed first) {
    std::vector<System> systems;
    systems.reserve(std::size_t{galaxyCount} * systemsPerGalaxy);
    for (int galaxy = 1; galaxy <= galaxyCount; ++galaxy) {
        Namer namer{plan};
        Seed seed = seedOfGalaxy(first, galaxy);
        for (int index = 0; index < systemsPerGalaxy; ++index) {
            systems.push_back(systemFrom(rules, plan, {galaxy, index}, seed));
            systems.back().name = namer.nameFor(seed);
            seed = seed.twisted().twisted().twisted().twisted();
        }
    }
    return systems;
}

void growAsPlanned(const Rules& rules, const ChartPlan& plan, Chart& chart) {
    chart.systems = systemsFrom(rules, plan, {plan.seed[0], plan.seed[1], plan.seed[2]});
    chart.start = plan.start ? SystemId{1, *plan.start} : landfallIn(chart, 1).system;
    chart.openingStock = plan.openingStock;
    if (plan.crossing) chart.crossing = ChartPoint{(*plan.crossing)[0], (*plan.crossing)[1]};
}

void growUntilSound(const Rules& rules, const ChartPlan& plan, Random seeds, Chart& chart) {
    for (int tried = 0; tried < mostSeedsTried; ++tried) {
        chart.systems = systemsFrom(rules, plan, seedFrom(seeds.next()));
        const Landfall landfall = landfallIn(chart, 1);
        chart.start = landfall.system;
        if (landfall.sound) return;
    }
}

} // namespace

Chart chartOf(const Rules& rules, Ref<ChartPlan> plan, std::optional<std::uint64_t> seed) {
    const ChartPlan& row = rules.charts[plan];
    Chart chart{.plan = plan,
                .goods = goodsOn(rules, row),
                .economies = eachOnce(row.economies),
                .governments = eachOnce(row.governments)};
    for (const Ref<Goods> goods : chart.goods)
        if (rules.goods[goods].takesHold && !rules.goods[goods].illegal())
            chart.staples.push_back(goods);
    workOutMeans(rules, chart);
    if (seed)
        growUntilSound(rules, row, Random::stream(*seed), chart);
    else
        growAsPlanned(rules, row, chart);
    return chart;
}

} // namespace twinwake::galaxy
