#include "common/services.hpp"
#include "duel/duel_entry.hpp"
#include "duel/duel_rows.hpp"
#include "duel/duel_screen.hpp"
#include "duel/mode_picture.hpp"
#include "duel/quay_screen.hpp"
#include "play/handicap_rows.hpp"
#include "play/lobby.hpp"

namespace twinwake::ui {
namespace {

class DuelLobby final : public Lobby {
public:
    DuelLobby(Frame& host, Services& shared)
        : Lobby{host,
                shared,
                {.title = "Duel",
                 .fewestSeats = 2,
                 .pilots = everyPilot(),
                 .usualPilot = flight::PilotKind::Rookie,
                 .former = shared.preferences.duel->crew,
                 .handicaps = true}},
          choices_{shared.preferences.duel} {}

private:
    [[nodiscard]] const flight::Rules& flightRules() const override {
        return choices_->content->flight;
    }

    MenuRow startRow() override {
        const auto goOn = [this] {
            choices_->reload(services->resources);
            choices_->handicaps = services->players.handicaps;
            choices_->autoHandicap = services->players.autoHandicap;
            frame->open<QuayScreen>(services, choices_);
        };
        return action("To the quay", goOn,
                      "Check your keys on the right, then pick boats and weapons.");
    }

    MenuRows modeRows() override {
        DuelChoices& choices = *choices_;
        if (choices.crew != crew()) {
            choices.crew = crew();
            choices.matchesWon = {};
        }
        if (std::ranges::count(game::teamsAmong(crew().size()), choices.teams) == 0)
            choices.teams = Teams::None;

        choices.keepUpWith(services->resources);

        const game::ArenaRules& rules = choices.content->arena;
        MenuRows rows{rulesRow(frame, choices.ruleSets, choices.ruleSet, rules.duel),
                      bestOfRow(choices.bestOf), modeRow(frame, rules, choices.mode),
                      arenaRow(frame, rules, choices.arena)};
        if (crew().size() > 2) rows.push_back(teamsRow(choices.teams, crew().size()));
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
        rows.push_back(autoHandicapRow(services->players));
        return rows;
    }

    bool drawExplanation(const Canvas& canvas, const Rect& area,
                         const MenuRow& row) const override {
        if (row.label != modeLabel) return false;
        drawModeCard(canvas, area, choices_->content->arena.modes[choices_->mode],
                     frame->theme.picture.reduceMotion ? 0 : frame->clockSeconds);
        return true;
    }

    std::shared_ptr<DuelChoices> choices_;
};

} // namespace

void openDuel(Frame& frame, Services& services) {
    if (!services.preferences.duel) {
        const game::SharedContent& content = services.resources.content();
        storage::DuelOptions lastTime = storage::defaultDuelOptions(*content);
        frame.attempt([&] { lastTime = loadDuelOptions(services.resources.library(), *content); });
        services.preferences.duel = std::make_shared<DuelChoices>(lastTime, content);
    }
    frame.open<DuelLobby>(services);
}

void startDuelAtOnce(Frame& frame, Services& services) {
    const game::SharedContent& content = services.resources.content();
    auto usual = std::make_shared<DuelChoices>(storage::defaultDuelOptions(*content), content);
    usual->crew = seatEveryone(frame, 2, flight::PilotKind::Rookie);
    frame.open<DuelScreen>(services, usual);
}

} // namespace twinwake::ui
