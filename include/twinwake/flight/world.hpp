#pragma once

#include "twinwake/flight/events.hpp"

#include <utility>

namespace twinwake::flight {

/// What a game mode decides about the space that its ships fly in.
struct Conditions {
    bool weaponsHeld = false;
    bool harmless = false; ///< Nothing collides and nothing takes damage.
    bool friendlyFire = false;
    bool oneMissileAtATime = true;
    bool cover = false;             ///< Rocks and stations stop beams.
    bool rammingDestroys = false;   ///< Otherwise what a seat rams takes the seat's own damage.
    bool docking = false;           ///< A station is a safe harbour. Otherwise seats bounce off it.
    bool salvage = false;           ///< Laser kills leave cargo.
    bool seatsWanted = false;       ///< Bounty hunters attack.
    Ratio cooling = unity;          ///< A share of the lasers' usual rate.
    std::optional<Length> boundary; ///< The radius, about the origin, beyond which seats drain.
    std::optional<Vector> planet;   ///< Where peaceful ships are bound.
    std::size_t slotLimit = maxShips;
};

/// Everything in flight, in one world frame. A plain value: copy it to keep it.
struct World {
    Ticks tick;
    Random random; ///< Gives each new arrival a stream of its own.
    Conditions conditions;
    /// Every slot that has been used, vacant ones included: check `life`.
    FixedList<Ship, maxShips> ships;
    FixedList<Seat, maxSeats> seats;
    Ticks ecmLeft; ///< Above zero while any E.C.M. runs, whoever's it is.

    /// The ship, if it is still flying.
    [[nodiscard]] constexpr const Ship* find(Handle handle) const {
        if (!handle || handle.slot >= ships.size()) return nullptr;
        const Ship& ship = ships[handle.slot];
        return ship.handle == handle && ship.flying() ? &ship : nullptr;
    }
    [[nodiscard]] constexpr Ship* find(Handle handle) {
        return std::as_const(*this).find(handle) != nullptr ? &ships[handle.slot] : nullptr;
    }

    [[nodiscard]] constexpr const Ship& shipOf(const Seat& seat) const {
        return ships[seat.ship.slot];
    }
    [[nodiscard]] constexpr Ship& shipOf(const Seat& seat) { return ships[seat.ship.slot]; }
    [[nodiscard]] constexpr const Ship& shipOf(SeatIndex seat) const { return shipOf(seats[seat]); }
    [[nodiscard]] constexpr Ship& shipOf(SeatIndex seat) { return shipOf(seats[seat]); }
};

/// Advances one tick: takes all controls, moves everything, finds all hits against that one
/// picture, then applies them together. Adds what happened to `events`.
void step(World& world, const SeatControls& controls, const Rules& rules, Events& events);

void hashInto(Hasher& hasher, const World& world);

} // namespace twinwake::flight
