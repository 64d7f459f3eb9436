#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

enum class Launcher : std::uint8_t { Safe, Armed, Locked };

enum class Shield : std::uint8_t { Front, Aft };
constexpr auto namesOf(Shield) {
    return names("front", "aft");
}

/// A seat's statistics.
struct Tally {
    int shots{};
    int shotsOnTarget{};
    int hits{}; ///< Shots and missiles that struck an opposing seat.
    int missilesFired{};
    int missileHits{};
    int kills{};
    int damageDealt{};
    int damageTaken{};

    constexpr bool operator==(const Tally&) const = default;
};

/// A ship slot with a source of controls and a view. Its pose, speed and energy are its Ship's.
struct Seat {
    Handle ship;
    int team{};
    Loadout loadout;   ///< Missiles and the energy bomb are taken out as they are used.
    Controls controls; ///< As of the latest tick.
    View view = View::Front;

    Table<Shield, Energy> shields;
    Heat heat;
    Ticks laserWait;

    Launcher launcher = Launcher::Safe;
    Handle lock;
    Handle missile; ///< The latest that it fired.
    Ticks ecmLeft;

    /// A knock from a collision, in distance per tick. It dies away within a second.
    Vector recoil;
    /// What it is in contact with, so that one contact hurts once.
    FixedList<Handle, maxSeats> touching;

    Tally tally;

    [[nodiscard]] constexpr std::optional<Laser> laser() const { return loadout.lasers[view]; }
};

} // namespace twinwake::flight
