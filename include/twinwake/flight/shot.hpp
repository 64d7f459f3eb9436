#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

/// A seat that fires one more loses its oldest.
inline constexpr std::size_t maxShotsEach = 14;

/// Something that a seat has fired or laid, and that has yet to hit.
struct Shot {
    Vector position;
    Velocity velocity; ///< None, for a mine.
    Ratio strength = unity;
    Ticks since;
    Ticks until;
    Handle owner;
    Handle target; ///< What it is homing on.
    Ref<Weapon> weapon;
    SeatIndex seat{};
    bool mine{};

    static constexpr void fields(auto& field) {
        field("position", &Shot::position);
        field("velocity", &Shot::velocity);
        field("strength", &Shot::strength, limits::share);
        field("since", &Shot::since);
        field("until", &Shot::until);
        field("owner", &Shot::owner);
        field("target", &Shot::target);
        field("weapon", &Shot::weapon);
        field("seat", &Shot::seat, seatLimits);
        field("mine", &Shot::mine);
    }
};

} // namespace twinwake::flight
