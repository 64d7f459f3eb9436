#include "duel/duel_screen.hpp"

#include "common/services.hpp"
#include "duel/duel_view.hpp"
#include "duel/result_screen.hpp"
#include "duel/scoreboard.hpp"
#include "play/handicap_rows.hpp"
#include "play/onlookers.hpp"
#include "replays/kill_replay.hpp"
#include "replays/replay_screen.hpp"
#include "twinwake/game/handicap.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr Ticks resultShownFor = beats(45);
constexpr Ticks skippableAfter = seconds(1);
constexpr Ticks fightShownFor = seconds(3) / 4;

std::string_view howItEnded(game::Ending ending) {
    switch (ending) {
    case game::Ending::Gunfire: return "Ended by gunfire";
    case game::Ending::Missile: return "Ended by a missile";
    case game::Ending::Burn: return "Ended by a burn";
    case game::Ending::Collision: return "Ended by a collision";
    case game::Ending::Boundary: return "Ended by the boundary";
    case game::Ending::Hits: return "Ended on hits";
    case game::Ending::Time: return "Out of time";
    case game::Ending::Score: return "The target was reached";
    }
    return {};
}

std::shared_ptr<LiveGame> startRound(Frame& frame, Services& services, DuelChoices& choices) {
    choices.keepUpWith(services.resources);
    return startLiveGame(frame, services.resources, choices.content,
                         choices.setup(services.nextSeed()), choices.crew,
                         viewersOf(choices.crew, choices.showComputers));
}

} // namespace

DuelScreen::DuelScreen(Frame& host, Services& shared, const std::shared_ptr<DuelChoices>& choices)
    : DuelScreen{host, shared, choices, startRound(host, shared, *choices),
                 game::Match{.bestOf = choices->bestOf}} {}

DuelScreen::DuelScreen(Frame& host, Services& shared, std::shared_ptr<DuelChoices> choices,
                       std::shared_ptr<LiveGame> round, const game::Match& match)
    : PlayScreen{host, shared, std::move(round)}, choices_{std::move(choices)},
      names_{namesIn(host, choices_->crew)}, match_{match} {
    host.sound.play(audio::Cue::Launch);
}

void DuelScreen::restart() {
    if (services->company != nullptr) return services->company->ready(0);
    frame->replace<DuelScreen>(*this, services, choices_);
}

void DuelScreen::soundCountdown() {
    if (duel().world.tick == live().content().arena.duel.countdown)
        frame->sound.play(audio::Cue::Go);
    else if ((duel().countdown + oneTick) % seconds(1) == Ticks{})
        frame->sound.play(audio::Cue::Countdown);
}

void DuelScreen::scoreRound() {
    scored_ = true;
    record(match_, duel());
    services->players.noteRound(duel());
    if (choices_->autoHandicap)
        evenUp(choices_->handicaps, reportOf(duel()), live().content().party.handicap);
    guard_ = {};
    const bool anyViewerWon = std::ranges::any_of(
        live().view.viewers, [this](SeatIndex seat) { return won(duel(), seat); });
    frame->sound.play(anyViewerWon ? audio::Cue::Win : audio::Cue::Lose);
    if (!isOver(match_)) return;
    for (const SeatIndex seat : allSeats(names_.size()))
        if (leadingTeam(match_) == choices_->teamOf(seat)) ++choices_->matchesWon[seat];
}

void DuelScreen::replayKill() {
    const game::Ending ending = duel().outcome->ending;
    if (ending == game::Ending::Time || ending == game::Ending::Score) return leaveRound();
    live().keep();
    frame->open<KillReplay>(services->resources, live().runner().recording(),
                            [this] { leaveRound(); });
}

void DuelScreen::leaveRound() {
    live().keep();
    if (isOver(match_))
        return frame->open<ResultScreen>(
            *choices_, match_, [this] { restart(); },
            [this] {
                frame->open<ReplayScreen>(services->resources,
                                          storage::Playback{live().runner().recording()});
            },
            [this] { frame->screens.close(*this); });
    left_ = services->company != nullptr;
    if (left_) return services->company->ready(0);
    scored_ = false;
    playNext(startRound(frame, services, *choices_));
    frame->sound.play(audio::Cue::Launch);
}

void DuelScreen::afterTick() {
    tips_.offer(live().view, duel().world);
    soundCountdown();
    if (!scored_ && live().runner().finished()) scoreRound();
    if (!left_ && sinceOutcome() >= resultShownFor) replayKill();
}

