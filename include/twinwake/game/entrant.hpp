#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/flight/loadout.hpp"

namespace twinwake::game {

inline constexpr int mostHitsToWin = 1000;
inline constexpr int mostHandicap = 8;
inline constexpr Limits handicapLimits{-mostHandicap, mostHandicap};

/// Someone who takes part in a game in space.
struct Entrant {
    /// From 0, each once. It fixes the start and the random stream, whichever seat is taken.
    std::uint32_t number{};
    int team{}; ///< From 0 up to maxSeats.
    flight::Loadout loadout;
    int hitsToWin{}; ///< Zero to win only by surviving.
    int handicap{};  ///< In steps: a fair wind above zero, and ballast below.

    constexpr bool operator==(const Entrant&) const = default;

    static constexpr void fields(auto& field) {
        field("number", &Entrant::number, flight::seatLimits);
        field("team", &Entrant::team, flight::teamLimits);
        field("loadout", &Entrant::loadout);
        field("hits_to_win", &Entrant::hitsToWin, flight::limits::count);
        field("handicap", &Entrant::handicap, handicapLimits);
    }
};

using Entrants = FixedList<Entrant, flight::maxSeats>; ///< In seat order.

/// Who flies with seat 1. Everyone else then flies together against them.
enum class Teams : std::uint8_t { None, OneAlone, OneAndTwo, OneAndThree, OneAndFour };
constexpr auto namesOf(Teams) {
    return names("none", "one_alone", "one_and_two", "one_and_three", "one_and_four");
}

[[nodiscard]] inline std::vector<Teams> teamsAmong(std::size_t seats) {
    using enum Teams;
    if (seats <= 2) return {None};
    if (seats == 3) return {None, OneAndTwo, OneAndThree, OneAlone};
    return {None, OneAndTwo, OneAndThree, OneAndFour, OneAlone};
}

[[nodiscard]] constexpr int teamUnder(Teams teams, flight::SeatIndex seat) {
    if (teams == Teams::None) return seat;
    const int partner = static_cast<int>(teams) - static_cast<int>(Teams::OneAlone);
    return seat == 0 || seat == partner ? 0 : 1;
}

} // namespace twinwake::game
