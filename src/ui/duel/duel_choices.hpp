#pragma once

#include "common/resources.hpp"
#include "play/crew.hpp"
#include "twinwake/storage/duel_options.hpp"

namespace twinwake::ui {

using storage::Teams;

/// The options, with the content that they are rows of, and the running tally. It lasts from match
/// to match.
struct DuelChoices : storage::DuelOptions {
    DuelChoices(const storage::DuelOptions& options, game::SharedContent rows);

    /// Takes up the chosen rule set and the packs as they now are. A row that has gone gives way
    /// to the default.
    void reload(Resources& resources);
    /// The same, only if the rule set or the packs have changed since. True if so.
    bool keepUpWith(Resources& resources);

    game::SharedContent content;
    std::vector<packs::RuleSetName> ruleSets;
    std::array<int, flight::maxSeats> matchesWon{};
    std::array<int, flight::maxSeats> handicaps{}; ///< As they now stand.
    bool autoHandicap{};

    [[nodiscard]] int teamOf(flight::SeatIndex seat) const { return teamUnder(teams, seat); }
    /// "Player 1", or "Player 1 and Veteran 2".
    [[nodiscard]] std::string nameOfTeam(const Frame& frame, int team) const;
    /// "Team A · ", to go before a seat's name. Empty in a free-for-all.
    [[nodiscard]] std::string teamTag(flight::SeatIndex seat) const;
    [[nodiscard]] game::DuelSetup setup(std::uint64_t seed) const;

private:
    void adopt(game::SharedContent next);

    std::pair<std::string, int> loadedFor_; ///< The rule set, and the count of reloads.
};

} // namespace twinwake::ui
