#pragma once

#include "twinwake/flight/seat.hpp"

namespace twinwake::flight {

/// Recordings store these by position: add new ones at the end.
enum class EventKind : std::uint8_t {
    LaserFired,      ///< `subject` shot towards `place`; `other` is what it struck or aimed at.
    Hit,             ///< `subject` took `amount` from `other` by `cause`, from the side of `place`.
    Destroyed,       ///< `subject` began to explode at `place`, by `cause` and through `other`.
    ExplosionEnded,  ///< As Destroyed, when the cloud has gone.
    MissileArmed,    ///< By `subject`.
    MissileLocked,   ///< By `subject` on `other`.
    MissileDisarmed, ///< By `subject`.
    MissileLaunched, ///< By `subject` at `other`.
    TargetLost,      ///< By `subject`.
    Refused,         ///< `subject` could not do what it asked, for `refusal`.
    EcmStarted,      ///< By `subject`.
    EnergyLow,       ///< In `subject`.
    Bumped,          ///< `subject`, a seat, met `other`.
    Scooped,         ///< `subject`, a seat, took `other` aboard.
    AtStation,       ///< `subject`, a seat, is within docking reach of `other`. Sent every tick.
    ShipLaunched,    ///< `subject` launched `other`.
    BombDetonated,   ///< By `subject`.
};

enum class Refusal : std::uint8_t {
    NoMissiles,
    NoLock,
    Jammed,
    NoEcm,
    EcmRunning,
    NoEnergy,
    NoBomb
};

/// One party to an event, described fully because its slot may be empty by the time it is read.
struct Party {
    Handle ship;
    ShipType type{};
    std::optional<SeatIndex> seat; ///< For a missile, the seat that fired it, when it is `other`.
    Roles roles;
};

[[nodiscard]] constexpr Party partyOf(const Ship& ship) {
    return {ship.handle, ship.type, ship.seat, ship.mind.roles};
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
    Laser laser{};
    Shield shield{};
    bool reachedHull{};
};

/// Room for every ship to fire, be hit, die and launch something in one tick.
using Events = FixedList<Event, maxShips * 4>;

} // namespace twinwake::flight
