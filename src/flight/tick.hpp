#pragma once

#include "twinwake/flight/damage.hpp"

#include <bit>

namespace twinwake::flight {

/// What the stages of one `step` share.
struct Tick {
    using Blows = FixedList<Blow, 2 * maxShips>;

    Tick(World& stepped, const Rules& inForce, Events& told)
        : world{stepped}, rules{inForce}, events{told} {}

    World& world;
    const Rules& rules;
    Events& events;

    /// Fixed before anyone thinks, so that thinking first is no advantage.
    bool jammerRunning{};
    bool launchesWaiting{};
    /// Found but not yet landed. Most ticks have none, and do not pay to clear the list.
    std::optional<Blows> blows;
    FixedList<Handle, maxSeats * maxSeats> scooped;
    /// A bit for the slot of each ship that has something to decide in this tick.
    std::uint64_t roused{};

    void rouse(const Ship& ship) { roused |= std::uint64_t{1} << ship.handle.slot; }

    void forEachRoused(const auto& stage) {
        for (std::uint64_t left = roused; left != 0; left &= left - 1)
            stage(world.ships[static_cast<std::size_t>(std::countr_zero(left))]);
    }

    void strike(const Blow& blow) {
        if (!blows) blows.emplace();
        blows->add(blow);
    }

    /// True once in each `period`, which is a power of two, on a tick of the ship's own.
    [[nodiscard]] bool due(const Ship& ship, Ticks period) const {
        const std::uint32_t count = static_cast<std::uint32_t>(world.tick.raw) + ship.identity;
        return count % static_cast<std::uint32_t>(period.raw) == 0;
    }

    /// The same, on the one tick for everybody.
    [[nodiscard]] bool onceIn(Ticks period) const { return world.tick % period == Ticks{}; }

    /// Begins or ends a move, and tells of it if that is a change.
    void setMove(Ship& ship, Move move, bool on, const Ship* other = nullptr) {
        if (ship.does(move) == on) return;
        ship.moves.set(move, on);
        events.add({.kind = on ? EventKind::MoveBegan : EventKind::MoveEnded,
                    .subject = partyOf(ship),
                    .other = other != nullptr ? partyOf(*other) : Party{},
                    .place = ship.pose.position,
                    .move = move});
    }

    void report(EventKind kind, const Ship& subject, const Ship* other = nullptr) {
        events.add({.kind = kind,
                    .subject = partyOf(subject),
                    .other = other != nullptr ? partyOf(*other) : Party{},
                    .place = subject.pose.position});
    }
};

} // namespace twinwake::flight
