#pragma once

#include "common/services.hpp"
#include "play/crew.hpp"
#include "twinwake/game/cup.hpp"

namespace twinwake::ui {

/// What the cup's lobby decides. It lasts until the game is closed.
struct CupChoices {
    Crew crew;
    int rounds = 1;
    game::BySeat<int> cupsWon{}; ///< By this crew.
};

/// A cup that is being played here, which its screens hand on to each other.
struct CupRun {
    std::shared_ptr<CupChoices> choices;
    game::SharedContent content;
    game::Cup cup;

    [[nodiscard]] const Crew& crew() const { return choices->crew; }
    /// The one that is to be played next.
    [[nodiscard]] game::Fixture fixture() const { return cup.next.value_or(game::Fixture{}); }
    /// Of that round: "Round 2 of 5", or "Decider".
    [[nodiscard]] std::string roundTitle() const;
    /// From the leader down.
    [[nodiscard]] Seats order() const;
    /// "Ada", or "Ada and Rookie 2".
    [[nodiscard]] std::string leaders(const Frame& frame) const;
};

[[nodiscard]] CupRun startRun(Services& services, std::shared_ptr<CupChoices> choices,
                              const game::BySeat<int>& handicaps);

[[nodiscard]] MenuRow cupRoundsRow(int& rounds);

/// Asks before closing `screen`, as the cup goes with it.
void askToLeaveCup(Frame& frame, const Screen& screen);

} // namespace twinwake::ui
