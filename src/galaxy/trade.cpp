#include "twinwake/galaxy/trade.hpp"

namespace twinwake::galaxy {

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
