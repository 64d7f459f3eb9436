#include "twinwake/game/station.hpp"

namespace twinwake::game {
namespace {

WhyNot whyNotPay(const Commander& commander, Credits price) {
    if (price > commander.cash) return TooDear{price, commander.cash};
    return std::nullopt;
}

void fit(Commander& commander, Item item, flight::View mount) {
    flight::Loadout& ship = commander.ship;
    switch (item) {
    case Item::Fuel: commander.fuel = galaxy::fullTank; break;
    case Item::Missile: ++ship.missiles; break;
    case Item::LargeCargoBay: commander.largeCargoBay = true; break;
    case Item::Ecm: ship.ecm = true; break;
    case Item::FuelScoops: ship.scoops = true; break;
    case Item::EscapePod: commander.escapePod = true; break;
    case Item::EnergyBomb: ship.energyBomb = true; break;
    case Item::ExtraEnergyUnit: ship.energyUnit = flight::EnergyUnit::Extra; break;
    case Item::DockingComputer: commander.dockingComputer = true; break;
    case Item::GalacticHyperdrive: commander.galacticHyperdrive = true; break;
    case Item::PulseLaser:
    case Item::BeamLaser:
    case Item::MilitaryLaser:
    case Item::MiningLaser:
        commander.cash += refundFor(commander, mount);
        ship.lasers[mount] = laserOf(item);
        break;
    }
}

} // namespace

Credits priceHere(const Commander& commander, Goods goods) {
    return galaxy::priceOf(goods, galaxy::systemAt(commander.system).economy,
                           commander.market.fluctuation);
}

WhyNot whyNotBuy(const Commander& commander, Goods goods, int amount, Price each) {
    if (amount < 1) return NoAmount{};
    if (const int stock = commander.market.stock[goods]; amount > stock)
        return NotInStock{goods, amount, stock};
    if (const int room = roomFor(commander, goods); amount > room)
        return NoRoom{goods, amount, room};
    return whyNotPay(commander, each.value_or(priceHere(commander, goods)) * amount);
}

WhyNot buy(Commander& commander, Goods goods, int amount, Price each) {
    if (const WhyNot refusal = whyNotBuy(commander, goods, amount, each)) return refusal;
    const Credits cost = each.value_or(priceHere(commander, goods)) * amount;
    commander.cash -= cost;
    commander.market.stock[goods] -= amount;
    stow(commander, goods, amount, cost);
    return std::nullopt;
}

int mostToBuy(const Commander& commander, Goods goods, Credits budget, Price each) {
    const int available = std::min(commander.market.stock[goods], roomFor(commander, goods));
    return static_cast<int>(std::clamp<std::int64_t>(
        budget / each.value_or(priceHere(commander, goods)), 0, available));
}

WhyNot whyNotSell(const Commander& commander, Goods goods, int amount) {
    if (amount < 1) return NoAmount{};
    if (const int held = commander.cargo[goods]; amount > held) return NotHeld{goods, amount, held};
    return std::nullopt;
}

WhyNot sell(Commander& commander, Goods goods, int amount, Price each) {
    if (const WhyNot refusal = whyNotSell(commander, goods, amount)) return refusal;
    commander.cash += each.value_or(priceHere(commander, goods)) * amount;
    unload(commander, goods, amount); // As in the original, it does not go back on sale.
    return std::nullopt;
}

WhyNot handBack(Commander& commander, Goods goods, int amount) {
    const WhyNot refusal = sell(commander, goods, amount);
    if (!refusal) commander.market.stock[goods] += amount;
    return refusal;
}

Credits profitOn(const Commander& commander, Goods goods) {
    return priceHere(commander, goods) * commander.cargo[goods] - commander.paid[goods];
}

WhyNot whyNotBuyFuel(const Commander& commander, LightYears amount) {
    if (amount <= LightYears{}) return NoAmount{};
    if (const LightYears room = galaxy::fullTank - commander.fuel; amount > room)
        return TankTooSmall{amount, room};
    return whyNotPay(commander, priceOf(amount));
}

WhyNot buyFuel(Commander& commander, LightYears amount) {
    if (const WhyNot refusal = whyNotBuyFuel(commander, amount)) return refusal;
    commander.cash -= priceOf(amount);
    commander.fuel += amount;
    return std::nullopt;
}

LightYears mostFuelToBuy(const Commander& commander) {
    const LightYears room = galaxy::fullTank - commander.fuel;
    if (priceOf(room) <= commander.cash) return room;
    return LightYears::fromRaw(commander.cash / priceOf(LightYears{1}));
}

WhyNot whyNotEquip(const Commander& commander, Item item, flight::View mount) {
    if (const int tech = galaxy::systemAt(commander.system).techLevel; tech < techLevelFor(item))
        return NotSoldHere{item, tech};
    if (const WhyNot refusal = whyNotPay(commander, priceOf(commander, item))) return refusal;
    if (item != Item::Fuel && isFitted(commander, item, mount)) return AlreadyFitted{item};
    return std::nullopt;
}

WhyNot equip(Commander& commander, Item item, flight::View mount) {
    if (const WhyNot refusal = whyNotEquip(commander, item, mount)) return refusal;
    commander.cash -= priceOf(commander, item);
    fit(commander, item, mount);
    return std::nullopt;
}

} // namespace twinwake::game
