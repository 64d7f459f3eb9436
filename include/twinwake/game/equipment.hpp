#pragma once

#include "twinwake/game/commander.hpp"

namespace twinwake::game {

/// What a station's outfitter sells, in the order of its list.
enum class Item : std::uint8_t {
    Fuel,
    Missile,
    LargeCargoBay,
    Ecm,
    PulseLaser,
    BeamLaser,
    FuelScoops,
    EscapePod,
    EnergyBomb,
    ExtraEnergyUnit,
    DockingComputer,
    GalacticHyperdrive,
    MilitaryLaser,
    MiningLaser
};
constexpr auto namesOf(Item) {
    return names("Fuel", "Missile", "Large Cargo Bay", "E.C.M. System", "Pulse Laser", "Beam Laser",
                 "Fuel Scoops", "Escape Pod", "Energy Bomb", "Extra Energy Unit",
                 "Docking Computer", "Galactic Hyperdrive", "Military Laser", "Mining Laser");
}

/// As people type them: "ecm", "beam", "cargo bay", "fuel_scoops", "scoops".
[[nodiscard]] std::optional<Item> itemNamed(std::string_view typed);

[[nodiscard]] std::optional<flight::Laser> laserOf(Item item);

/// The least at which it is sold.
[[nodiscard]] int techLevelFor(Item item);

[[nodiscard]] Credits priceOf(LightYears fuel);
/// For fuel, what it costs to fill the tank.
[[nodiscard]] Credits priceOf(const Commander& commander, Item item);
/// What the laser now on `mount` fetches when another takes its place.
[[nodiscard]] Credits refundFor(const Commander& commander, flight::View mount);

/// Whether there is no room for more of it. Only lasers look at the mount.
[[nodiscard]] bool isFitted(const Commander& commander, Item item,
                            flight::View mount = flight::View::Front);

} // namespace twinwake::game
