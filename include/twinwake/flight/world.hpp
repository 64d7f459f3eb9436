#pragma once

#include "twinwake/flight/events.hpp"
#include "twinwake/flight/shot.hpp"
#include "twinwake/flight/wake.hpp"

#include <utility>

namespace twinwake::flight {

/// What a game mode decides about the space that its ships fly in.
struct Conditions {
    bool weaponsHeld = false;
    bool harmless = false; ///< Nothing collides and nothing takes damage.
    bool friendlyFire = false;
    bool oneMissileAtATime = true;
    bool cover = false;             ///< Rocks and stations stop shots.
    bool rammingDestroys = false;   ///< Otherwise what a seat rams takes the seat's own damage.
    bool docking = false;           ///< A station's mouth is open.
    bool salvage = false;           ///< What is shot to pieces leaves its drops.
    bool seatsWanted = false;       ///< Bounty hunters attack.
    Ratio cooling = unity;          ///< A share of the weapons' usual rate.
    int harmPercent = 100;          ///< Of the usual damage, when one seat fires on another.
    std::optional<Length> boundary; ///< The radius, about the origin, that seats are kept within.
    std::optional<Vector> planet;   ///< Where peaceful ships are bound.
    std::size_t slotLimit = maxShips;

    static constexpr void fields(auto& field) {
        field("weapons_held", &Conditions::weaponsHeld);
        field("harmless", &Conditions::harmless);
        field("friendly_fire", &Conditions::friendlyFire);
        field("one_missile_at_a_time", &Conditions::oneMissileAtATime);
        field("cover", &Conditions::cover);
        field("ramming_destroys", &Conditions::rammingDestroys);
        field("docking", &Conditions::docking);
        field("salvage", &Conditions::salvage);
        field("seats_wanted", &Conditions::seatsWanted);
        field("cooling", &Conditions::cooling, limits::share);
        field("harm_percent", &Conditions::harmPercent, limits::harmPercent);
        field("boundary", &Conditions::boundary, limits::distance);
        field("planet", &Conditions::planet);
        field("slot_limit", &Conditions::slotLimit, {0, maxShips});
    }
};

/// Everything in flight, in one world frame. A plain value: copy it to keep it.
struct World {
    Ticks tick;
    Random random; ///< Gives each new arrival a stream of its own.
    Conditions conditions;
    /// Every slot that has been used, vacant ones included: check `life`.
    FixedList<Ship, maxShips> ships;
    FixedList<Seat, maxSeats> seats;
    Ticks jammerLeft; ///< Above zero while any jammer runs, whoever's it is.
    FixedList<Wake, maxWakes> wakes;
    FixedList<Shot, maxSeats * maxShotsEach> shots; ///< The oldest first.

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

    [[nodiscard]] constexpr bool isSheltered(const Ship& ship) const {
        return ship.seat && tick < seats[*ship.seat].shelteredUntil;
    }
    [[nodiscard]] constexpr bool isPest(const Ship& ship) const {
        return ship.seat && seats[*ship.seat].pest;
    }

    static constexpr void fields(auto& field) {
        field("tick", &World::tick);
        field("random", &World::random);
        field("conditions", &World::conditions);
        field("ships", &World::ships);
        field("seats", &World::seats);
        field("jammer_left", &World::jammerLeft);
        field("wakes", &World::wakes);
        field("shots", &World::shots);
    }
};

/// Advances one tick: takes all controls, moves everything, finds all hits against that one
/// picture, then applies them together. Adds what happened to `events`.
void step(World& world, const SeatControls& controls, const Rules& rules, Events& events);

} // namespace twinwake::flight
