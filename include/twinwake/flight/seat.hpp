#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

enum class Launcher : std::uint8_t { Safe, Armed, Locked };
constexpr auto namesOf(Launcher) {
    return names("safe", "armed", "locked");
}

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
    Energy harmToSeats; ///< The part of the damage dealt that opposing seats took.
    int burns{};
    int burnHits{};
    Ticks riding;

    constexpr bool operator==(const Tally&) const = default;

    static constexpr void fields(auto& field) {
        field("shots", &Tally::shots, limits::count);
        field("shots_on_target", &Tally::shotsOnTarget, limits::count);
        field("hits", &Tally::hits, limits::count);
        field("missiles_fired", &Tally::missilesFired, limits::count);
        field("missile_hits", &Tally::missileHits, limits::count);
        field("kills", &Tally::kills, limits::count);
        field("damage_dealt", &Tally::damageDealt, limits::count);
        field("damage_taken", &Tally::damageTaken, limits::count);
        field("harm_to_seats", &Tally::harmToSeats, limits::count);
        field("burns", &Tally::burns, limits::count);
        field("burn_hits", &Tally::burnHits, limits::count);
        field("riding", &Tally::riding, limits::count);
    }
};

inline constexpr int usualStrength = 100;

/// A ship slot with a source of controls and a view. Its pose, speed and energy are its Ship's.
struct Seat {
    Handle ship;
    int team{};
    Loadout loadout;   ///< Missiles and the flare are taken out as they are used.
    Controls controls; ///< As of the latest tick.
    View view = View::Front;

    Table<Shield, Energy> shields;
    Heat heat;
    Ticks weaponWait;
    Ticks mineWait;
    Ticks wound;  ///< Towards a weapon's `windUp`.
    Ticks heldOn; ///< Towards its `buildUp`.

    Ratio bank; ///< From -1 to 1, right wing down: how simple steering leans the hull, for show.
    bool turnedBack{}; ///< The arena's edge has the helm.
    /// For a mode to set: on top of its hull's, up to the most that a wake holds.
    Ticks longerWake;
    Ratio pace = unity; ///< For a mode to set: the share of its hull's top speed that it can make.
    Ticks shelteredUntil; ///< Nothing hurts it before this tick, unless it opens fire.
    /// It is only there for mischief: it drinks the charge of those that it rides and strips their
    /// shields, but can do no more, is frail, and counts in nobody's tally.
    bool pest{};
    /// A handicap, which outlasts the ship: a blow between seats is multiplied by its dealer's, and
    /// divided by its victim's.
    int strength = usualStrength;

    Launcher launcher = Launcher::Safe;
    Handle lock;
    Handle missile; ///< The latest that it fired.
    Ticks jammerLeft;

    /// A knock from a collision, in distance per tick. It dies away within a second.
    Vector recoil;
    /// What it is in contact with, so that one contact hurts once.
    FixedList<Handle, maxSeats> touching;

    Tally tally;

    [[nodiscard]] constexpr std::optional<Ref<Weapon>> weapon() const {
        return loadout.weapons[view];
    }

    static constexpr void fields(auto& field) {
        field("ship", &Seat::ship);
        field("team", &Seat::team, teamLimits);
        field("loadout", &Seat::loadout);
        field("controls", &Seat::controls);
        field("view", &Seat::view);
        field("shields", &Seat::shields);
        field("heat", &Seat::heat, limits::heat);
        field("weapon_wait", &Seat::weaponWait);
        field("mine_wait", &Seat::mineWait);
        field("wound", &Seat::wound);
        field("held_on", &Seat::heldOn);
        field("bank", &Seat::bank);
        field("turned_back", &Seat::turnedBack);
        field("longer_wake", &Seat::longerWake);
        field("pace", &Seat::pace, between(Ratio{}, unity + mostExtraPace));
        field("sheltered_until", &Seat::shelteredUntil);
        field("pest", &Seat::pest);
        field("strength", &Seat::strength, {1, 10'000});
        field("launcher", &Seat::launcher);
        field("lock", &Seat::lock);
        field("missile", &Seat::missile);
        field("jammer_left", &Seat::jammerLeft);
        field("recoil", &Seat::recoil);
        field("touching", &Seat::touching);
        field("tally", &Seat::tally);
    }
};

} // namespace twinwake::flight
