#pragma once

#include "twinwake/flight/seat.hpp"

namespace twinwake::flight {

/// Recordings store these by position: add new ones at the end.
enum class EventKind : std::uint8_t {
    InstantShotFired, ///< `subject` shot towards `place`; `other` is what it struck or aimed at.
    Hit,             ///< `subject` took `amount` from `other` by `cause`, from the side of `place`.
    Destroyed,       ///< `subject` began to explode at `place`, by `cause` and through `other`.
    ExplosionEnded,  ///< As Destroyed, when the cloud has gone.
    MissileArmed,    ///< By `subject`.
    MissileLocked,   ///< By `subject` on `other`.
    MissileDisarmed, ///< By `subject`.
    MissileLaunched, ///< By `subject` at `other`.
    TargetLost,      ///< By `subject`.
    Refused,         ///< `subject` could not do what it asked, for `refusal`.
    JammerStarted,   ///< By `subject`.
    EnergyLow,       ///< In `subject`.
    Bumped,          ///< `subject`, a seat, met `other`.
    Scooped,         ///< `subject`, a seat, took `other` aboard.
    AtStation,       ///< `subject`, a seat, is in the mouth of `other`. Sent every tick.
    ShipLaunched,    ///< `subject` launched `other`.
    FlareLit,        ///< By `subject`.
    MoveBegan,       ///< `subject` began `move`: a ride in `other`'s wake, or a burn's warning.
    MoveEnded,       ///< `subject` ended `move`.
    BurnLit,         ///< The warning is over, and fire runs back along `subject`'s wake.
    ChargeFull,      ///< In `subject`, a seat.
    ShotFired,       ///< `subject` let fly a shot of `style` from `place`.
    ShotBurst,  ///< One of `subject`'s, or a mine, ended at `place` on `other`, if on anything.
    MineLaid,   ///< By `subject`, at `place`.
    WindingUp,  ///< `subject` began to wind up a weapon of `style`.
    TurnedBack, ///< `subject` met the arena's edge.
    // A game's rules send these.
    Returned, ///< `subject`, a seat that was lost, flies again from `place`.
    Took,     ///< `subject` took what is played for at `place`, from `other` if from anyone.
    Dropped,  ///< `subject` lost hold of it at `place`.
    Scored,   ///< `subject` scored at `place`: `amount` points at a stroke, or none for a trickle.
    Bell,     ///< One of the clock's last seconds has gone.
};
constexpr auto namesOf(EventKind) {
    return names("laser_fired", "hit", "destroyed", "explosion_ended", "missile_armed",
                 "missile_locked", "missile_disarmed", "missile_launched", "target_lost", "refused",
                 "jammer_started", "energy_low", "bumped", "scooped", "at_station", "ship_launched",
                 "flare_lit", "move_began", "move_ended", "burn_lit", "charge_full", "shot_fired",
                 "shot_burst", "mine_laid", "winding_up", "turned_back", "returned", "took",
                 "dropped", "scored", "bell");
}

enum class Refusal : std::uint8_t {
    NoMissiles,
    NoLock,
    Jammed,
    NoJammer,
    JammerRunning,
    NoEnergy,
    NoFlare,
    NoCharge
};
constexpr auto namesOf(Refusal) {
    return names("no_missiles", "no_lock", "jammed", "no_jammer", "jammer_running", "no_energy",
                 "no_flare", "no_charge");
}

/// One party to an event, described fully because its slot may be empty by the time it is read.
struct Party {
    Handle ship;
    Ref<Hull> hull;
    Family family{};
    std::optional<SeatIndex> seat; ///< For a missile, the seat that fired it, when it is `other`.
    Roles roles;
    std::optional<Ref<Faction>> faction;

    static constexpr void fields(auto& field) {
        field("ship", &Party::ship);
        field("hull", &Party::hull);
        field("family", &Party::family);
        field("seat", &Party::seat, seatLimits);
        field("roles", &Party::roles);
        field("faction", &Party::faction);
    }
};

[[nodiscard]] constexpr Party partyOf(const Ship& ship) {
    return {ship.handle, ship.hull, ship.family, ship.seat, ship.mind.roles, ship.mind.faction};
}

/// Something that happened in a tick, for the game's rules, the picture and the sound to answer.
struct Event {
    EventKind kind{};
    Party subject;
    Party other;
    Vector place;
    Energy amount;
    Cause cause{};
    Refusal refusal{};
    WeaponStyle style{}; ///< Of a shot.
    Shield shield{};
    bool reachedHull{};
    Move move{};

    static constexpr void fields(auto& field) {
        field("kind", &Event::kind);
        field("subject", &Event::subject);
        field("other", &Event::other);
        field("place", &Event::place);
        field("amount", &Event::amount);
        field("cause", &Event::cause);
        field("refusal", &Event::refusal);
        field("style", &Event::style);
        field("shield", &Event::shield);
        field("reached_hull", &Event::reachedHull);
        field("move", &Event::move);
    }
};

/// Room for every ship to fire, be hit, die and launch something in one tick.
using Events = FixedList<Event, maxShips * 4>;

} // namespace twinwake::flight
