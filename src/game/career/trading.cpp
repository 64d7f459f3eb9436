#include "career/orders.hpp"
#include "twinwake/game/trading_post.hpp"

// Buying and selling goods, in harbour and at a planet's post.

namespace twinwake::game {
namespace {

WhyNot whyNotBuy(Hearing hearing, Ref<Goods> goods, int amount, Credits each) {
    const Commander& commander = hearing.career.commander;
    if (amount < 1) return Hindrance::NoAmount;
    if (const int stock = commander.market.stock[goods]; amount > stock)
        return NotInStock{goods, amount, stock};
    if (const int room = roomFor(commander, goods, hearing.content); amount > room)
        return NoRoom{goods, amount, room};
    return whyNotPay(commander, each * amount);
}

WhyNot whyNotSell(const Commander& commander, Ref<Goods> goods, int amount) {
    if (amount < 1) return Hindrance::NoAmount;
    if (const int held = commander.cargo[goods]; amount > held) return NotHeld{goods, amount, held};
    return std::nullopt;
}

void buyAt(Commander& commander, Ref<Goods> goods, int amount, Credits each) {
    commander.cash -= each * amount;
    commander.market.stock[goods] -= amount;
    stow(commander, goods, amount, each * amount);
}

void sellAt(Commander& commander, Ref<Goods> goods, int amount, Credits each) {
    earn(commander, each * amount);
    unload(commander, goods, amount);
}

std::optional<PostDeal> postDealIn(Ref<Goods> goods, const Commander& commander,
                                   const Content& content) {
    for (const PostDeal& deal : dealsAtPost(commander, content))
        if (deal.goods == goods) return deal;
    return std::nullopt;
}

} // namespace

WhyNot objection(Hearing hearing, const Buy& order) {
    return whyNotBuy(hearing, order.goods, order.amount,
                     priceHere(hearing.career.commander, order.goods, hearing.content));
}

void carryOut(Play play, const Buy& order) {
    Commander& commander = play.career.commander;
    buyAt(commander, order.goods, order.amount, priceHere(commander, order.goods, play.content));
    if (play.figures().port.restocks) play.career.boughtHere[order.goods] += order.amount;
}

WhyNot objection(Hearing hearing, const Sell& order) {
    return whyNotSell(hearing.career.commander, order.goods, order.amount);
}

void carryOut(Play play, const Sell& order) {
    Commander& commander = play.career.commander;
    sellAt(commander, order.goods, order.amount, priceHere(commander, order.goods, play.content));
    // Only a change of mind goes back on sale: what was brought in is shipped on.
    const int handedBack = std::min(order.amount, play.career.boughtHere[order.goods]);
    play.career.boughtHere[order.goods] -= handedBack;
    commander.market.stock[order.goods] += handedBack;
}

WhyNot objection(Hearing hearing, const TradeAtPost& order) {
    const auto& [career, content] = hearing;
    if (!atTradingPost(career)) return Hindrance::NotAtPost;
    const std::optional<PostDeal> deal = postDealIn(order.goods, career.commander, content);
    if (!deal) return Hindrance::NotTraded;
    return deal->forSale ? whyNotBuy(hearing, order.goods, order.amount, deal->price)
                         : whyNotSell(career.commander, order.goods, order.amount);
}

void carryOut(Play play, const TradeAtPost& order) {
    Commander& commander = play.career.commander;
    if (const std::optional<PostDeal> deal = postDealIn(order.goods, commander, play.content))
        (deal->forSale ? buyAt : sellAt)(commander, order.goods, order.amount, deal->price);
}

} // namespace twinwake::game
