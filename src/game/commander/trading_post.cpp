#include "twinwake/game/trading_post.hpp"

namespace twinwake::game {

PostDeals dealsAtPost(const Commander& commander, const Content& content) {
    const galaxy::Chart& chart = content.chart;
    FixedList<Ref<Goods>, galaxy::mostGoods> traded;
    for (const Ref<Goods> goods : chart.goods) {
        const Goods& row = content.galaxy.goods[goods];
        if (row.takesHold && !row.illegal()) traded.add(goods);
    }
    const galaxy::Prices& usual = chart.usual(chart[commander.system].economy).prices;
    std::ranges::sort(traded, {}, [&](Ref<Goods> goods) {
        return std::pair{usual[goods] * 1000 / std::max(chart.meanPrices[goods], Credits{1}),
                         goods};
    });

    const std::size_t eachWay = std::min<std::size_t>(traded.size() / 2, 3);
    PostDeals deals;
    for (std::size_t i = 0; i < eachWay * 2; ++i) {
        const bool forSale = i < eachWay;
        const Ref<Goods> goods = traded[forSale ? i : traded.size() - eachWay * 2 + i];
        const Credits inHarbour = quoteHere(commander, goods, content).fresh;
        const Credits margin = inHarbour * content.career.figures.port.postMarginPercent / 100;
        deals.add({goods, forSale ? inHarbour - margin : inHarbour + margin, forSale});
    }
    return deals;
}

int mostToDeal(const Commander& commander, const PostDeal& deal, const Content& content) {
    return deal.forSale ? mostToBuy(commander, deal.goods, deal.price, commander.cash, content)
                        : commander.cargo[deal.goods];
}

} // namespace twinwake::game
