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
    game::SurfaceSetup setup{seed, choices.mode, choices.system, choices.handling};
    for (const flight::SeatIndex seat : allSeats(choices.crew.size()))
        if (choices.crew[seat]) setup.handling[seat] = surface::Handling::Classic;
    return setup;
}

} // namespace

int bestSurfaceScore(Frame& frame, Services& services, surface::Handling handling) {
    std::optional<int> best;
    frame.attempt(
        [&] { best = storage::bestScore(services.resources.data, scoreNameFor(handling)); });
    return best.value_or(surface::startingScore);
}

SurfaceScreen::SurfaceScreen(Frame& host, Services& shared, const SurfaceChoices& choices)
    : PlayScreen{host, shared}, choices_{choices}, names_{namesIn(choices.crew)},
      rules_{shared.resources.rules(storage::RuleSet::Modern)},
      game_{start(setupOf(choices, shared.nextSeed()), rules_)},
      view_{host, game_.world, viewersOf(choices.crew, choices.showComputers)} {
    const bool duel = choices.mode == game::SurfaceMode::Duel;
    for (const flight::SeatIndex seat : allSeats(choices.crew.size())) {
        if (choices.crew[seat]) pilots_.seat(seat, game_.setup.seed, *choices.crew[seat]);
        view_.effects.say(
            seat,
            duel ? "Point at your rival from close by, and the gun locks on"
                 : "Take off, and fire when the cross is red. Hits earn 20, shots cost 1",
            seconds(7));
    }
    if (!duel && !choices.crew[0]) best_ = bestSurfaceScore(frame, services, choices.handling[0]);
    recorder_.begin(game_.setup, rules_, names_);
}

void SurfaceScreen::tick(const flight::SeatControls& people) {
    const flight::SeatControls controls = pilots_.fill(people, game_.world);
    surface::Events events;
    step(game_, controls, rules_, events);
    recorder_.add(controls, game_);
    view_.observe(game_.world, events);
    if (game_.outcome && game_.world.tick == game_.outcome->tick + storage::aftermath) showResult();
}

void SurfaceScreen::store() {
    if (std::exchange(stored_, true)) return;
    recorder_.keep();
    const int score = game_.world.craft[0].score;
    if (best_ && score > *best_)
        frame->attempt([&] {
            storage::offerScore(services->resources.data, scoreNameFor(choices_.handling[0]),
                                score);
        });
}

void SurfaceScreen::showResult() {
    store();
    const int score = game_.world.craft[0].score;
    const auto winner = game_.outcome->winner;
    std::string title = "GAME OVER";
    std::string message = fmt::format("{} scored {}.", names_[0], score);
    bool cheer = best_ && score > *best_;
    if (choices_.mode == game::SurfaceMode::Duel) {
        title = "DUEL OVER";
        message = fmt::format("{} after {}, with lives at {} to {}.",
                              winner ? names_[*winner] + " wins" : "It is a draw",
                              std::string_view{clockOf(game_.outcome->tick)},
                              game_.world.craft[winner.value_or(0)].lives,
                              game_.world.craft[1 - winner.value_or(0)].lives);
        cheer = winner && std::ranges::count(view_.viewers, *winner) > 0;
    } else if (best_ == surface::startingScore) {
        message += cheer ? " That is the best so far."
                         : fmt::format(" Beat the {} that you start with to set a best.", *best_);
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
    const Viewports viewports = view_.draw(canvas, game_, blend(), names_, best_);
    if (isOnTop() && !game_.outcome) view_.coach(canvas, viewports, game_.world);
}

} // namespace twinwake::ui
