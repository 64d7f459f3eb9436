#include "invasion/invasion_screen.hpp"

#include "common/services.hpp"
#include "invasion/dawn_screen.hpp"
#include "invasion/invasion_view.hpp"
#include "invasion/score_screens.hpp"
#include "play/onlookers.hpp"
#include "play/pause_menu.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

using game::InvasionPhase;

constexpr Ticks lossShownFor = seconds(4);
constexpr Ticks dawnShownFor = seconds(4);
constexpr std::size_t longestTableName = 20;

std::shared_ptr<LiveGame> startInvasion(Frame& frame, Services& services,
                                        const InvasionChoices& choices) {
    game::InvasionSetup setup =
        game::defaultInvasion(*choices.content, services.nextSeed(), choices.crew.size());
    setup.lamp = choices.lamp;
    for (game::Entrant& entrant : setup.entrants)
        entrant.loadout.hull = choices.hulls[entrant.number].value_or(entrant.loadout.hull);
    return startLiveGame(frame, services.resources, choices.content, setup, choices.crew,
                         viewersOf(choices.crew, false));
}

std::string usualTableName(const Frame& frame, const Crew& crew) {
    const Seats people = peopleIn(crew);
    if (people.size() != 1) return "The flotilla";
    const std::string& profile = frame.seatNames[people[0]];
    return profile.empty() ? "Skipper" : profile;
}

} // namespace

Card invasionCard() {
    static const std::vector<CardLine> lines = [] {
        std::vector<CardLine> all{combatCard().begin(), combatCard().end()};
        all.push_back({.meaning = "Flare", .action = input::Action::Flare});
        return all;
    }();
    return lines;
}

InvasionScreen::InvasionScreen(Frame& host, Services& shared, const InvasionChoices& choices)
    : InvasionScreen{host, shared, choices, startInvasion(host, shared, choices)} {}

InvasionScreen::InvasionScreen(Frame& host, Services& shared, InvasionChoices choices,
                               std::shared_ptr<LiveGame> game)
    : PlayScreen{host, shared, std::move(game)}, choices_{std::move(choices)},
      names_{namesIn(host, choices_.crew)} {
    if (choices_.tableName.empty()) choices_.tableName = usualTableName(host, choices_.crew);
    frame->sound.play(audio::Cue::Launch);
}

InvasionPhase InvasionScreen::certainPhase() const {
    return live().runner().state<game::Invasion>().phase;
}

void InvasionScreen::soundPhase() {
    if (std::exchange(sounded_, certainPhase()) == certainPhase()) return;
    switch (sounded_) {
    case InvasionPhase::Countdown: return frame->sound.play(audio::Cue::Launch);
    case InvasionPhase::Fight: return frame->sound.play(audio::Cue::Go);
    case InvasionPhase::Dawn:
    case InvasionPhase::Cleared: return frame->sound.play(audio::Cue::Win);
    case InvasionPhase::Refit: return frame->sound.play(audio::Cue::Docked);
    case InvasionPhase::Lost: return frame->sound.play(audio::Cue::Lose);
    case InvasionPhase::Home: return;
    }
}

void InvasionScreen::refit(flight::SeatControls& people) {
    Seats choosing = peopleHere(frame, choices_.crew);
    choosing.removeIf(
        [this](flight::SeatIndex seat) { return invasion().defenders[seat].offers.empty(); });
    if (!choosing.empty() && !picks_)
        return frame->open<RefitScreen>(
            live(), choices_.crew, [this] { pause(); },
            [this](const Picks& picks) { picks_ = picks; });
    for (const flight::SeatIndex seat : choosing)
        people[seat].buttons.set(game::offerButtons[(*picks_)[seat].value_or(0)]);
}

void InvasionScreen::askAtDawn(flight::SeatControls& people) {
    const Seats asked = peopleIn(choices_.crew);
    // Online there would be no time to ask, so the host has chosen beforehand.
    if (asked.empty() || live().session() != nullptr || invasion().inPhase() < dawnShownFor) return;
    if (const std::optional<flight::Button> answer = std::exchange(answer_, std::nullopt))
        people[asked[0]].buttons.set(*answer);
    else
        frame->open<DawnScreen>(invasion(), [this](flight::Button given) { answer_ = given; });
}

