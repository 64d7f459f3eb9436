#include "common/row_choice.hpp"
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
                {.title = "Invasion",
                 .usualSeats = 1,
                 .pilots = {flight::PilotKind::Rookie, flight::PilotKind::Veteran,
                            flight::PilotKind::Expert, flight::PilotKind::Ace},
                 .card = invasionCard(),
                 .characterOf = characterAsAlly}},
          choices_{.content = shared.resources.contentUnder()},
          reloadsSeen_{shared.resources.reloads()} {}

private:
    MenuRow startRow() override {
        const auto launch = [this] {
            choices_.crew = crew();
            frame->open<InvasionScreen>(services, choices_);
        };
        return action("Launch", launch, "Hold out together against waves of Wreckers and Moths.");
    }

    MenuRows modeRows() override {
        keepUpWithPacks();
        const flight::Rules& rules = choices_.content->flight;
        MenuRows rows;
        for (const flight::SeatIndex seat : allSeats(crew().size())) {
            auto& hull = choices_.hulls[seat];
            if (!hull) hull = rules.loadout.hull;
            rows.push_back(choiceRow(frame,
                                     crew().size() == 1 ? "Hull" : fmt::format("Hull {}", seat + 1),
                                     rules.hulls, game::offeredInDuels(rules.hulls), *hull));
        }
        rows.push_back(action(
            "Best scores",
            [this] { frame->open<BestScores>(services->resources.library(), crew().size()); },
            "The ten best games for each number of seats."));
        return rows;
    }

    void keepUpWithPacks() {
        Resources& resources = services->resources;
        if (std::exchange(reloadsSeen_, resources.reloads()) == resources.reloads()) return;
        const game::SharedContent before =
            std::exchange(choices_.content, resources.contentUnder());
        for (auto& hull : choices_.hulls)
            if (hull) hull = sameRow(*hull, before->flight.hulls, choices_.content->flight.hulls);
    }

    InvasionChoices choices_;
    int reloadsSeen_;
};

} // namespace

void openInvasion(Frame& frame, Services& services) {
    frame.open<InvasionLobby>(services);
}

void startInvasionAtOnce(Frame& frame, Services& services) {
    frame.open<InvasionScreen>(services,
                               InvasionChoices{.crew = seatEveryone(frame, 1),
                                               .content = services.resources.contentUnder()});
}

} // namespace twinwake::ui
