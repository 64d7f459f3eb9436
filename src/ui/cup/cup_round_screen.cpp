#include "cup/cup_round_screen.hpp"

#include "cup/standings_screen.hpp"

namespace twinwake::ui {
namespace {

std::shared_ptr<DuelChoices> oneRoundOf(const CupRun& run) {
    auto choices =
        std::make_shared<DuelChoices>(storage::defaultDuelOptions(*run.content), run.content);
    choices->crew = run.crew();
    return choices;
}

} // namespace

CupRoundScreen::CupRoundScreen(Frame& host, Services& shared, const CupRun& run)
    : CupRoundScreen{host, shared, run,
                     startLiveGame(host, shared.resources, run.content,
                                   roundFor(run.cup, run.fixture(), *run.content), run.crew(),
                                   viewersOf(run.crew(), false))} {}

CupRoundScreen::CupRoundScreen(Frame& host, Services& shared, CupRun run,
                               std::shared_ptr<LiveGame> round)
    : DuelScreen{host, shared, oneRoundOf(run), std::move(round)}, run_{std::move(run)} {}

void CupRoundScreen::leaveRound() {
    CupRun after = run_;
    game::obey(after.cup, game::ScoreRound{reportOf(duel())}, *after.content);
    if (after.cup.isOver()) {
        const game::CupStandings standings = standingsOf(after.cup);
        for (const flight::SeatIndex seat : allSeats(standings.size())) {
            services->players.noteCup(seat, standings[seat].place == 0);
            if (standings[seat].place == 0) ++after.choices->cupsWon[seat];
        }
    }
    frame->replace<StandingsScreen>(*this, services, std::move(after));
}

Label CupRoundScreen::roundTitle() const {
    return Label{"{}", run_.roundTitle()};
}

Label CupRoundScreen::verdictOn(flight::SeatIndex seat) const {
    return won(duel(), seat) ? Label{"ROUND WON"}
                             : Label{"{}", ordinalOf(placeOf(duel(), seat) - 1)};
}

MenuRows CupRoundScreen::pauseRows() {
    return {action(
        "Leave the cup", [this] { askToLeaveCup(frame, *this); }, "Its standings will be lost.")};
}

} // namespace twinwake::ui
