#include "twinwake/galaxy/trade.hpp"

namespace twinwake::galaxy {
namespace {

std::vector<Ref<Goods>> furthestFromMean(const Chart& chart, SystemId at, int side) {
    const auto excessPercent = [&](Ref<Goods> goods) {
        const Credits mean = std::max(chart.meanPrices[goods], Credits{1});
        return (chart.usual(chart[at].economy).prices[goods] - mean) * 100 * side / mean;
    };
    std::vector<Ref<Goods>> ranked = chart.staples;
    std::erase_if(ranked, [&](Ref<Goods> goods) { return excessPercent(goods) <= 0; });
    std::ranges::stable_sort(ranked, std::greater{}, excessPercent);
    ranked.resize(std::min<std::size_t>(ranked.size(), 3));
    return ranked;
}

} // namespace

std::vector<Ref<Goods>> cheapAt(const Chart& chart, SystemId at) {
    return furthestFromMean(chart, at, -1);
}

std::vector<Ref<Goods>> dearAt(const Chart& chart, SystemId at) {
    return furthestFromMean(chart, at, 1);
}

std::vector<Deal> dealsFrom(const Chart& chart, SystemId here, const Prices& prices,
                            const Cargo& stock) {
    std::vector<Deal> deals;
    for (const Jump& jump : jumpsFrom(chart, here)) {
        const Prices& there = chart.usual(chart[jump.to].economy).prices;
        for (const Ref<Goods> goods : chart.goods)
            if (stock[goods] > 0 && there[goods] > prices[goods])
                deals.push_back({goods, jump, prices[goods], there[goods]});
    }
    std::ranges::stable_sort(deals, std::greater{}, &Deal::margin);
    return deals;
}

} // namespace twinwake::galaxy
