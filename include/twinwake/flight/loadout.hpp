#pragma once

#include "twinwake/flight/laser_type.hpp"
#include "twinwake/flight/ship_type.hpp"
#include "twinwake/math/orientation.hpp"

namespace twinwake::flight {

/// A window of the cockpit, and the laser mount that fires through it.
enum class View : std::uint8_t { Front, Rear, Left, Right };
constexpr auto namesOf(View) {
    return names("front", "rear", "left", "right");
}

/// The frame of someone in a ship that faces `ship`, looking out through `view`.
[[nodiscard]] constexpr Orientation lookingOut(const Orientation& ship, View view) {
    switch (view) {
    case View::Front: break;
    case View::Rear: return {-ship.side, ship.roof, -ship.nose};
    case View::Left: return {ship.nose, ship.roof, -ship.side};
    case View::Right: return {-ship.nose, ship.roof, ship.side};
    }
    return ship;
}

enum class EnergyUnit : std::uint8_t { Standard, Extra, Naval };
constexpr auto namesOf(EnergyUnit) {
    return names("standard", "extra", "naval");
}

using Mounts = Table<View, std::optional<Laser>>;

[[nodiscard]] constexpr Mounts frontAndRear(Laser laser) {
    return {{laser, laser, std::nullopt, std::nullopt}};
}

inline constexpr int maxMissiles = 4;

/// A seat's ship and what is fitted to it.
struct Loadout {
    ShipType ship = ShipType::CobraMk3;
    Mounts lasers = frontAndRear(Laser::Pulse);
    EnergyUnit energyUnit = EnergyUnit::Standard;
    int missiles = 3;
    bool ecm = true;
    bool scoops = false;
    bool energyBomb = false;

    constexpr bool operator==(const Loadout&) const = default;
};

} // namespace twinwake::flight
