#include "career/stages.hpp"
#include "twinwake/game/trading_post.hpp"

// Buying and selling goods, in harbour and at a planet's post.

namespace twinwake::game {
namespace {

/// `cost` is asked only for an amount that there is.
WhyNot whyNotBuy(CareerView view, Ref<Goods> goods, int amount, auto cost) {
    const Commander& commander = view.career.commander;
    if (amount < 1) return Hindrance::NoAmount;
    if (const int stock = commander.market.stock[goods]; amount > stock)
        return NotInStock{goods, amount, stock};
    if (const int room = roomFor(commander, goods, view.content); amount > room)
        return NoRoom{goods, amount, room};
    return whyNotPay(commander, cost());
}

WhyNot whyNotSell(const Commander& commander, Ref<Goods> goods, int amount) {
    if (amount < 1) return Hindrance::NoAmount;
    if (const int held = commander.cargo[goods]; amount > held) return NotHeld{goods, amount, held};
    return std::nullopt;
}

void buyFor(Commander& commander, Ref<Goods> goods, int amount, Credits sum) {
    commander.cash -= sum;
    commander.market.stock[goods] -= amount;
    stow(commander, goods, amount, sum);
}

void sellFor(Commander& commander, Ref<Goods> goods, int amount, Credits sum) {
    earn(commander, sum);
    unload(commander, goods, amount);
}

Credits costOf(const Buy& order, const Commander& commander, const Content& content) {
    return quoteHere(commander, order.goods, content).toBuy(order.amount, content);
}

/// For the jobs that are to sell goods here.
void countSale(Play play, int tonnes) {
    Commander& commander = play.career.commander;
    bool finished = false;
    for (Job& job : commander.jobs) {
        if (missionOf(job, play.content).sale == 0 || job.to != commander.system) continue;
        job.left = std::max(job.left - tonnes, 0);
        finished = finished || job.left == 0;
    }
    if (finished) settleJobs(play);
}

std::optional<PostDeal> postDealIn(Ref<Goods> goods, const Commander& commander,
                                   const Content& content) {
    for (const PostDeal& deal : dealsAtPost(commander, content))
        if (deal.goods == goods) return deal;
    return std::nullopt;
}

} // namespace

WhyNot objection(CareerView view, const Buy& order) {
    return whyNotBuy(view, order.goods, order.amount,
                     [&] { return costOf(order, view.career.commander, view.content); });
}

void carryOut(Play play, const Buy& order) {
    Commander& commander = play.career.commander;
    buyFor(commander, order.goods, order.amount, costOf(order, commander, play.content));
    int& sold = commander.sold[order.goods];
    sold = std::max(sold - order.amount, -static_cast<int>(anyAmount.most));
}

WhyNot objection(CareerView view, const Sell& order) {
    return whyNotSell(view.career.commander, order.goods, order.amount);
}

void carryOut(Play play, const Sell& order) {
    Commander& commander = play.career.commander;
    sellFor(commander, order.goods, order.amount,
            quoteHere(commander, order.goods, play.content).toSell(order.amount, play.content));
    int& sold = commander.sold[order.goods];
    // Only a change of mind goes back on sale: what was brought in is shipped on.
    const int handedBack = std::clamp(-sold, 0, order.amount);
    int& stock = commander.market.stock[order.goods];
    if (play.figures().port.restocks) stock = std::min(stock + handedBack, galaxy::mostStock);
    sold = std::min(sold + order.amount, static_cast<int>(anyAmount.most));
    if (play.content.galaxy.goods[order.goods].takesHold)
        countSale(play, order.amount - handedBack);
}

WhyNot objection(CareerView view, const TradeAtPost& order) {
    const auto& [career, content] = view;
    if (!atTradingPost(career)) return Hindrance::NotAtPost;
    const std::optional<PostDeal> deal = postDealIn(order.goods, career.commander, content);
    if (!deal) return Hindrance::NotTraded;
    return deal->forSale ? whyNotBuy(view, order.goods, order.amount,
                                     [&] { return deal->price * order.amount; })
                         : whyNotSell(career.commander, order.goods, order.amount);
}

void carryOut(Play play, const TradeAtPost& order) {
    Commander& commander = play.career.commander;
    if (const std::optional<PostDeal> deal = postDealIn(order.goods, commander, play.content))
        (deal->forSale ? buyFor : sellFor)(commander, order.goods, order.amount,
                                           deal->price * order.amount);
}

} // namespace twinwake::game
