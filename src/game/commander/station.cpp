#include "twinwake/game/station.hpp"

namespace twinwake::game {

Credits priceHere(const Commander& commander, Ref<Goods> goods, const Content& content) {
    return priceOf(content.galaxy, goods, content.chart[commander.system].economy,
                   commander.market.fluctuation);
}

int mostToBuy(const Commander& commander, Ref<Goods> goods, Credits each, Credits budget,
              const Content& content) {
    const int available =
        std::min(commander.market.stock[goods], roomFor(commander, goods, content));
    if (each <= Credits{}) return available;
    return static_cast<int>(std::clamp<std::int64_t>(budget / each, 0, available));
}

int mostToBuy(const Commander& commander, Ref<Goods> goods, const Content& content) {
    return mostToBuy(commander, goods, priceHere(commander, goods, content), commander.cash,
                     content);
}

Credits profitOn(const Commander& commander, Ref<Goods> goods, const Content& content) {
    return priceHere(commander, goods, content) * commander.cargo[goods] - commander.paid[goods];
}

Credits priceOf(LightYears fuel, const Content& content) {
    return content.career.figures.port.fuelPrice * fuel.raw / 10;
}

LightYears mostFuelToBuy(const Commander& commander, const Content& content) {
    const LightYears room = content.chart.tank - commander.fuel;
    if (priceOf(room, content) <= commander.cash) return room;
    return LightYears::fromRaw(commander.cash * 10 / content.career.figures.port.fuelPrice);
}

LightYears fuelLacking(const Commander& commander, const Content& content) {
    const std::vector<galaxy::Jump> lanes = jumpsFrom(content.chart, commander.system);
    if (lanes.empty()) return {};
    const galaxy::Jump shortest = std::ranges::min(lanes, {}, &galaxy::Jump::distance);
    return std::max(nextJump(commander, content).value_or(shortest).distance - commander.fuel, {});
}

bool isStranded(const Commander& commander, const Content& content) {
    Credits worth = commander.cash;
    for (const Ref<Goods> goods : content.chart.goods)
        worth += priceHere(commander, goods, content) * commander.cargo[goods];
    return worth < priceOf(fuelLacking(commander, content), content);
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

Credits tradeInFor(const Commander& commander, const Content& content) {
    const PortRules& port = content.career.figures.port;
    const auto& price = content.flight.hulls[commander.hull].price;
    return (price ? galaxy::credits(*price) : port.unlistedHullPrice) * port.tradeInPercent / 100;
}

Credits costToChange(const Commander& commander, Ref<flight::Hull> hull, const Content& content) {
    return galaxy::credits(content.flight.hulls[hull].price.value_or(0)) -
           tradeInFor(commander, content);
}

} // namespace twinwake::game
