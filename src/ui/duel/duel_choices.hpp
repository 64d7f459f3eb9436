#pragma once

#include "play/crew.hpp"
#include "twinwake/storage/duel_options.hpp"

namespace twinwake::ui {

using storage::Teams;

/// The options, with the rules that they name and the running tally. It lasts from match to match.
struct DuelChoices : storage::DuelOptions {
    game::Rules rules;
    std::array<int, flight::maxSeats> matchesWon{};

    [[nodiscard]] std::vector<Teams> teamsOnOffer() const;
    [[nodiscard]] int teamOf(flight::SeatIndex seat) const;
    /// "Player 1", or "Player 1 and Veteran 2".
    [[nodiscard]] std::string nameOfTeam(int team) const;
    /// "Team A · ", to go before a seat's name. Empty in a free-for-all.
    [[nodiscard]] std::string teamTag(flight::SeatIndex seat) const;
    [[nodiscard]] game::DuelSetup setup(std::uint64_t seed) const;
};

} // namespace twinwake::ui
