#include "twinwake/game/trading_post.hpp"

#include "twinwake/base/containers.hpp"

namespace twinwake::game {

std::array<PostDeal, 6> dealsAtPost(const Commander& commander) {
    FixedList<Goods, countOf<Goods>> traded;
    for (const Goods goods : every<Goods>)
        if (takesHoldSpace(goods) && !isIllegal(goods)) traded.add(goods);
    const galaxy::Prices& usual = averagePrices(systemAt(commander.system).economy);
    std::ranges::sort(traded, {}, [&](Goods goods) {
        return std::pair{usual[goods] * 1000 / galaxy::galacticAverages()[goods], goods};
    });

    std::array<PostDeal, 6> deals;
    for (std::size_t i = 0; i < deals.size(); ++i) {
        const bool forSale = i < deals.size() / 2;
        const Goods goods = traded[forSale ? i : traded.size() - deals.size() + i];
        const Credits atStation = priceHere(commander, goods);
        const Credits margin = atStation * postMarginPercent / 100;
        deals[i] = {goods, forSale ? atStation - margin : atStation + margin, forSale};
    }
    return deals;
}

int mostToDeal(const Commander& commander, const PostDeal& deal) {
    return deal.forSale ? mostToBuy(commander, deal.goods, commander.cash, deal.price)
                        : commander.cargo[deal.goods];
}

WhyNot strike(Commander& commander, const PostDeal& deal, int amount) {
    return deal.forSale ? buy(commander, deal.goods, amount, deal.price)
                        : sell(commander, deal.goods, amount, deal.price);
}

} // namespace twinwake::game
