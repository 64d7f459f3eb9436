#include "twinwake/game/equipment.hpp"

#include "twinwake/base/typed_name.hpp"

namespace twinwake::game {
namespace {

struct PriceTag {
    int credits{};
    int techLevel{};
    std::optional<flight::Laser> laser;
};

constexpr Table<Item, PriceTag> priceList{{{
    {2, 1},   // Fuel, for a light year
    {30, 1},  // Missile
    {400, 1}, // Large cargo bay
    {600, 2}, // E.C.M.
    {400, 3, flight::Laser::Pulse},
    {1000, 4, flight::Laser::Beam},
    {525, 5},   // Fuel scoops
    {1000, 6},  // Escape pod
    {900, 7},   // Energy bomb
    {1500, 8},  // Extra energy unit
    {1000, 9},  // Docking computer
    {5000, 10}, // Galactic hyperdrive
    {6000, 10, flight::Laser::Military},
    {800, 10, flight::Laser::Mining},
}}};
static_assert(priceList.values.back().credits > 0, "Every item needs a price");

} // namespace

std::optional<Item> itemNamed(std::string_view typed) {
    constexpr std::array<std::pair<std::string_view, Item>, 9> nicknames{{
        {"cargobay", Item::LargeCargoBay},
        {"bay", Item::LargeCargoBay},
        {"scoop", Item::FuelScoops},
        {"scoops", Item::FuelScoops},
        {"pod", Item::EscapePod},
        {"escapecapsule", Item::EscapePod},
        {"bomb", Item::EnergyBomb},
        {"energyunit", Item::ExtraEnergyUnit},
        {"hyperdrive", Item::GalacticHyperdrive},
    }};
    for (const auto& [nickname, item] : nicknames)
        if (nickname == bareLetters(typed)) return item;
    return namedLoosely<Item>(typed);
}

std::optional<flight::Laser> laserOf(Item item) {
    return priceList[item].laser;
}

int techLevelFor(Item item) {
    return priceList[item].techLevel;
}

Credits priceOf(LightYears fuel) {
    return galaxy::credits(priceList[Item::Fuel].credits) * fuel.raw / 10;
}

Credits priceOf(const Commander& commander, Item item) {
    if (item == Item::Fuel) return priceOf(galaxy::fullTank - commander.fuel);
    return galaxy::credits(priceList[item].credits);
}

Credits refundFor(const Commander& commander, flight::View mount) {
    const std::optional<flight::Laser> fitted = commander.ship.lasers[mount];
    for (const Item item : every<Item>)
        if (fitted && laserOf(item) == fitted) return priceOf(commander, item);
    return {};
}

bool isFitted(const Commander& commander, Item item, flight::View mount) {
    const flight::Loadout& ship = commander.ship;
    switch (item) {
    case Item::Fuel: return commander.fuel == galaxy::fullTank;
    case Item::Missile: return ship.missiles == flight::maxMissiles;
    case Item::LargeCargoBay: return commander.largeCargoBay;
    case Item::Ecm: return ship.ecm;
    case Item::FuelScoops: return ship.scoops;
    case Item::EscapePod: return commander.escapePod;
    case Item::EnergyBomb: return ship.energyBomb;
    case Item::ExtraEnergyUnit: return ship.energyUnit != flight::EnergyUnit::Standard;
    case Item::DockingComputer: return commander.dockingComputer;
    case Item::GalacticHyperdrive: return commander.galacticHyperdrive;
    case Item::PulseLaser:
    case Item::BeamLaser:
    case Item::MilitaryLaser:
    case Item::MiningLaser: break;
    }
    return ship.lasers[mount] == laserOf(item);
}

} // namespace twinwake::game
