#include "replays/kill_replay.hpp"

#include "duel/duel_view.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

constexpr Ticks shownBeforeKill = beats(18);
constexpr Ticks shownAfterKill = beats(16);

/// Slowest at the kill itself.
float slowMotion(Ticks sinceKill) {
    return std::min(0.15F + 0.9F * as<float>(abs(sinceKill)) / ticksPerSecond, 0.7F);
}

std::string storyOf(const game::Duel& duel, const flight::Ship& victim,
                    const std::vector<std::string>& seatNames) {
    const std::string& loser = seatNames[*victim.seat];
    if (duel.outcome->ending == game::Ending::Hits) return loser + " is beaten on hits";
    if (victim.fate == flight::Cause::Boundary) return loser + " is caught outside the boundary";
    if (!victim.killer) return loser + " crashes";
    const std::string& winner = seatNames[*victim.killer];
    if (victim.fate == flight::Cause::Collision) return loser + " collides with " + winner;
    if (victim.fate == flight::Cause::Gunfire) return winner + " shoots " + loser + " down";
    return fmt::format("{} destroys {} with a {}", winner, loser, nameOf(victim.fate));
}

} // namespace

KillReplay::KillReplay(Frame& host, Resources& resources, const game::Recording& round,
                       std::function<void()> next)
    : Screen{host}, playback_{round}, next_{std::move(next)},
      view_{host, round.content, resources.meshesOf(round.content), {}} {
    studyKill();
    view_.viewers = {victim_};
    chooseSide();
    // The picture watches a wake being laid before it is shown, so as to know its twists.
    playback_.seek(round.length() - shownBeforeKill - seconds(4));
    while (sinceKill() < -shownBeforeKill) {
        playback_.step();
        view_.observe(playback_.game(), playback_.events());
    }
}

void KillReplay::chooseSide() {
    for (Ticks moment = -shownBeforeKill; moment <= shownAfterKill; moment += beats(2)) {
        playback_.seek(playback_.recording().length() + moment);
        camera_.study(sceneOf(view_, duel(), 1), sinceKill());
    }
}

void KillReplay::studyKill() {
    playback_.seek(playback_.recording().length() - oneTick);
    playback_.step();
    const flight::Events& events = playback_.events().space;
    for (const flight::Event& event : events)
        if (event.kind == flight::EventKind::Destroyed && event.subject.seat)
            victim_ = *event.subject.seat;

    const flight::Ship& victim = duel().world.shipOf(victim_);
    Direction blow = victim.pose.orientation.nose;
    for (const flight::Event& event : events)
        if (event.kind == flight::EventKind::Hit && event.subject.ship == victim.handle)
            blow = directionOf(event.place - victim.pose.position);
    camera_ = {victim_, render::stanceOf({{}, facing(blow, victim.pose.orientation.roof)}).axes};
    caption_ = storyOf(duel(), victim, playback_.recording().names);
}

Ticks KillReplay::sinceKill() const {
    return playback_.now() - playback_.recording().length();
}

void KillReplay::update(float elapsedSeconds) {
    guard_.sift(frame->menuEvents, elapsedSeconds);
    clock_.add(elapsedSeconds, slowMotion(sinceKill()));
    while (clock_.take()) {
        playback_.step();
        view_.observe(playback_.game(), playback_.events());
    }

    using enum input::MenuAction;
    const bool skipped = frame->pressed(Accept) || frame->pressed(Back) || frame->pressed(Start);
    if (!skipped && sinceKill() < shownAfterKill) return;
    frame->screens.close(*this);
    next_();
}

void KillReplay::layOut() {
    hints_.layOut(frame, frame->bounds().cutBottom(44), {{input::MenuAction::Accept, "Skip"}});
}

void KillReplay::draw(const Canvas& canvas) const {
    const render::Palette& palette = canvas.palette();
    Rect picture = canvas.bounds();
    const Rect top = picture.cutTop(64);
    Rect bottom = picture.cutBottom(96);
    for (const Rect& bar : {top, bottom})
        canvas.fill(bar, palette.paper);
    const render::Scene scene = sceneOf(view_, duel(), clock_.blend());
    drawSpace(canvas, picture, scene, camera_.at(scene, sinceKill()));

    for (const float edge : {0.F, 1.F})
        canvas.line(picture.at(0, edge), picture.at(1, edge), {palette.frame, 1.2F});
    canvas.textIn(top, "SLOW MOTION",
                  {.colour = palette.frame, .size = 16, .align = Align::Centre, .tracking = 0.3F});
    hints_.draw(canvas, frame);
    bottom.cutBottom(44);
    canvas.textIn(bottom, caption_, {.colour = palette.text, .size = 19, .align = Align::Centre});
}

} // namespace twinwake::ui
