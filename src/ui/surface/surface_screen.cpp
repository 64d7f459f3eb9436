#include "surface/surface_screen.hpp"

#include "common/clock.hpp"
#include "common/services.hpp"
#include "play/interruption.hpp"
#include "twinwake/storage/replay_file.hpp"
#include "twinwake/storage/scores.hpp"

namespace twinwake::ui {
namespace {

std::string scoreNameFor(surface::Handling handling) {
    return fmt::format("surface_{}", nameOf(handling));
}

game::SurfaceSetup setupOf(const SurfaceChoices& choices, std::uint64_t seed) {
    game::SurfaceSetup setup = choices.setup;
    setup.seed = seed;
    for (const flight::SeatIndex seat : allSeats(choices.crew.size()))
        if (choices.crew[seat]) setup.handling[seat] = surface::Handling::Classic;
    return setup;
}

} // namespace

int bestSurfaceScore(Frame& frame, const Resources& resources, surface::Handling handling) {
    std::optional<int> best;
    frame.attempt([&] { best = storage::bestScore(resources.library(), scoreNameFor(handling)); });
    return best.value_or(resources.content()->surface.score.start);
}

SurfaceScreen::SurfaceScreen(Frame& host, Services& shared, const SurfaceChoices& choices)
    : PlayScreen{host, shared,
                 startLiveGame(host, shared.resources, choices.content,
                               setupOf(choices, shared.nextSeed()), choices.crew,
                               viewersOf(choices.crew, choices.showComputers))},
      choices_{choices}, names_{namesIn(host, choices.crew)} {
    const bool duel = choices.setup.mode == game::SurfaceMode::Duel;
    const surface::ScoreRules& score = choices.content->surface.score;
    const std::string advice =
        duel ? "Point at your rival from close by, and the gun locks on" : score.brief;
    for (const flight::SeatIndex seat : allSeats(choices.crew.size()))
        live().view.say(seat, advice, seconds(7));
    if (!duel && !choices.crew[0])
        best_ = bestSurfaceScore(frame, services->resources, choices.setup.handling[0]);
}

void SurfaceScreen::afterTick() {
    const auto& outcome = game().outcome;
    if (outcome && game().world.tick == outcome->tick + storage::aftermath) showResult();
}

void SurfaceScreen::store() {
    if (std::exchange(stored_, true)) return;
    live().keep();
    const int score = game().world.craft[0].score;
    if (best_ && score > *best_)
        frame->attempt([&] {
            storage::offerScore(services->resources.library(),
                                scoreNameFor(choices_.setup.handling[0]), score);
        });
}

void SurfaceScreen::showResult() {
    store();
    const int score = game().world.craft[0].score;
    const auto winner = game().outcome->winner;
    std::string title = game().world.craft[0].lives > 0 ? "Time is up" : "Game over";
    std::string message = fmt::format("{} scored {}.", names_[0], score);
    bool cheer = best_ && score > *best_;
    if (choices_.setup.mode == game::SurfaceMode::Duel) {
        title = "Duel over";
        message = fmt::format("{} after {}, with lives at {} to {}.",
                              winner ? names_[*winner] + " wins" : "It is a draw",
                              std::string_view{clockOf(game().outcome->tick)},
                              game().world.craft[winner.value_or(0)].lives,
                              game().world.craft[1 - winner.value_or(0)].lives);
        cheer = winner && std::ranges::count(live().view.viewers, *winner) > 0;
    } else if (best_ == live().content().surface.score.start) {
        message +=
            cheer ? " That is the best so far." : fmt::format(" Beat {} to set a best.", *best_);
    } else if (best_) {
        message +=
            fmt::format(" {} {}.", cheer ? "A new best: the old one was" : "The best is", *best_);
    }
    frame->sound.play(cheer ? audio::Cue::Win : audio::Cue::Lose);
    frame->open<Interruption>(title, message,
                              MenuRows{restartRow("Play again"),
                                       action("Back", [this] { frame->screens.close(*this); })});
}

void SurfaceScreen::onTop() {
    PlayScreen::onTop();
    // The result has been dismissed.
    if (stored_) frame->screens.close(*this);
}

void SurfaceScreen::onClose() {
    store();
}

MenuRow SurfaceScreen::restartRow(std::string label) {
    return action(std::move(label), [this] {
        store();
        frame->replace<SurfaceScreen>(*this, services, choices_);
    });
}

MenuRows SurfaceScreen::pauseRows() {
    return {restartRow("Start again"),
            action(
                "Back to the set-up", [this] { frame->screens.close(*this); },
                best_ ? "The score so far counts." : ""),
            action("Quit to the title", [this] { frame->screens.backToTitle(); })};
}

void SurfaceScreen::draw(const Canvas& canvas) const {
    drawSurfaceGame(canvas, live().view, game(), {names_, blend()}, best_);
    if (!isOnTop()) return;
    announceOutcome(canvas, live().view, game());
    if (!game().outcome) coach(canvas, live().view, game().world);
}

} // namespace twinwake::ui
