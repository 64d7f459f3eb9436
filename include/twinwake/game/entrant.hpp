#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/flight/loadout.hpp"

namespace twinwake::game {

inline constexpr int mostHitsToWin = 1000;

/// Someone who takes part in a game in space.
struct Entrant {
    /// From 0, each once. It fixes the start and the random stream, whichever seat is taken.
    std::uint32_t number{};
    int team{}; ///< From 0 up to maxSeats.
    flight::Loadout loadout;
    int hitsToWin{}; ///< Zero to win only by surviving.

    constexpr bool operator==(const Entrant&) const = default;

    static constexpr void fields(auto& field) {
        field("number", &Entrant::number, flight::seatLimits);
        field("team", &Entrant::team, flight::teamLimits);
        field("loadout", &Entrant::loadout);
        field("hits_to_win", &Entrant::hitsToWin, flight::limits::count);
    }
};

using Entrants = FixedList<Entrant, flight::maxSeats>; ///< In seat order.

} // namespace twinwake::game
