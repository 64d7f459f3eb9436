#pragma once

#include "twinwake/flight/loadout.hpp"

namespace twinwake::flight {

/// The figures that every ship shares.
struct CommonRules {
    Speed acceleration = Speed::of(1); ///< Per beat.
    Heat cooling = Heat::of(1);        ///< Per beat.
    Heat cutOut = fullHeat;
    Ticks rechargeInterval = beats(8);
    Energy boundaryDrain; ///< Per beat spent outside an arena's boundary.
    Length gunRange;      ///< How far a ship that is not in a seat can shoot.
    Length sightRange;    ///< How far it notices other such ships. It sees a seat from anywhere.
    Ref<Hull> lifeboat;

    static constexpr void fields(auto& field) {
        field("acceleration", &CommonRules::acceleration,
              between(Speed::of(1, 100), Speed::of(200)));
        field("cooling", &CommonRules::cooling, between(Heat::of(1, 22), fullHeat));
        field("cut_out", &CommonRules::cutOut, between(Heat::of(1), fullHeat));
        field("recharge_beats", &CommonRules::rechargeInterval, limits::interval);
        field("boundary_drain", &CommonRules::boundaryDrain, limits::energy);
        field("gun_range", &CommonRules::gunRange, limits::distance);
        field("sight_range", &CommonRules::sightRange, limits::distance);
        field("lifeboat", &CommonRules::lifeboat);
    }
};

struct MissileRules {
    Ref<Hull> hull;
    Energy damage; ///< To a ship in a seat. Anything else is destroyed outright.
    Length fuse;
    Ticks arming;      ///< It cannot go off any sooner, so that there is always time to answer it.
    Angle turnRate;    ///< Per beat.
    Ticks life;        ///< Zero means that it never runs out.
    Length lockRange;  ///< Zero means any range.
    bool hitByOwner{}; ///< Whether the seat that fired it can shoot it.
    Ticks jammerBurst;
    Energy jammerCost; ///< Per beat.

    static constexpr void fields(auto& field) {
        field("hull", &MissileRules::hull);
        field("damage", &MissileRules::damage, limits::energy);
        field("fuse", &MissileRules::fuse, between(Length::of(50), Length::of(2'000)));
        field("arming_beats", &MissileRules::arming,
              between(Ticks{}, beats(250)).per(ticksPerBeat));
        field("turn_rate", &MissileRules::turnRate, limits::turnRate);
        field("life_beats", &MissileRules::life, between(Ticks{}, beats(10'000)).per(ticksPerBeat));
        field("lock_range", &MissileRules::lockRange, limits::distance);
        field("hit_by_owner", &MissileRules::hitByOwner);
        field("jammer_beats", &MissileRules::jammerBurst, limits::interval);
        field("jammer_cost", &MissileRules::jammerCost, limits::cost);
    }
};

/// Ships can turn best at middle speed. Each figure is a share of the hull's own.
struct AgilityRules {
    Ratio atRest = unity;
    Ratio bestSpeed = unity / 2;
    Ratio atTopSpeed = unity;

    static constexpr void fields(auto& field) {
        constexpr Ratio least = Ratio::of(1, 20);
        field("at_rest", &AgilityRules::atRest, between(least, unity));
        field("best_speed", &AgilityRules::bestSpeed, between(least, unity - least));
        field("at_top_speed", &AgilityRules::atTopSpeed, between(least, unity));
    }
};

struct CollisionRules {
    Length reach;  ///< Between two seats.
    bool bounce{}; ///< Whether seats bounce and pay by closing speed, or pay the next two figures.
    Energy toFaster;
    Energy toSlower;
    Energy perClosingSpeed;

    static constexpr void fields(auto& field) {
        field("reach", &CollisionRules::reach, limits::radius);
        field("bounce", &CollisionRules::bounce);
        field("to_faster", &CollisionRules::toFaster, limits::energy);
        field("to_slower", &CollisionRules::toSlower, limits::energy);
        field("per_closing_speed", &CollisionRules::perClosingSpeed, limits::cost);
    }
};

/// The rows and figures of flight and combat.
struct Rules {
    Rows<Hull> hulls;
    Rows<Weapon> weapons;
    Rows<Faction> factions;
    Loadout loadout; ///< What a seat flies unless it chooses otherwise.
    CommonRules common;
    MissileRules missile;
    AgilityRules agility;
    CollisionRules collision;

    static constexpr void fields(auto& field) {
        field("hulls", &Rules::hulls);
        field("weapons", &Rules::weapons);
        field("factions", &Rules::factions);
        field("loadout", &Rules::loadout);
        field("flight", &Rules::common);
        field("missile", &Rules::missile);
        field("agility", &Rules::agility);
        field("collision", &Rules::collision);
    }
};

/// Each of a seat's two shields, when it is whole.
[[nodiscard]] inline Energy fullShield(const Loadout& loadout, const Rules& rules) {
    return rules.hulls[loadout.hull].seat.shield + loadout.extraShield;
}

void findFaults(const Rules& rules, RowFaults& faults);

} // namespace twinwake::flight
