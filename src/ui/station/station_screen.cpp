#include "station/station_screen.hpp"

#include "career/career_flight.hpp"
#include "station/briefing_screen.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/storage/saves.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {

StationScreen::StationScreen(Frame& host, Services& shared, game::Commander commander)
    : TabbedScreen{host, shared, career_, Tab::Status},
      rules_{shared.resources.rules(storage::RuleSet::Classic)} {
    begin(std::move(commander));
    save();
}

void StationScreen::begin(game::Commander commander) {
    career_ = game::beginCareer(std::move(commander), services->nextSeed(), rules_);
    reopen(Tab::Status);
}

bool StationScreen::save() {
    if (saved_ == career_.commander) return true;
    if (!frame->attempt(
            [this] { storage::saveCommander(services->resources.data, career_.commander); }))
        return false;
    saved_ = career_.commander;
    return true;
}

void StationScreen::onTop() {
    if (!atLaunch_) return;
    game::Commander before = *std::exchange(atLaunch_, std::nullopt);
    if (!state.docked()) {
        begin(std::move(before));
        state.outcome = {
            fmt::format("Back at {}, as you were before that launch.", state.here().name)};
        return;
    }
    reopen(Tab::Status);
    const bool rescued = before.escapePod && !career_.commander.escapePod;
    const game::Rank rank = game::rankOf(career_.commander.kills);
    const std::string promotion = rank > game::rankOf(before.kills)
                                      ? fmt::format(" You are now rated {}.", nameOf(rank))
                                      : "";
    if (save())
        state.outcome = {
            rescued ? "Rescued. Your insurer has replaced the ship, but not the cargo or the pod."
                    : fmt::format("Welcome to {}.{} Your game is saved.", state.here().name,
                                  promotion)};
    if (const auto briefing = std::exchange(career_.briefing, std::nullopt))
        frame->open<BriefingScreen>(services->resources.ships,
                                    messageOf(*briefing, career_.commander));
}

void StationScreen::onClose() {
    if (state.docked()) save();
}

void StationScreen::launch() {
    save();
    const game::Commander before = career_.commander;
    if (const game::WhyNotFly refusal = game::launch(career_, rules_))
        return state.refuse(game::sentenceFor(*refusal));
    atLaunch_ = before;
    frame->screens.open(makeCareerFlight(frame, services, career_));
}

void StationScreen::saveAndQuit() {
    const auto quit = [this] { frame->screens.backToTitle(); };
    if (save()) return quit();
    frame->open<MenuDialogue>("Not saved",
                              "The save could not be written. Your earlier saves are untouched.",
                              MenuRows{action("Stay", {}), action("Quit without saving", quit)});
}

void StationScreen::goBack() {
    frame->open<MenuDialogue>(
        "Leave the game?", fmt::format("You will carry on from {} next time.", state.here().name),
        MenuRows{action("Save and quit", [this] { saveAndQuit(); }), action("Stay", {})});
}

std::unique_ptr<Panel> StationScreen::makePanel(Tab tab) {
    if (tab != Tab::Launch) return TabbedScreen::makePanel(tab);
    const auto saveNow = [this] {
        if (save()) state.confirm("Saved.");
    };
    return makeLaunchPanel(
        state, {action(
                    "Launch", [this] { launch(); }, "The game is saved as you leave."),
                action("Save", saveNow, "The game also saves itself at every docking."),
                action(
                    "Save and quit", [this] { saveAndQuit(); }, "Back to the title screen.")});
}

} // namespace twinwake::ui
