#include "duel/duel_screen.hpp"

#include "common/services.hpp"
#include "duel/result_screen.hpp"
#include "play/onlookers.hpp"
#include "replays/kill_replay.hpp"
#include "replays/replay_screen.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr Ticks resultShownFor = beats(45);
constexpr Ticks skippableAfter = seconds(1);
constexpr Ticks fightShownFor = seconds(3) / 4;

std::string_view howItEnded(game::Ending ending) {
    switch (ending) {
    case game::Ending::Laser: return "Ended by laser fire";
    case game::Ending::Missile: return "Ended by a missile";
    case game::Ending::Collision: return "Ended by a collision";
    case game::Ending::Boundary: return "Ended by the boundary";
    case game::Ending::Hits: return "Ended on hits";
    case game::Ending::Time: return "Out of time";
    }
    return {};
}

} // namespace

DuelScreen::DuelScreen(Frame& host, Services& shared, std::shared_ptr<DuelChoices> choices)
    : PlayScreen{host, shared}, choices_{std::move(choices)}, names_{namesIn(choices_->crew)},
      match_{.bestOf = choices_->bestOf},
      view_{host, shared.resources.ships, viewersOf(choices_->crew, choices_->showComputers)} {
    startRound();
}

void DuelScreen::startRound() {
    const std::uint64_t seed = services->nextSeed();
    duel_ = start(choices_->setup(seed), choices_->rules);
    pilots_ = {choices_->crew, seed};
    recorder_.begin(duel_.setup, choices_->rules, names_);
    view_.effects.reset();
    frame->sound.play(audio::Cue::Launch);
}

void DuelScreen::restart() {
    frame->replace<DuelScreen>(*this, services, choices_);
}

void DuelScreen::soundCountdown() {
    if (duel_.countdown == oneTick)
        frame->sound.play(audio::Cue::Go);
    else if (duel_.countdown > Ticks{} && duel_.countdown % seconds(1) == Ticks{})
        frame->sound.play(audio::Cue::Countdown);
}

void DuelScreen::scoreRound() {
    record(match_, duel_);
    guard_ = {};
    const bool anyViewerWon =
        std::ranges::any_of(view_.viewers, [this](SeatIndex seat) { return won(duel_, seat); });
    frame->sound.play(anyViewerWon ? audio::Cue::Win : audio::Cue::Lose);
    if (!isOver(match_)) return;
    for (const SeatIndex seat : allSeats(names_.size()))
        if (leadingTeam(match_) == choices_->teamOf(seat)) ++choices_->matchesWon[seat];
}

void DuelScreen::replayKill() {
    if (duel_.outcome->ending == game::Ending::Time) return leaveRound();
    recorder_.keep();
    frame->open<KillReplay>(services, recorder_.recording(), [this] { leaveRound(); });
}

void DuelScreen::leaveRound() {
    recorder_.keep();
    if (isOver(match_))
        frame->open<ResultScreen>(
            *choices_, match_, [this] { restart(); },
            [this] {
                frame->open<ReplayScreen>(services, storage::Playback{recorder_.recording()});
            },
            [this] { frame->screens.close(*this); });
    else
        startRound();
}

void DuelScreen::tick(const flight::SeatControls& people) {
    const game::Rules& rules = choices_->rules;
    const bool decided = duel_.outcome.has_value();
    const flight::SeatControls controls = pilots_.fill(people, duel_.world, rules.flight);
    soundCountdown();
    events_.clear();
    step(duel_, controls, rules, events_);
    recorder_.add(controls, duel_);
    view_.observe(duel_.world, events_, rules.flight);
    tips_.offer(frame, view_, duel_.world, rules.flight);
    if (duel_.outcome && !decided) scoreRound();
    if (sinceOutcome() >= resultShownFor) replayKill();
}

void DuelScreen::beforeTicks(float elapsedSeconds) {
    if (!duel_.outcome) return;
    guard_.sift(frame->menuEvents, elapsedSeconds);
    if (sinceOutcome() >= skippableAfter && frame->pressed(input::MenuAction::Accept)) leaveRound();
}

