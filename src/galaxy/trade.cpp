#include "twinwake/galaxy/trade.hpp"

namespace twinwake::galaxy {

std::vector<Deal> dealsFrom(SystemId here, const Prices& prices, const Cargo& stock) {
    std::vector<Deal> deals;
    for (const Jump& jump : jumpsFrom(here)) {
        const Prices& there = averagePrices(systemAt(jump.to).economy);
        for (const Goods goods : every<Goods>)
            if (stock[goods] > 0 && there[goods] > prices[goods])
                deals.push_back({goods, jump, prices[goods], there[goods]});
    }
    std::ranges::stable_sort(deals, std::greater{}, &Deal::margin);
    return deals;
}

} // namespace twinwake::galaxy
