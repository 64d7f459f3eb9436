#include "common/services.hpp"
#include "invasion/invasion_entry.hpp"
#include "invasion/invasion_screen.hpp"
#include "invasion/score_screens.hpp"
#include "play/lobby.hpp"

namespace twinwake::ui {
namespace {

std::string_view characterAsAlly(flight::PilotKind pilot) {
    if (pilot == flight::PilotKind::Rookie)
        return "On your side, but slow to react and loose of aim.";
    if (pilot == flight::PilotKind::Expert) return "On your side, and a fine shot.";
    if (pilot == flight::PilotKind::Ace)
        return "On your side, and the best of the computer's pilots.";
    return "On your side. Minds its heat and its missiles.";
}

class InvasionLobby final : public Lobby {
public:
    InvasionLobby(Frame& host, Services& shared)
        : Lobby{host,
                shared,
                {.title = "INVASION",
                 .usualSeats = 1,
                 .pilots = {flight::PilotKind::Rookie, flight::PilotKind::Veteran,
                            flight::PilotKind::Expert, flight::PilotKind::Ace},
                 .card = invasionCard(),
                 .characterOf = characterAsAlly}},
          choices_{.rules = shared.resources.rules(storage::RuleSet::Modern)} {}

private:
    MenuRow startRow() override {
        const auto launch = [this] {
            choices_.crew = crew();
            frame->open<InvasionScreen>(services, choices_);
        };
        return action("Launch", launch,
                      "Hold out together against waves of pirates, and then Thargoids.");
    }

    MenuRows modeRows() override {
        MenuRows rows;
        for (const flight::SeatIndex seat : allSeats(crew().size())) {
            flight::ShipType& ship = choices_.loadouts[seat].ship;
            const flight::Handling& figures = choices_.rules.flight.ships[ship].seat;
            rows.push_back(
                option(crew().size() == 1 ? "Ship" : fmt::format("Ship {}", seat + 1),
                       std::string{titleOf(ship)}, ship, game::duelShips,
                       fmt::format("Top speed {}, shields {}, and a loop in {:.1f} seconds.",
                                   figures.topSpeed.whole(), figures.shield.whole(),
                                   as<double>(fullTurn) / as<double>(figures.pitchRate) *
                                       ticksPerBeat / ticksPerSecond)));
        }
        rows.push_back(action(
            "Best scores",
            [this] { frame->open<BestScores>(services->resources.data, crew().size()); },
            "The ten best games for each number of seats."));
        return rows;
    }

    InvasionChoices choices_;
};

} // namespace

void openInvasion(Frame& frame, Services& services) {
    frame.open<InvasionLobby>(services);
}

void startInvasionAtOnce(Frame& frame, Services& services) {
    frame.open<InvasionScreen>(
        services, InvasionChoices{.crew = seatEveryone(frame, 1),
                                  .rules = services.resources.rules(storage::RuleSet::Modern)});
}

} // namespace twinwake::ui
