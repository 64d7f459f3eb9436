#include "twinwake/game/station.hpp"

namespace twinwake::game {

Credits priceHere(const Commander& commander, Ref<Goods> goods, const Content& content) {
    return quoteHere(commander, goods, content).next(content);
}

int mostToBuy(const Commander& commander, Ref<Goods> goods, Credits each, Credits budget,
              const Content& content) {
    const int available =
        std::min(commander.market.stock[goods], roomFor(commander, goods, content));
    if (each <= Credits{}) return available;
    return static_cast<int>(std::clamp<std::int64_t>(budget / each, 0, available));
}

int mostToBuy(const Commander& commander, Ref<Goods> goods, const Content& content) {
    const Quote quote = quoteHere(commander, goods, content);
    int amount = mostToBuy(commander, goods, quote.next(content), commander.cash, content);
    while (quote.toBuy(amount, content) > commander.cash)
        --amount;
    return amount;
}

Credits profitOn(const Commander& commander, Ref<Goods> goods, const Content& content) {
    return quoteHere(commander, goods, content).toSell(commander.cargo[goods], content) -
           commander.paid[goods];
}

Credits priceOf(Leagues fuel, const Content& content) {
    return content.career.figures.port.fuelPrice * fuel.raw / 10;
}

Leagues mostFuelToBuy(const Commander& commander, const Content& content) {
    const Leagues room = content.chart.tank - commander.fuel;
    if (priceOf(room, content) <= commander.cash) return room;
    return Leagues::fromRaw(commander.cash * 10 / content.career.figures.port.fuelPrice);
}

Leagues fuelLacking(const Commander& commander, const Content& content) {
    const std::vector<galaxy::Jump> lanes =
        openJumpsFrom(content.chart, commander.system, commander.darkLanes);
    if (lanes.empty()) return {};
    const galaxy::Jump shortest = std::ranges::min(lanes, {}, &galaxy::Jump::distance);
    return std::max(nextJump(commander, content).value_or(shortest).distance - commander.fuel, {});
}

bool isStranded(const Commander& commander, const Content& content) {
    Credits worth = commander.cash;
    for (const Ref<Goods> goods : content.chart.goods)
        if (isOpenTo(commander, commander.system, content))
            worth += quoteHere(commander, goods, content).toSell(commander.cargo[goods], content);
    return worth < priceOf(fuelLacking(commander, content), content);
}

Credits towFor(const Commander& commander, const Content& content) {
    const LossRules& loss = content.career.figures.loss;
    const Credits bill = std::min(resaleOf(commander.boat, content) * loss.towPercent / 100,
                                  commander.cash * loss.mostPercent / 100);
    return can(commander, Ability::Insurance, content) ? bill / 2 : bill;
}

Credits fineFor(const Commander& commander, const Content& content) {
    return content.career.figures.law.fine * commander.offences;
}

std::vector<Ref<flight::Hull>> hullsOnSale(const Content& content) {
    std::vector<Ref<flight::Hull>> list;
    for (const flight::Hull& hull : content.flight.hulls)
        if (hull.price && isCraft(hull.family)) list.push_back(content.flight.hulls.refTo(hull));
    return list;
}

Credits costToChange(const Commander& commander, const Boat& old, Ref<flight::Hull> hull,
                     const Content& content) {
    const Credits kitKept = resaleOf(rehulled(old, hull, content), content) -
                            resaleOf(bareBoat(hull, content), content);
    return costToAdd(commander, hull, content) - resaleOf(old, content) + kitKept;
}

Credits costToAdd(const Commander& commander, Ref<flight::Hull> hull, const Content& content) {
    return askingPrice(commander, galaxy::credits(content.flight.hulls[hull].price.value_or(0)),
                       content);
}

} // namespace twinwake::game
