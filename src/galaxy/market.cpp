#include "twinwake/galaxy/market.hpp"

#include "twinwake/base/typed_name.hpp"

#include <bit>

namespace twinwake::galaxy {
namespace {

int swingOf(const Goods& goods, std::uint8_t fluctuation) {
    return std::rotr(fluctuation, goods.phase) & goods.swing;
}

int surplusOf(const Economy& economy, Ref<Goods> goods) {
    return economy.makes[goods] - economy.wants[goods];
}

} // namespace

Credits priceOf(const Rules& rules, Ref<Goods> goods, Ref<Economy> economy,
                std::uint8_t fluctuation) {
    const Goods& row = rules.goods[goods];
    const int points =
        row.par + swingOf(row, fluctuation) - surplusOf(rules.economies[economy], goods);
    if (row.wraps) return row.price * static_cast<std::uint8_t>(points) / row.par;
    return std::max(row.price * points / row.par, Credits{1});
}

int stockOf(const Rules& rules, Ref<Goods> goods, Ref<Economy> economy, std::uint8_t fluctuation) {
    const Goods& row = rules.goods[goods];
    if (!row.sold) return 0;
    const int points =
        row.stock + swingOf(row, fluctuation) + surplusOf(rules.economies[economy], goods);
    if (row.wraps) return static_cast<std::int8_t>(points) < 0 ? 0 : points & 63;
    return std::clamp(points, 0, mostStock);
}

Market marketOnArrival(const Rules& rules, const Chart& chart, Ref<Economy> economy,
                       std::uint8_t fluctuation) {
    Market market{fluctuation};
    for (const Ref<Goods> goods : chart.goods)
        market.stock[goods] = stockOf(rules, goods, economy, fluctuation);
    return market;
}

Market openingMarket(const Rules& rules, const Chart& chart) {
    const std::uint8_t fluctuation = rules.charts[chart.plan].openingFluctuation;
    if (chart.openingStock) return {fluctuation, *chart.openingStock};
    return marketOnArrival(rules, chart, chart[chart.start].economy, fluctuation);
}

std::optional<Ref<Goods>> goodsNamed(const Rules& rules, const Chart& chart,
                                     std::string_view typed) {
    LooseMatch<Ref<Goods>> match{typed};
    for (const Ref<Goods> goods : chart.goods) {
        const Goods& row = rules.goods[goods];
        match.offer(goods, row.id);
        match.offer(goods, row.title);
        for (const std::string& alias : row.aliases)
            match.offer(goods, alias);
    }
    return match.best();
}

} // namespace twinwake::galaxy