void InvasionScreen::beforeTick(flight::SeatControls& people) {
    const InvasionPhase certain = certainPhase();
    const bool lossShown = certain == InvasionPhase::Lost && invasion().inPhase() >= lossShownFor;
    if (retired_ || lossShown || certain == InvasionPhase::Home) return finish();
    if (certain == InvasionPhase::Dawn) return askAtDawn(people);
    noticeRefitsEnd();
    refitting_ = invasion().phase == InvasionPhase::Refit;
    if (refitting_) return refit(people);
    picks_.reset();
}

flight::SeatControls InvasionScreen::controlsWhileCovered() const {
    flight::SeatControls people{};
    if (invasion().phase == InvasionPhase::Refit && invasion().inPhase() >= longestRefitOnline)
        for (const flight::SeatIndex seat : peopleHere(frame, choices_.crew))
            answerFor(invasion(), seat, people[seat]);
    return people;
}

void InvasionScreen::noticeRefitsEnd() {
    if (invasion().phase != InvasionPhase::Refit && std::exchange(refitting_, false))
        live().view.restart(live().game());
}

void InvasionScreen::afterTick() {
    tips_.offer(live().view, invasion().world);
    noticeRefitsEnd();
    soundPhase();
}

float InvasionScreen::pace() const {
    const bool fighting = invasion().phase == InvasionPhase::Fight && !choices_.lamp;
    return fighting ? onlookersPace(frame, choices_.crew, invasion().world) : 1;
}

bool InvasionScreen::earnsAPlace() {
    return !peopleIn(choices_.crew).empty() &&
           placeIn(loadScores(frame->notices, services->resources.library(), names_.size(),
                              choices_.lamp.has_value()),
                   invasion().score);
}

std::optional<std::size_t> InvasionScreen::storeScore() {
    std::optional<std::size_t> place;
    // Someone who leaves a game online may yet return to it.
    const bool goesOn = live().session() != nullptr && !live().runner().finished();
    if (std::exchange(scoreStored_, true) || goesOn || !earnsAPlace()) return place;
    const bool helped = peopleIn(choices_.crew).size() < choices_.crew.size();
    frame->attempt([&] {
        place = storage::enterScore(services->resources.library(),
                                    scoreTableFor(names_.size(), choices_.lamp.has_value()),
                                    {choices_.tableName + (helped ? " + computer" : ""),
                                     invasion().score, invasion().wave});
    });
    return place;
}

void InvasionScreen::finish() {
    live().keep();
    if (!std::exchange(askedName_, true) && earnsAPlace()) {
        const auto judge = [this](const std::string& /*name*/) {
            return Question::Verdict{.remark =
                                         fmt::format("{} points. Who flew?", invasion().score)};
        };
        return frame->open<TextEntry>(
            Question{.title = "A place in the table",
                     .suggestion = choices_.tableName,
                     .longest = longestTableName,
                     .judge = judge,
                     .answer = [this](const std::string& given) { choices_.tableName = given; }});
    }
    const std::optional<std::size_t> place = storeScore();
    frame->replace<InvasionResult>(*this, services, choices_, invasion(), place);
}

void InvasionScreen::onClose() {
    live().keep();
    storeScore();
}

MenuRows InvasionScreen::pauseRows() {
    const auto retire = [this] {
        retired_ = true;
        frame->screens.closeAbove(*this);
        finish();
    };
    return {action("Retire", retire, "End the game here. The score so far counts."),
            action("Quit to the title", [this] { frame->screens.backToTitle(); })};
}

void InvasionScreen::draw(const Canvas& canvas) const {
    const GameView& views = live().view;
    const Viewports& viewports = views.viewports();
    drawInvasion(canvas, views, invasion(), {names_, blend()});
    if (!isOnTop()) return;
    for (std::size_t view = 0; view < viewports.size(); ++view) {
        const flight::SeatIndex seat = views.viewers[view];
        announceWave(canvas, viewports[view], invasion(), views.content(), seat);
        if (invasion().phase == InvasionPhase::Countdown && invasion().wave == 1)
            drawKeyReminder(canvas, frame, viewports[view], seat, live().content().flight);
        if (refitting_ && live().session() != nullptr)
            drawBanner(canvas, viewports[view], "REFIT", "Waiting for the others to choose",
                       canvas.palette().frame);
        if (invasion().phase == InvasionPhase::Fight && !choices_.lamp)
            drawOnlookerHint(canvas, frame, viewports[view], choices_.crew, invasion().world, seat);
    }
}

} // namespace twinwake::ui
