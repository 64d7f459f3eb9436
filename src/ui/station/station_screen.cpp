#include "station/station_screen.hpp"

#include "career/career_flight.hpp"
#include "station/briefing_screen.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/storage/saves.hpp"
#include "widgets/menu_dialogue.hpp"

namespace twinwake::ui {

StationScreen::StationScreen(Context& shared, game::Commander commander)
    : TabbedScreen{shared, career_, Tab::Status}, rules_{shared.rules(storage::RuleSet::Classic)} {
    begin(std::move(commander));
    save();
}

void StationScreen::begin(game::Commander commander) {
    career_ = game::beginCareer(std::move(commander), context.nextSeed(), rules_);
    reopen(Tab::Status);
}

bool StationScreen::save() {
    if (saved_ == career_.commander) return true;
    if (!context.attempt([this] { storage::saveCommander(context.data, career_.commander); }))
        return false;
    saved_ = career_.commander;
    return true;
}

void StationScreen::onTop() {
    if (!atLaunch_) return;
    game::Commander before = *std::exchange(atLaunch_, std::nullopt);
    if (!desk.docked()) {
        begin(std::move(before));
        desk.outcome = {
            fmt::format("Back at {}, as you were before that launch.", desk.here().name)};
        return;
    }
    reopen(Tab::Status);
    const bool rescued = before.escapePod && !career_.commander.escapePod;
    const game::Rank rank = game::rankOf(career_.commander.kills);
    const std::string promotion = rank > game::rankOf(before.kills)
                                      ? fmt::format(" You are now rated {}.", nameOf(rank))
                                      : "";
    if (save())
        desk.outcome = {
            rescued
                ? "Rescued. Your insurer has replaced the ship, but not the cargo or the pod."
                : fmt::format("Welcome to {}.{} Your game is saved.", desk.here().name, promotion)};
    if (const auto briefing = std::exchange(career_.briefing, std::nullopt))
        context.open<BriefingScreen>(messageOf(*briefing, career_.commander));
}

void StationScreen::onClose() {
    if (desk.docked()) save();
}

void StationScreen::launch() {
    save();
    const game::Commander before = career_.commander;
    if (const game::WhyNotFly refusal = game::launch(career_, rules_))
        return desk.refuse(game::sentenceFor(*refusal));
    atLaunch_ = before;
    context.screens.open(makeCareerFlight(context, career_));
}

void StationScreen::saveAndQuit() {
    const auto quit = [this] { context.screens.backToTitle(); };
    if (save()) return quit();
    context.open<MenuDialogue>("Not saved",
                               "The save could not be written. Your earlier saves are untouched.",
                               Rows{action("Stay", {}), action("Quit without saving", quit)});
}

void StationScreen::goBack() {
    context.open<MenuDialogue>(
        "Leave the game?", fmt::format("You will carry on from {} next time.", desk.here().name),
        Rows{action("Save and quit", [this] { saveAndQuit(); }), action("Stay", {})});
}

std::unique_ptr<Panel> StationScreen::makePanel(Tab tab) {
    if (tab != Tab::Launch) return TabbedScreen::makePanel(tab);
    const auto saveNow = [this] {
        if (save()) desk.confirm("Saved.");
    };
    return makeLaunchPanel(
        desk, {action(
                   "Launch", [this] { launch(); }, "The game is saved as you leave."),
               action("Save", saveNow, "The game also saves itself at every docking."),
               action(
                   "Save and quit", [this] { saveAndQuit(); }, "Back to the title screen.")});
}

} // namespace twinwake::ui
