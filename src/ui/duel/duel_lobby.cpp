#include "common/services.hpp"
#include "duel/duel_entry.hpp"
#include "duel/duel_screen.hpp"
#include "duel/hangar.hpp"
#include "play/lobby.hpp"

namespace twinwake::ui {
namespace {

std::string arenaHelp(game::Arena arena) {
    switch (arena) {
    case game::Arena::OpenSpace: return "Nothing to hide behind.";
    case game::Arena::Asteroids: return "Rocks stop beams, until they are broken.";
    case game::Arena::Station:
        return "A turning station to fight around. It stops beams, and ships.";
    case game::Arena::Sun: return "So close to the sun that lasers cool at half their usual rate.";
    }
    return {};
}

std::string teamsLabel(const DuelChoices& choices) {
    if (choices.teams == Teams::None) return "Free-for-all";
    std::array<std::string, 2> sides;
    for (const flight::SeatIndex seat : allSeats(choices.crew.size())) {
        std::string& side = sides[choices.teamOf(seat)];
        side += fmt::format("{}{}", side.empty() ? "" : "+", seat + 1);
    }
    return sides[0] + " against " + sides[1];
}

class DuelLobby final : public Lobby {
public:
    DuelLobby(Frame& host, Services& shared)
        : Lobby{host,
                shared,
                {.title = "DUEL",
                 .fewestSeats = 2,
                 .pilots = everyPilot(),
                 .usualPilot = flight::PilotKind::Rookie,
                 .former = shared.preferences.duel->crew}},
          choices_{shared.preferences.duel} {}

private:
    MenuRow startRow() override {
        const auto goOn = [this] {
            choices_->rules = services->resources.rules(choices_->ruleSet);
            frame->open<Hangar>(services, choices_);
        };
        return action("Choose ships", goOn,
                      "Check your keys on the right, then pick ships and weapons.");
    }

    MenuRows modeRows() override {
        DuelChoices& choices = *choices_;
        if (choices.crew != crew()) {
            choices.crew = crew();
            choices.matchesWon = {};
        }
        if (std::ranges::count(choices.teamsOnOffer(), choices.teams) == 0)
            choices.teams = Teams::None;

        MenuRows rows{
            option(
                "Rules", choices.ruleSet,
                choices.ruleSet == storage::RuleSet::Modern
                    ? "Quick turns, lasers that fade with range, balanced ships and a closing "
                      "boundary."
                    : "The figures of 1984: slow turns, endless range and a back-to-back start."),
            option("Rounds",
                   choices.bestOf == 1 ? "One" : fmt::format("Best of {}", choices.bestOf),
                   choices.bestOf, game::matchLengths, "How long a match is."),
            option("Arena", choices.arena, arenaHelp(choices.arena))};
        if (crew().size() > 2)
            rows.push_back(option("Teams", teamsLabel(choices), choices.teams,
                                  choices.teamsOnOffer(), "Team-mates win together."));
        if (choices.teams != Teams::None)
            rows.push_back(toggle("Friendly fire", choices.friendlyFire,
                                  "Whether team-mates can hurt each other."));
        if (const std::size_t people = peopleIn(crew()).size();
            people > 0 && people < crew().size()) {
            const char* shown = people == 1 ? "Only mine" : "People only";
            rows.push_back(option(
                "Views", choices.showComputers ? "Every seat" : shown, choices.showComputers,
                std::array{false, true},
                "Whether computer pilots get a share of the screen, or people have all of it."));
        }
        return rows;
    }

    std::shared_ptr<DuelChoices> choices_;
};

} // namespace

void openDuel(Frame& frame, Services& services) {
    if (!services.preferences.duel) {
        storage::DuelOptions lastTime;
        frame.attempt([&] { lastTime = storage::loadDuelOptions(services.resources.data); });
        services.preferences.duel = std::make_shared<DuelChoices>(DuelChoices{lastTime});
    }
    frame.open<DuelLobby>(services);
}

void startDuelAtOnce(Frame& frame, Services& services) {
    const DuelChoices usual{{.crew = seatEveryone(frame, 2, flight::PilotKind::Rookie)},
                            services.resources.rules(storage::RuleSet::Modern)};
    frame.open<DuelScreen>(services, std::make_shared<DuelChoices>(usual));
}

} // namespace twinwake::ui
