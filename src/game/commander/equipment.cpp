#include "elite/game/equipment.hpp"

#include "elite/math/typed_name.hpp"

namespace elite::game {
namespace {

struct PriceTag {
    int credits{};
    int techLevel{};
};

constexpr Table<Item, PriceTag> priceList{{{
    {2, 1},     // Fuel, for a light year
    {30, 1},    // Missile
    {400, 1},   // Large cargo bay
    {600, 2},   // E.C.M.
    {400, 3},   // Pulse laser
    {1000, 4},  // Beam laser
    {525, 5},   // Fuel scoops
    {1000, 6},  // Escape pod
    {900, 7},   // Energy bomb
    {1500, 8},  // Extra energy unit
    {1000, 9},  // Docking computer
    {5000, 10}, // Galactic hyperdrive
    {6000, 10}, // Military laser
    {800, 10},  // Mining laser
}}};
static_assert(priceList.values.back().credits > 0, "Every item needs a price");

constexpr auto lasersOnSale = std::to_array<std::pair<Item, flight::Laser>>({
    {Item::PulseLaser, flight::Laser::Pulse},
    {Item::BeamLaser, flight::Laser::Beam},
    {Item::MilitaryLaser, flight::Laser::Military},
    {Item::MiningLaser, flight::Laser::Mining},
});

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
    for (const auto& [sold, laser] : lasersOnSale)
        if (sold == item) return laser;
    return std::nullopt;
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
    for (const auto& [item, laser] : lasersOnSale)
        if (commander.ship.lasers[mount] == laser) return priceOf(commander, item);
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
    default: return ship.lasers[mount] == laserOf(item);
    }
}

} // namespace elite::game
