#pragma once

#include "twinwake/flight/hull.hpp"
#include "twinwake/flight/weapon.hpp"
#include "twinwake/math/orientation.hpp"

namespace twinwake::flight {

/// A window of the cockpit, and the weapon mount that fires through it.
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

using Mounts = Table<View, std::optional<Ref<Weapon>>>;

[[nodiscard]] constexpr Mounts frontAndRear(Ref<Weapon> weapon) {
    return {{weapon, weapon, std::nullopt, std::nullopt}};
}

/// What a ship can do with wakes. A burn's progress is kept by the wake that burns.
enum class Move : std::uint8_t { Ride, Boost, Drift, Burn, Twin };
constexpr auto namesOf(Move) {
    return names("ride", "boost", "drift", "burn", "twin");
}
using Moves = Flags<Move>;

inline constexpr int maxMissiles = 4;
inline constexpr Ratio mostExtraPace = unity / 2;
inline constexpr Ticks mostLongerWake = seconds(4);
inline constexpr Limits anyExtraPace = between(-mostExtraPace, mostExtraPace);
inline constexpr Limits anyLongerWake = between(Ticks{}, mostLongerWake).per(ticksPerSecond);

/// A seat's hull and what is fitted to it. Start from the one in `Rules`.
struct Loadout {
    Ref<Hull> hull;
    Mounts weapons;
    Energy recharge = Energy::of(1); ///< What the banks gain at each recharge.
    Energy extraShield;              ///< On top of the hull's, fore and aft.
    Heat extraCooling;               ///< Per beat.
    Ratio extraPace;                 ///< As a share of the hull's top speed.
    Charge extraCharging;            ///< Per beat.
    Ticks longerWake;
    Energy extraBurn;
    int missiles{};
    bool jammer{};
    bool scoops{};
    bool flare{};
    Moves barred; ///< For a lesson, a handicap or an experiment.

    constexpr bool operator==(const Loadout&) const = default;

    static constexpr void fields(auto& field) {
        field("hull", &Loadout::hull);
        field("weapons", &Loadout::weapons);
        field("recharge", &Loadout::recharge, limits::cost);
        field("extra_shield", &Loadout::extraShield, limits::energy);
        field("extra_cooling", &Loadout::extraCooling, limits::heat);
        field("extra_pace", &Loadout::extraPace, anyExtraPace);
        field("extra_charging", &Loadout::extraCharging, between(Charge{}, fullCharge));
        field("longer_wake_seconds", &Loadout::longerWake, anyLongerWake);
        field("extra_burn", &Loadout::extraBurn, limits::energy);
        field("missiles", &Loadout::missiles, {0, maxMissiles});
        field("jammer", &Loadout::jammer);
        field("scoops", &Loadout::scoops);
        field("flare", &Loadout::flare);
        field("barred", &Loadout::barred);
    }
};

/// What one piece of kit adds to a loadout.
struct Fitting {
    Energy recharge;
    Energy shield;
    Heat cooling;
    Ratio pace;
    Charge charging;
    Ticks wake;
    Energy burn;
    int missiles{};
    bool jammer{};
    bool scoops{};
    bool flare{};

    static constexpr void fields(auto& field) {
        field("recharge", &Fitting::recharge, limits::cost);
        field("shield", &Fitting::shield, limits::energy);
        field("cooling", &Fitting::cooling, limits::heat);
        field("pace", &Fitting::pace, anyExtraPace);
        field("charging", &Fitting::charging, between(Charge{}, fullCharge));
        field("wake_seconds", &Fitting::wake, anyLongerWake);
        field("burn", &Fitting::burn, limits::energy);
        field("missiles", &Fitting::missiles, {0, maxMissiles});
        field("jammer", &Fitting::jammer);
        field("scoops", &Fitting::scoops);
        field("flare", &Fitting::flare);
    }
};

/// Each figure stops at its limit, so a fitting that would not help changes nothing.
[[nodiscard]] Loadout fitted(Loadout loadout, const Fitting& fitting);

} // namespace twinwake::flight
