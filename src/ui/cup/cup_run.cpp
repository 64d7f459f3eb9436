#include "cup/cup_run.hpp"

#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {

std::string CupRun::roundTitle() const {
    if (needsDecider(cup)) return "Decider";
    return fmt::format("Round {} of {}", cup.rounds.size() + 1, cup.setup.rounds);
}

Seats CupRun::order() const {
    const game::CupStandings standings = standingsOf(cup);
    Seats seats = allSeats(cup.seats());
    std::ranges::stable_sort(seats, {},
                             [&](flight::SeatIndex seat) { return standings[seat].place; });
    return seats;
}

std::string CupRun::leaders(const Frame& frame) const {
    const game::CupStandings standings = standingsOf(cup);
    Seats level = allSeats(cup.seats());
    level.removeIf([&](flight::SeatIndex seat) { return standings[seat].place != 0; });
    std::string list;
    for (const flight::SeatIndex seat : level) {
        if (!list.empty()) list += seat == level.back() ? " and " : ", ";
        list += nameAt(frame, crew(), seat);
    }
    return list;
}

CupRun startRun(Services& services, std::shared_ptr<CupChoices> choices,
                const game::BySeat<int>& handicaps) {
    const game::SharedContent content = services.resources.contentUnder();
    game::CupSetup setup{.seed = services.nextSeed(),
                         .entrants = defaultDuel(*content, 0, choices->crew.size()).entrants,
                         .rounds = choices->rounds,
                         .autoHandicap = services.players.autoHandicap};
    for (game::Entrant& entrant : setup.entrants)
        entrant.handicap = handicaps[entrant.number];
    return {std::move(choices), content, startCup(setup, *content)};
}

MenuRow cupRoundsRow(int& rounds) {
    const auto step = [&rounds](int by) {
        rounds = (rounds - 1 + by + game::mostCupRounds) % game::mostCupRounds + 1;
    };
    return stepper("Rounds", std::to_string(rounds), step,
                   "Each takes a minute or two. A tie at the top adds a decider.");
}

void askToLeaveCup(Frame& frame, const Screen& screen) {
    if (frame.screens.changing()) return;
    frame.open<MenuDialogue>("Leave the cup?", "Its standings will be lost.",
                             MenuRows{action("Play on", {}), action("Leave", [&frame, &screen] {
                                          frame.screens.close(screen);
                                      })});
}

} // namespace twinwake::ui
