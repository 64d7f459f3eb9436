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
    Ratio sideMounts =
        unity; ///< The share of its damage that a weapon does from the rear or a side.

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
        field("side_mounts", &CommonRules::sideMounts, limits::share);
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

/// What the helm does besides roll and pitch. With every figure at zero, it does nothing more.
struct SteeringRules {
    Ratio yaw;       ///< A share of the pitch rate. With none, there is no simple steering either.
    Ratio sideways;  ///< The same, under simple steering.
    Angle levelling; ///< Per beat: how fast simple steering rolls level when the stick is let go.
    Angle aimHelp;   ///< The most that a shot is bent towards its mark.
    Angle edgeTurn;  ///< Per beat: how fast an arena's edge turns a ship back.
    Length standOff; ///< How far astern of another ship aim help keeps a seat.

    static constexpr void fields(auto& field) {
        field("yaw", &SteeringRules::yaw, limits::share);
        field("sideways", &SteeringRules::sideways, limits::share);
        field("levelling", &SteeringRules::levelling, limits::turnRateOrNone);
        field("aim_help", &SteeringRules::aimHelp, limits::turnRateOrNone);
        field("edge_turn", &SteeringRules::edgeTurn, limits::turnRateOrNone);
        field("stand_off", &SteeringRules::standOff, between(Length{}, Length::of(2'000)));
    }
};

/// What all wakes share. Rates are for a beat.
struct WakeRules {
    bool enabled{}; ///< Otherwise there are no wakes, and none of their moves.
    Charge riding;
    Heat ridingCooling;
    Charge toBegin; ///< The least with which a boost or a drift will start.
    Speed surge;    ///< How fast a boost gathers speed. It is lost at half the rate.
    Ratio boostAgility = unity;
    Ticks warning;      ///< Between asking for a burn and its fire.
    int firePace = 1;   ///< How many times faster the fire runs than the wake was laid.
    Ticks twinWindow;   ///< Allies are twinned while each has ridden the other this lately.
    Energy twinMending; ///< Of the banks and of each shield.
    Odds trafficMoves;  ///< Each time that a ship without a seat has a use for a full charge.

    static constexpr void fields(auto& field) {
        field("enabled", &WakeRules::enabled);
        field("riding", &WakeRules::riding, limits::charge);
        field("riding_cooling", &WakeRules::ridingCooling, limits::heat);
        field("to_begin", &WakeRules::toBegin, limits::charge);
        field("surge", &WakeRules::surge, limits::speed);
        field("boost_agility", &WakeRules::boostAgility, between(Ratio::of(1, 20), unity));
        field("warning_beats", &WakeRules::warning, limits::pause);
        field("fire_pace", &WakeRules::firePace, {1, 32});
        field("twin_beats", &WakeRules::twinWindow, limits::pause);
        field("twin_mending", &WakeRules::twinMending, limits::cost);
        field("traffic_moves", &WakeRules::trafficMoves);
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
    SteeringRules steering;
    WakeRules wake;
    CollisionRules collision;

    static constexpr void fields(auto& field) {
        field("hulls", &Rules::hulls);
        field("weapons", &Rules::weapons);
        field("factions", &Rules::factions);
        field("loadout", &Rules::loadout);
        field("flight", &Rules::common);
        field("missile", &Rules::missile);
        field("agility", &Rules::agility);
        field("steering", &Rules::steering);
        field("wake", &Rules::wake);
        field("collision", &Rules::collision);
    }
};

/// Each of a seat's two shields, when it is whole.
[[nodiscard]] inline Energy fullShield(const Loadout& loadout, const Rules& rules) {
    return rules.hulls[loadout.hull].seat.shield + loadout.extraShield;
}

void findFaults(const Rules& rules, RowFaults& faults);

} // namespace twinwake::flight
