#include "cup/briefing_screen.hpp"
#include "cup/cup_entry.hpp"
#include "play/handicap_rows.hpp"
#include "play/lobby.hpp"

namespace twinwake::ui {
namespace {

class CupLobby final : public Lobby {
public:
    CupLobby(Frame& host, Services& shared)
        : Lobby{host,
                shared,
                {.title = "Cup",
                 .fewestSeats = 2,
                 .pilots = everyPilot(),
                 .usualPilot = flight::PilotKind::Rookie,
                 .former = shared.preferences.cup->crew,
                 .handicaps = true}},
          choices_{shared.preferences.cup} {}

private:
    MenuRow startRow() override {
        const auto begin = [this] {
            noteCrew();
            frame->open<BriefingScreen>(
                services, startRun(services, choices_, services->players.handicaps),
                [this](input::Device latecomer) { return admit(latecomer); });
        };
        return action("Start the cup", begin,
                      "Short rounds in mixed modes. Whoever is last chooses what comes next.");
    }

    MenuRows modeRows() override {
        noteCrew();
        return {cupRoundsRow(choices_->rounds), autoHandicapRow(services->players),
                action(
                    "Names and handicaps", [this] { openPlayers(); },
                    "Profiles, colours and assists, and a fair wind for a beginner.")};
    }

    void noteCrew() {
        if (choices_->crew == crew()) return;
        choices_->crew = crew();
        choices_->cupsWon = {};
    }

    std::shared_ptr<CupChoices> choices_;
};

} // namespace

void openCup(Frame& frame, Services& services) {
    constexpr flight::PilotKind rookie = flight::PilotKind::Rookie;
    if (!services.preferences.cup)
        services.preferences.cup = std::make_shared<CupChoices>(
            CupChoices{.crew = {std::nullopt, rookie, rookie, rookie},
                       .rounds = services.resources.content()->party.cup.rounds});
    frame.open<CupLobby>(services);
}

} // namespace twinwake::ui
