#include "invasion/invasion_screen.hpp"

#include "common/services.hpp"
#include "invasion/invasion_view.hpp"
#include "invasion/score_screens.hpp"
#include "play/onlookers.hpp"
#include "play/pause_menu.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

using game::InvasionPhase;

constexpr Ticks lossShownFor = seconds(4);
constexpr std::size_t longestTableName = 20;

game::InvasionSetup setupOf(const InvasionChoices& choices, std::uint64_t seed) {
    game::InvasionSetup setup = game::defaultInvasion(seed, choices.crew.size());
    for (game::Entrant& entrant : setup.entrants)
        entrant.loadout = choices.loadouts[entrant.number];
    return setup;
}

} // namespace

Card invasionCard() {
    static const std::vector<CardLine> lines = [] {
        std::vector<CardLine> all{combatCard().begin(), combatCard().end()};
        all.push_back({"Energy bomb", input::Action::Flare});
        return all;
    }();
    return lines;
}

InvasionScreen::InvasionScreen(Frame& host, Services& shared, InvasionChoices choices)
    : PlayScreen{host, shared}, choices_{std::move(choices)}, names_{namesIn(choices_.crew)},
      invasion_{start(setupOf(choices_, shared.nextSeed()), choices_.rules)},
      pilots_{choices_.crew, invasion_.setup.seed},
      view_{host, shared.resources.ships, viewersOf(choices_.crew, false)} {
    if (choices_.tableName.empty())
        choices_.tableName = peopleIn(choices_.crew).size() == 1 ? "Commander" : "The squadron";
    recorder_.begin(invasion_.setup, choices_.rules, names_);
    frame->sound.play(audio::Cue::Launch);
}

void InvasionScreen::soundPhase(InvasionPhase before) {
    if (invasion_.phase == before) return;
    switch (invasion_.phase) {
    case InvasionPhase::Countdown: return frame->sound.play(audio::Cue::Launch);
    case InvasionPhase::Fight: return frame->sound.play(audio::Cue::Go);
    case InvasionPhase::Cleared: return frame->sound.play(audio::Cue::Win);
    case InvasionPhase::Refit: return frame->sound.play(audio::Cue::Docked);
    case InvasionPhase::Lost: return frame->sound.play(audio::Cue::Lose);
    }
}

void InvasionScreen::openRefit() {
    const auto pause = [this] {
        frame->open<PauseMenu>(
            services, [this] { return pauseRows(); }, card());
    };
    frame->open<RefitScreen>(services->resources.ships, invasion_, choices_.crew, choices_.rules,
                             pause, [this](const Picks& picks) { picks_ = picks; });
}

void InvasionScreen::tick(const flight::SeatControls& people) {
    const InvasionPhase phase = invasion_.phase;
    if (retired_ || (finished(invasion_) && invasion_.inPhase() >= lossShownFor)) return finish();
    if (phase == InvasionPhase::Refit && !picks_ && !peopleIn(choices_.crew).empty())
        return openRefit();

    flight::SeatControls controls = pilots_.fill(people, invasion_, choices_.rules.flight);
    if (const std::optional<Picks> picks = std::exchange(picks_, std::nullopt)) {
        for (const flight::SeatIndex seat : peopleIn(choices_.crew))
            controls[seat].buttons.set(game::offerButtons[(*picks)[seat].value_or(0)]);
    }
    events_.clear();
    step(invasion_, controls, choices_.rules, events_);
    recorder_.add(controls, invasion_);
    if (phase == InvasionPhase::Refit) view_.effects.reset();
    view_.observe(invasion_.world, events_, choices_.rules.flight);
    tips_.offer(frame, view_, invasion_.world, choices_.rules.flight);
    soundPhase(phase);
}

float InvasionScreen::pace() const {
    const bool fighting = invasion_.phase == InvasionPhase::Fight;
    return fighting ? onlookersPace(frame, choices_.crew, invasion_.world) : 1;
}

bool InvasionScreen::earnsAPlace() {
    return !peopleIn(choices_.crew).empty() &&
           placeIn(loadScores(frame->notices, services->resources.data, names_.size()),
                   invasion_.score);
}

std::optional<std::size_t> InvasionScreen::storeScore() {
    std::optional<std::size_t> place;
    if (std::exchange(scoreStored_, true) || !earnsAPlace()) return place;
    const bool helped = peopleIn(choices_.crew).size() < choices_.crew.size();
    frame->attempt([&] {
        place = storage::enterScore(
            services->resources.data, scoreTableFor(names_.size()),
            {choices_.tableName + (helped ? " + computer" : ""), invasion_.score, invasion_.wave});
    });
    return place;
}

void InvasionScreen::finish() {
    recorder_.keep();
    if (!std::exchange(askedName_, true) && earnsAPlace()) {
        const auto judge = [this](const std::string& /*name*/) {
            return Question::Verdict{.remark =
                                         fmt::format("{} points. Who flew?", invasion_.score)};
        };
        return frame->open<TextEntry>(
            Question{.title = "A PLACE IN THE TABLE",
                     .suggestion = choices_.tableName,
                     .longest = longestTableName,
                     .judge = judge,
                     .answer = [this](const std::string& given) { choices_.tableName = given; }});
    }
    const std::optional<std::size_t> place = storeScore();
    frame->replace<InvasionResult>(*this, services, choices_, invasion_, place);
}

void InvasionScreen::onClose() {
    recorder_.keep();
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
    const Viewports viewports =
        drawInvasion(canvas, view_, invasion_, {choices_.rules, names_, blend()});
    if (!isOnTop()) return;
    for (std::size_t view = 0; view < viewports.size(); ++view) {
        const flight::SeatIndex seat = view_.viewers[view];
        announceWave(canvas, viewports[view], invasion_, choices_.rules, seat);
        if (invasion_.phase == InvasionPhase::Countdown && invasion_.wave == 1)
            drawKeyReminder(canvas, frame, viewports[view], seat);
        if (invasion_.phase == InvasionPhase::Fight)
            drawOnlookerHint(canvas, frame, viewports[view], choices_.crew, invasion_.world, seat);
    }
}

} // namespace twinwake::ui