void DuelScreen::beforeTicks(float elapsedSeconds) {
    if (!scored_ || left_) return;
    guard_.sift(frame->menuEvents, elapsedSeconds);
    if (sinceOutcome() >= skippableAfter && frame->pressed(input::MenuAction::Accept)) leaveRound();
}

float DuelScreen::pace() const {
    return duel().outcome ? 1 : onlookersPace(frame, choices_->crew, duel().world);
}

Ticks DuelScreen::sinceOutcome() const {
    return scored_ ? duel().world.tick - duel().outcome->tick : Ticks{};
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

Label DuelScreen::verdictOn(SeatIndex seat) const {
    if (!won(duel(), seat)) return isOver(match_) ? Label{"OUTSAILED"} : Label{"ROUND LOST"};
    const bool tookMatch = isOver(match_) && leadingTeam(match_) == choices_->teamOf(seat);
    return tookMatch ? Label{"THE DAY IS YOURS"} : Label{"ROUND WON"};
}

Label DuelScreen::scoreOf(SeatIndex seat) const {
    const std::string_view rounds = match_.bestOf == 1 ? "" : "Rounds";
    const int target = duel().setup.entrants[seat].hitsToWin;
    if (target == 0) return Label{"{}", rounds};
    return Label{"Hits {}/{}{}{}",
                 hitsScored(duel().world.seats[seat].tally, live().content().arena.duel), target,
                 rounds.empty() ? "" : "   ", rounds};
}

render::SeatFigures DuelScreen::roundsWon(SeatIndex seat) const {
    if (match_.bestOf == 1) return {};
    render::SeatFigures figures{{seat, match_.roundsWon[seat]}};
    for (const SeatIndex other : allSeats(names_.size())) {
        const auto sameSide = [&](const render::SeatFigure& listed) {
            return choices_->teamOf(listed.seat) == choices_->teamOf(other);
        };
        if (std::ranges::none_of(figures, sameSide)) figures.add({other, match_.roundsWon[other]});
    }
    return figures;
}

void DuelScreen::drawAnnouncement(const Canvas& canvas, const Rect& viewport,
                                  SeatIndex seat) const {
    const render::Palette& palette = canvas.palette();
    if (scored_) {
        const bool skippable = !left_ && sinceOutcome() >= skippableAfter;
        const std::optional<int> winners = duel().outcome->winningTeam;
        // Between two, the banner has said who won.
        const bool named = winners && names_.size() > 2 && !won(duel(), seat);
        const Label detail{
            "{}{}",
            named ? choices_->nameOfTeam(frame, *winners) + " won"
                  : std::string{howItEnded(duel().outcome->ending)},
            skippable ? "  ·  " + frame->input.label(input::MenuAction::Accept) + " to go on" : ""};
        if (!winners) return drawBanner(canvas, viewport, "DRAW", detail, palette.frame);
        return drawBanner(canvas, viewport, verdictOn(seat), detail,
                          won(duel(), seat) ? palette.good : palette.danger);
    }
    if (duel().countdown > Ticks{}) {
        const Label count{"{}", (duel().countdown - oneTick) / seconds(1) + 1};
        const game::PlayMode& mode = live().content().arena.modes[duel().setup.mode];
        drawBanner(canvas, viewport, count,
                   Label{"{} · {}", mode.title, std::string_view{roundTitle()}}, palette.frame);
        drawKeyReminder(canvas, frame, viewport, seat, live().content().flight);
    } else if (duel().world.tick < live().content().arena.duel.countdown + fightShownFor) {
        drawBanner(canvas, viewport, duel().marks.empty() ? "FIGHT" : "GO", {}, palette.frame);
    } else if (services->company == nullptr && !returnsIn(duel(), seat, live().content())) {
        drawOnlookerHint(canvas, frame, viewport, choices_->crew, duel().world, seat);
    }
}

void DuelScreen::draw(const Canvas& canvas) const {
    const GameView& views = live().view;
    const Viewports& viewports = views.viewports();
    Label name;
    Label score;
    views.draw(canvas, sceneOf(views, duel(), blend()), [&](SeatIndex seat) {
        score = scoreOf(seat);
        name =
            Label{"{}{}{}{}", choices_->teamTag(seat), names_[seat],
                  handicapTag(duel().setup.entrants[seat].handicap), spareShipsTag(duel(), seat)};
        return render::Cockpit{
            .name = name, .score = score, .figures = roundsWon(seat), .decided = scored_};
    });
    if (!isOnTop()) return;
    drawScoreboards(canvas, views, duel());
    for (std::size_t view = 0; view < viewports.size(); ++view)
        drawAnnouncement(canvas, viewports[view], live().view.viewers[view]);
}

} // namespace twinwake::ui