float DuelScreen::pace() const {
    return duel_.outcome ? 1 : onlookersPace(frame, choices_->crew, duel_.world);
}

Ticks DuelScreen::sinceOutcome() const {
    return duel_.outcome ? duel_.world.tick - duel_.outcome->tick : Ticks{};
}

MenuRows DuelScreen::pauseRows() {
    return {action("Restart the match", [this] { restart(); }),
            action(
                "Leave the match", [this] { frame->screens.close(*this); }, "It will not count."),
            action("Quit to the title", [this] { frame->screens.backToTitle(); })};
}

Label DuelScreen::roundTitle() const {
    if (match_.bestOf == 1) return Label{"One round decides it"};
    const bool matchPoint = std::ranges::max(match_.roundsWon) == match_.roundsToWin() - 1;
    if (matchPoint) return Label{"Round {} · match point", match_.roundsPlayed + 1};
    return Label{"Round {} · first to {}", match_.roundsPlayed + 1, match_.roundsToWin()};
}

Label DuelScreen::scoreOf(SeatIndex seat) const {
    const int target = duel_.setup.entrants[seat].hitsToWin;
    const Label hits =
        target > 0 ? Label{"Hits {}/{}", duel_.world.seats[seat].tally.hits, target} : Label{};
    if (match_.bestOf == 1) return hits;
    int bestRival = 0;
    for (const SeatIndex other : allSeats(names_.size()))
        if (choices_->teamOf(other) != choices_->teamOf(seat))
            bestRival = std::max(bestRival, match_.roundsWon[other]);
    return Label{"{}{}Score {} – {}", std::string_view{hits}, hits.empty() ? "" : "   ",
                 match_.roundsWon[seat], bestRival};
}

void DuelScreen::drawAnnouncement(const Canvas& canvas, const Rect& viewport,
                                  SeatIndex seat) const {
    const render::Palette& palette = canvas.palette();
    if (duel_.outcome) {
        const bool skippable = sinceOutcome() >= skippableAfter;
        const Label detail{
            "{}{}", howItEnded(duel_.outcome->ending),
            skippable ? "  ·  " + frame->input.label(input::MenuAction::Accept) + " to go on" : ""};
        if (!duel_.outcome->winningTeam)
            return drawBanner(canvas, viewport, "DRAW", detail, palette.frame);
        if (won(duel_, seat))
            return drawBanner(canvas, viewport,
                              isOver(match_) && leadingTeam(match_) == choices_->teamOf(seat)
                                  ? "WINNER!"
                                  : "ROUND WON",
                              detail, palette.good);
        return drawBanner(canvas, viewport, isOver(match_) ? "GAME OVER" : "ROUND LOST", detail,
                          palette.danger);
    }
    if (duel_.countdown > Ticks{}) {
        const Label count{"{}", (duel_.countdown - oneTick) / seconds(1) + 1};
        drawBanner(canvas, viewport, count, roundTitle(), palette.frame);
        drawKeyReminder(canvas, frame, viewport, seat);
    } else if (duel_.world.tick < choices_->rules.duel.countdown + fightShownFor) {
        drawBanner(canvas, viewport, "FIGHT", {}, palette.frame);
    } else {
        drawOnlookerHint(canvas, frame, viewport, choices_->crew, duel_.world, seat);
    }
}

void DuelScreen::draw(const Canvas& canvas) const {
    const render::Scene scene = view_.scene(duel_.world, choices_->rules.flight,
                                            render::duelSky(duel_.setup.arena), blend());
    Label name;
    Label score;
    const Viewports viewports = view_.draw(canvas, scene, [&](SeatIndex seat) {
        score = scoreOf(seat);
        name = Label{"{}{}", choices_->teamTag(seat), names_[seat]};
        return render::Cockpit{.name = name, .score = score};
    });
    if (!isOnTop()) return;
    for (std::size_t view = 0; view < viewports.size(); ++view)
        drawAnnouncement(canvas, viewports[view], view_.viewers[view]);
}

} // namespace twinwake::ui
