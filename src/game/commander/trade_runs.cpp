#include "twinwake/galaxy/trade.hpp"
#include "twinwake/game/station.hpp"

#include <span>

namespace twinwake::game {
namespace {

/// Takes as much of each deal as will go, in the order given.
TradeRun loadUp(Commander trader, const galaxy::Jump& jump, std::span<const galaxy::Deal> deals,
                const Content& content) {
    const Credits forFuel = priceOf(std::max(LightYears{}, jump.distance - trader.fuel), content);
    TradeRun run{jump};
    for (const galaxy::Deal& deal : deals) {
        const int amount =
            mostToBuy(trader, deal.goods, deal.buyAt, trader.cash - forFuel - run.cost, content);
        if (amount == 0) continue;
        stow(trader, deal.goods, amount);
        run.lots.push_back({deal.goods, amount});
        run.cost += deal.buyAt * amount;
        run.profit += deal.margin() * amount;
    }
    return run;
}

/// The rich are limited by their hold and want the most on each tonne. The poor are limited by
/// their cash and want the most on each credit. This tries both.
TradeRun bestRun(const Commander& trader, const galaxy::Jump& jump,
                 std::vector<galaxy::Deal> byMargin, const Content& content) {
    const TradeRun richWay = loadUp(trader, jump, byMargin, content);
    std::ranges::stable_sort(byMargin, [](const galaxy::Deal& a, const galaxy::Deal& b) {
        return a.margin() * b.buyAt.raw > b.margin() * a.buyAt.raw;
    });
    const TradeRun poorWay = loadUp(trader, jump, byMargin, content);
    return poorWay.profit > richWay.profit ? poorWay : richWay;
}

/// Under a twentieth, the day's prices are as likely to wipe a margin out as not.
bool worthCarrying(const galaxy::Deal& deal, const Content& content) {
    return !content.galaxy.goods[deal.goods].illegal() && deal.margin() * 20 >= deal.buyAt;
}

} // namespace

std::vector<TradeRun> tradeRuns(const Commander& commander, const Content& content) {
    const galaxy::Chart& chart = content.chart;
    const galaxy::Prices prices =
        pricesOf(content.galaxy, chart[commander.system].economy, commander.market.fluctuation);
    const std::vector<galaxy::Deal> deals =
        dealsFrom(chart, commander.system, prices, commander.market.stock);
    std::vector<TradeRun> runs;
    for (const galaxy::Jump& jump : jumpsFrom(chart, commander.system)) {
        std::vector<galaxy::Deal> there;
        for (const galaxy::Deal& deal : deals)
            if (deal.jump == jump && worthCarrying(deal, content)) there.push_back(deal);
        if (TradeRun run = bestRun(commander, jump, there, content); !run.lots.empty())
            runs.push_back(std::move(run));
    }
    std::ranges::stable_sort(runs, std::greater{}, &TradeRun::profit);
    return runs;
}

} // namespace twinwake::game
