#include "station/station_screen.hpp"

#include "career/career_flight.hpp"
#include "station/commanders/roster.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

game::Runner runnerFor(const storage::SavedCareer& career, std::uint64_t seed) {
    return {career.content, game::CareerSetup{career.commander, seed}};
}

std::string_view deductionFrom(const game::Job& job, const game::Commander& commander) {
    if (job.upset > 0) return ", less than was agreed because of the bumps";
    return job.due && *job.due < commander.ticksPlayed ? ", less than was agreed because it is late"
                                                       : "";
}

/// What each sender has to say, now that their job is paid.
void showDebriefs(Frame& frame, const game::Career& career, const game::Content& content,
                  std::size_t first) {
    // The last to be opened is the first to be read.
    for (std::size_t place = career.finishedHere.size(); place-- > first;) {
        const game::Job& job = career.finishedHere[place];
        const game::Mission& mission = missionOf(job, content);
        std::string words = wordsFor(mission.debrief, job, career.commander, content);
        if (job.pay.raw > 0 && mission.debrief.find("{pay}") == std::string::npos)
            words +=
                fmt::format("{}You are paid {}{}.", words.empty() ? "" : "\n",
                            content.chart.textOf(job.pay), deductionFrom(job, career.commander));
        if (job.pay.raw > 0 &&
            std::ranges::count(career.crew, true, &game::CrewMember::present) > 1)
            words += fmt::format("\nEach friend takes {} of it.",
                                 content.chart.textOf(friendsShareOf(job, content)));
        if (job.failed)
            words =
                mission.story ? "It is on the board again, for another try." : "Nothing is paid.";
        frame.open<MenuDialogue>((job.failed ? "Failed: " : "Done: ") + mission.title, words,
                                 MenuRows{action("Carry on", {})});
    }
}

void nameLostJobs(Frame& frame, const game::Commander& commander, const game::Content& content) {
    std::vector<std::string> titles;
    for (const game::Job& job : commander.jobs)
        if (missionOf(job, content).isAboard()) titles.push_back(missionOf(job, content).title);
    if (!titles.empty())
        frame.open<MenuDialogue>("Lost with the boat: " + counted(titles.size(), "job"),
                                 commaList(titles, std::identity{}) + ". Nothing is paid for them.",
                                 MenuRows{action("Carry on", {})});
}

} // namespace

StationScreen::StationScreen(Frame& host, Services& shared, const storage::SavedCareer& career)
    : StationScreen{host, shared, career, storage::SaveSlot{career.commander.name}} {}

StationScreen::StationScreen(Frame& host, Services& shared, const storage::SavedCareer& career,
                             storage::SaveSlot slot)
    : TabbedScreen{host,
                   std::make_shared<LiveGame>(host, shared.resources,
                                              runnerFor(career, shared.nextSeed()),
                                              Seats{game::commandersSeat}),
                   Tab::Papers},
      services{shared}, reloadsSeen_{shared.resources.reloads()}, slot_{std::move(slot)} {
    live->record({career.commander.name});
    reopen(Tab::Papers);
    save();
}

storage::SavedCareer StationScreen::career() const {
    return {live->runner().sharedContent(), state.commander()};
}

bool StationScreen::save(storage::SaveKind kind) {
    lastTried_ = state.commander();
    lastSaved_ = frame->attempt([&] { slot_.save(services->resources.library(), career(), kind); });
    return lastSaved_;
}

void StationScreen::update(float elapsedSeconds) {
    if (displaced()) return takeNewName();
    const int reloads = services->resources.reloads();
    if (std::exchange(reloadsSeen_, reloads) != reloads) takeUpReloadedPacks();
    TabbedScreen::update(elapsedSeconds);
    debrief();
    if (state.docked() && lastTried_ != state.commander()) save(storage::SaveKind::Running);
}

void StationScreen::carryOnAs(const storage::SavedCareer& fresh) {
    const auto crew = state.career().crew;
    live->switchTo(runnerFor(fresh, services->nextSeed()));
    live->record({fresh.commander.name});
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        if (seat != game::commandersSeat && crew[seat].present)
            live->apply<game::Career>(game::Join{seat});
    reopen(state.tab);
}

void StationScreen::takeNewName() {
    storage::SavedCareer renamed = career();
    const std::string formerName = std::exchange(renamed.commander.name, slot_.name());
    carryOnAs(renamed);
    lastTried_ = state.commander();
    tellOfOtherSave(frame, services, formerName, renamed);
}

void StationScreen::takeUpReloadedPacks() {
    frame->attempt([this] {
        carryOnAs(withCurrentPacks(services->resources.library(), career()));
        save(storage::SaveKind::Running);
    });
}

void StationScreen::onTop() {
    if (!std::exchange(away_, false)) return;
    const bool lost = !state.docked();
    const std::string news = lost ? wayHome() : "";
    if (lost && needsTow(state.career(), state.content()))
        nameLostJobs(frame, state.commander(), state.content());
    if (lost) live->apply<game::Career>(game::Restart{});
    debriefed_ = 0;
    reopen(Tab::Papers);
    if (!lost) return welcome();
    save();
    state.outcome = {news};
}

std::string StationScreen::wayHome() const {
    const game::Career& career = state.career();
    if (career.commander.fate == game::Fate::Drowned) return "The bell is rung for you.";
    if (needsTow(career, state.content()))
        return fmt::format(
            "Towed into {} for {}. The boat is mended, but what she carried is gone.",
            state.here().name, state.textOf(towFor(career.commander, state.content())));
    return fmt::format("Back at {}, as you were before that launch.",
                       state.systemName(career.atLaunch.system));
}

void StationScreen::welcome() {
    const game::Content& content = state.content();
    const game::Rank& rank = rankOf(state.commander().kills, content);
    const bool promoted = &rank != &rankOf(state.career().atLaunch.kills, content);
    if (save())
        state.outcome = {fmt::format("Welcome to {}.{} Your game is saved.", state.here().name,
                                     promoted ? " Your ticket now says " + rank.title + "." : "")};
    debrief();
}

void StationScreen::debrief() {
    const std::size_t finished = state.career().finishedHere.size();
    showDebriefs(frame, state.career(), state.content(), std::exchange(debriefed_, finished));
}

void StationScreen::onClose() {
    frame->input.seating().clear();
    // Quitting is no way out of a loss.
    if (state.career().loss && !state.content().career.figures.loss.rewinds)
        live->apply<game::Career>(game::Restart{});
    if (state.docked() && (!lastSaved_ || lastTried_ != state.commander())) save();
    if (displaced())
        frame->notices.warn(
            fmt::format("Another program has saved {}, so this game is saved as {}.",
                        state.commander().name, slot_.name()));
    live->keep();
}

void StationScreen::launch() {
    save();
    if (displaced() || !state.order(game::Launch{}, {}, audio::Cue::MenuAccept)) return;
    away_ = true;
    frame->screens.open(makeCareerFlight(frame, services, live));
}

void StationScreen::saveAndQuit() {
    const auto quit = [this] { frame->screens.backToTitle(); };
    const bool saved = save();
    if (displaced()) return;
    if (saved) return quit();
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
        state,
        {action(
             "Launch", [this] { launch(); }, "The game is saved as you leave."),
         action("Save", saveNow, "The game also saves itself at every docking and every deal."),
         action(
             "Save and quit", [this] { saveAndQuit(); }, "Back to the title screen.")});
}

} // namespace twinwake::ui
