#include "invasion/invasion_screen.hpp"

#include "frame/context.hpp"
#include "invasion/invasion_view.hpp"
#include "invasion/score_screens.hpp"
#include "play/onlookers.hpp"
#include "play/pause_menu.hpp"
#include "widgets/text_entry.hpp"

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
        all.push_back({"Energy bomb", input::Action::EnergyBomb});
        return all;
    }();
    return lines;
}

InvasionScreen::InvasionScreen(Context& shared, InvasionChoices choices)
    : PlayScreen{shared}, choices_{std::move(choices)}, names_{namesIn(choices_.crew)},
      invasion_{start(setupOf(choices_, shared.nextSeed()), choices_.rules)},
      pilots_{choices_.crew, invasion_.setup.seed},
      stage_{shared, viewersOf(choices_.crew, false)} {
    if (choices_.tableName.empty())
        choices_.tableName = peopleIn(choices_.crew).size() == 1 ? "Commander" : "The squadron";
    recorder_.begin(invasion_.setup, choices_.rules, names_);
    context.sound.play(audio::Cue::Launch);
}

void InvasionScreen::soundPhase(InvasionPhase before) {
    if (invasion_.phase == before) return;
    switch (invasion_.phase) {
    case InvasionPhase::Countdown: return context.sound.play(audio::Cue::Launch);
    case InvasionPhase::Fight: return context.sound.play(audio::Cue::Go);
    case InvasionPhase::Cleared: return context.sound.play(audio::Cue::Win);
    case InvasionPhase::Refit: return context.sound.play(audio::Cue::Docked);
    case InvasionPhase::Lost: return context.sound.play(audio::Cue::Lose);
    }
}

void InvasionScreen::openRefit() {
    const auto pause = [this] { context.open<PauseMenu>([this] { return pauseRows(); }, card()); };
    context.open<RefitScreen>(invasion_, choices_.crew, choices_.rules, pause,
                              [this](const Picks& picks) { picks_ = picks; });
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
    if (phase == InvasionPhase::Refit) stage_.show.reset();
    stage_.observe(invasion_.world, events_, choices_.rules.flight);
    tips_.offer(context, stage_, invasion_.world, choices_.rules.flight);
    soundPhase(phase);
}

float InvasionScreen::pace() const {
    const bool fighting = invasion_.phase == InvasionPhase::Fight;
    return fighting ? onlookersPace(context, choices_.crew, invasion_.world) : 1;
}

bool InvasionScreen::earnsAPlace() {
    return !peopleIn(choices_.crew).empty() &&
           placeIn(loadScores(context, names_.size()), invasion_.score);
}

std::optional<std::size_t> InvasionScreen::storeScore() {
    std::optional<std::size_t> place;
    if (std::exchange(scoreStored_, true) || !earnsAPlace()) return place;
    const bool helped = peopleIn(choices_.crew).size() < choices_.crew.size();
    context.attempt([&] {
        place = storage::enterScore(
            context.data, scoreTableFor(names_.size()),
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
        return context.open<TextEntry>(
            Question{.title = "A PLACE IN THE TABLE",
                     .suggestion = choices_.tableName,
                     .longest = longestTableName,
                     .judge = judge,
                     .answer = [this](const std::string& given) { choices_.tableName = given; }});
    }
    const std::optional<std::size_t> place = storeScore();
    context.replace<InvasionResult>(*this, choices_, invasion_, place);
}

void InvasionScreen::onClose() {
    recorder_.keep();
    storeScore();
}

Rows InvasionScreen::pauseRows() {
    const auto retire = [this] {
        retired_ = true;
        context.screens.closeAbove(*this);
        finish();
    };
    return {action("Retire", retire, "End the game here. The score so far counts."),
            action("Quit to the title", [this] { context.screens.backToTitle(); })};
}

void InvasionScreen::draw(const Canvas& canvas) {
    const Viewports viewports =
        drawInvasion(canvas, stage_, invasion_, {choices_.rules, names_, blend()});
    if (&context.screens.top() != this) return;
    for (std::size_t view = 0; view < viewports.size(); ++view) {
        const flight::SeatIndex seat = stage_.viewers[view];
        announceWave(canvas, viewports[view], invasion_, choices_.rules, seat);
        if (invasion_.phase == InvasionPhase::Countdown && invasion_.wave == 1)
            drawKeyReminder(canvas, context, viewports[view], seat);
        if (invasion_.phase == InvasionPhase::Fight)
            drawOnlookerHint(canvas, context, viewports[view], choices_.crew, invasion_.world,
                             seat);
    }
}

} // namespace twinwake::ui
