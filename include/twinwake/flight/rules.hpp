#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/flight/loadout.hpp"

namespace twinwake::flight {

/// Distance per beat for a ship in a seat. Anything else covers half as much again.
using Speed = Quantity<struct SpeedTag, std::int32_t, 16>;
/// Of a shield, of the energy banks, or of a blow that drains them.
using Energy = Quantity<struct EnergyTag, std::int32_t, 8>;
using Heat = Quantity<struct HeatTag, std::int32_t, 8>;

inline constexpr Speed slowestSeatSpeed = Speed::of(1);
inline constexpr Energy fullEnergy = Energy::of(255);
inline constexpr Energy lowEnergy = Energy::of(50);
inline constexpr Heat fullHeat = Heat::of(255);

enum class Role : std::uint8_t {
    Trader,
    BountyHunter,
    Hostile,
    Pirate,
    Docking,
    Innocent,
    Cop,
    EscapePod,
    Armoured
};
constexpr auto namesOf(Role) {
    return names("trader", "bounty_hunter", "hostile", "pirate", "docking", "innocent", "cop",
                 "escape_pod", "armoured");
}
using Roles = Flags<Role>;

/// How a type flies with a person or a computer pilot at its controls.
struct Handling {
    Speed topSpeed;
    Angle rollRate; ///< Per beat, at full deflection.
    Angle pitchRate;
    Energy shield; ///< Each of front and aft.
};

struct ShipRules {
    Length targetRadius;
    Length dotDistance; ///< Where it shrinks to a dot, at the original's 256-pixel focal length.
    Handling seat;

    // The rest applies when no seat flies it.
    Speed topSpeed;
    Energy energy;
    Energy laserDamage;
    int missiles{};
    int bountyTenths{};
    int canisters{};
    Roles roles;
};

struct LaserRules {
    Energy damage;     ///< To an ordinary ship.
    Energy seatDamage; ///< To a ship in a seat.
    Ticks interval;
    Heat heat;   ///< Per shot.
    Energy cost; ///< Per shot.
    Length fadesFrom;
    Length range; ///< Damage falls to nothing here. Zero means that it never does.
};

struct MissileRules {
    Energy damage; ///< To a ship in a seat. Anything else is destroyed outright.
    Length fuse;
    Ticks arming;      ///< It cannot go off any sooner, so that there is always time to answer it.
    Angle turnRate;    ///< Per beat.
    Ticks life;        ///< Zero means that it never runs out.
    Length lockRange;  ///< Zero means any range.
    bool hitByOwner{}; ///< Whether the laser of the seat that fired it can hit it.
    Ticks ecmBurst;
    Energy ecmCost; ///< Per beat.
};

/// Ships can turn best at middle speed. Each figure is a share of the type's own.
struct AgilityRules {
    Ratio atRest;
    Ratio bestSpeed;
    Ratio atTopSpeed;
};

struct CollisionRules {
    Length reach;  ///< Between two seats.
    bool bounce{}; ///< Whether seats bounce and pay by closing speed, or pay the next two figures.
    Energy toFaster;
    Energy toSlower;
    Energy perClosingSpeed;
};

/// The figures of flight and combat, as loaded from a rules file.
struct Rules {
    Table<ShipType, ShipRules> ships;
    Table<Laser, LaserRules> lasers;
    MissileRules missile;
    AgilityRules agility;
    CollisionRules collision;
    Speed acceleration; ///< Per beat.
    Heat cooling;       ///< Per beat.
    Heat cutOut;
    Ticks rechargeInterval;
    Energy boundaryDrain; ///< Per beat spent outside an arena's boundary.
    Length gunRange;      ///< How far a ship that is not in a seat can shoot.
};

} // namespace twinwake::flight
