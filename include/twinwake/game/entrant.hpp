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
};

using Entrants = FixedList<Entrant, flight::maxSeats>; ///< In seat order.

// These are part of the replay format: see mode.hpp.

void storeLoadout(auto& file, flight::Loadout& loadout) {
    file.choice(loadout.ship);
    for (std::optional<flight::Laser>& mount : loadout.lasers)
        file.maybe(mount, [&](flight::Laser& laser) { file.choice(laser); });
    file.choice(loadout.energyUnit);
    file.number(loadout.missiles, 0, flight::maxMissiles);
    for (bool* fitted : {&loadout.ecm, &loadout.scoops, &loadout.energyBomb})
        file.flag(*fitted);
}

void storeEntrants(auto& file, Entrants& entrants) {
    file.list(entrants, 1, [&](Entrant& entrant) {
        file.number(entrant.number, 0, flight::maxSeats - 1);
        file.number(entrant.team, 0, flight::maxSeats);
        storeLoadout(file, entrant.loadout);
        file.number(entrant.hitsToWin, 0, INT32_MAX);
    });
}

} // namespace twinwake::game
