#pragma once

#include "elite/game/duel.hpp"
#include "elite/storage/rules_file.hpp"
#include "play/crew.hpp"

namespace elite::ui {

/// Who flies with seat 1. Everyone else then flies together against them.
enum class Teams : std::uint8_t { None, OneAlone, OneAndTwo, OneAndThree, OneAndFour };

/// What the set-up screens decide. It lasts from match to match, with the running tally.
struct DuelChoices {
    Crew crew;
    storage::RuleSet ruleSet = storage::RuleSet::Modern;
    game::Rules rules;
    int bestOf = 3;
    game::Arena arena = game::Arena::OpenSpace;
    Teams teams = Teams::None;
    bool friendlyFire = false;
    bool showComputers = false;
    std::array<flight::Loadout, flight::maxSeats> loadouts{};
    std::array<int, flight::maxSeats> hitsToWin{};

    std::array<int, flight::maxSeats> matchesWon{};

    [[nodiscard]] std::vector<Teams> teamsOnOffer() const;
    [[nodiscard]] int teamOf(flight::SeatIndex seat) const;
    /// "Player 1", or "Player 1 and Veteran 2".
    [[nodiscard]] std::string nameOfTeam(int team) const;
    /// "Team A · ", to go before a seat's name. Empty in a free-for-all.
    [[nodiscard]] std::string teamTag(flight::SeatIndex seat) const;
    [[nodiscard]] game::DuelSetup setup(std::uint64_t seed) const;
};

} // namespace elite::ui
