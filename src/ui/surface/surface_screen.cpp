#include "surface/surface_screen.hpp"

#include "common/clock.hpp"
#include "common/services.hpp"
#include "play/interruption.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/storage/replay_file.hpp"
#include "twinwake/storage/scores.hpp"

namespace twinwake::ui {
namespace {

std::string scoreNameFor(const game::SurfaceSetup& setup, std::size_t people) {
    if (setup.mode != game::SurfaceMode::Rescue)
        return fmt::format("surface_{}", nameOf(setup.handling[0]));
    // What computers bring home must not set a mark for a couch full of people.
    return people == setup.seats ? fmt::format("rescue_{}", people)
                                 : fmt::format("rescue_{}_of_{}", people, setup.seats);
}

/// In words, since a computer pilot's name ends in a figure too.
std::string deedOf(game::SurfaceMode mode, std::size_t tally) {
    if (mode == game::SurfaceMode::Race) return "rounded " + counted(tally, "buoy");
    if (mode == game::SurfaceMode::Duel) return "downed " + counted(tally, "rival");
    return fmt::format("brought home {}", tally);
}

/// A line for each seat, from the first to the last.
std::string talliesOf(const game::SurfaceGame& game, std::span<const std::string> names) {
    Seats seats = allSeats(game.world.craft.size());
    std::ranges::stable_sort(seats, {},
                             [&](flight::SeatIndex seat) { return placeOf(game, seat); });
    std::string lines;
    for (const flight::SeatIndex seat : seats)
        lines += fmt::format(
            "\n{} {}", names[seat],
            deedOf(game.setup.mode, static_cast<std::size_t>(game.world.craft[seat].tally)));
    return lines;
}

game::SurfaceSetup setupOf(const SurfaceChoices& choices, std::uint64_t seed) {
    game::SurfaceSetup setup = choices.setup;
    setup.seed = seed;
    setup.seats = static_cast<std::uint8_t>(choices.crew.size());
    for (const flight::SeatIndex seat : allSeats(choices.crew.size()))
        if (choices.crew[seat]) setup.handling[seat] = computersHandling(setup.mode);
    return setup;
}

} // namespace

int bestSurfaceScore(Frame& frame, const Resources& resources, const game::SurfaceSetup& setup,
                     std::size_t people) {
    std::optional<int> best;
    frame.attempt(
        [&] { best = storage::bestScore(resources.library(), scoreNameFor(setup, people)); });
    const bool forPoints = setup.mode == game::SurfaceMode::Score;
    return best.value_or(forPoints ? resources.content()->surface.score.start : 0);
}

SurfaceScreen::SurfaceScreen(Frame& host, Services& shared, const SurfaceChoices& choices)
    : PlayScreen{host, shared,
                 startLiveGame(host, shared.resources, choices.content,
                               setupOf(choices, shared.nextSeed()), choices.crew,
                               viewersOf(choices.crew, choices.showComputers))},
      choices_{choices}, names_{namesIn(host, choices.crew)} {
    const game::SurfaceMode mode = choices.setup.mode;
    for (const flight::SeatIndex seat : allSeats(choices.crew.size()))
        live().view.say(seat, billingOf(mode, choices.content->surface).brief, seconds(8));
    if (const std::size_t people = peopleIn(choices.crew).size(); !hasRivals(mode) && people > 0)
        best_ = bestSurfaceScore(frame, services->resources, game().setup, people);
}

void SurfaceScreen::afterTick() {
    const auto& outcome = game().outcome;
    const Ticks toStart = live().content().surface.race.countdown - game().world.tick;
    if (game().world.conditions.racing && toStart >= Ticks{} && toStart % seconds(1) == Ticks{})
        frame->sound.play(toStart == Ticks{} ? audio::Cue::Go : audio::Cue::Countdown);
    if (outcome && game().world.tick == outcome->tick + storage::aftermath) showResult();
}

void SurfaceScreen::store() {
    if (std::exchange(stored_, true)) return;
    live().keep();
    const int score = scoreOf(game());
    if (best_ && score > *best_)
        frame->attempt([&] {
            storage::offerScore(services->resources.library(),
                                scoreNameFor(game().setup, peopleIn(choices_.crew).size()), score);
        });
}

std::string SurfaceScreen::resultTitle() const {
    switch (game().setup.mode) {
    case game::SurfaceMode::Duel: return "Gunfight over";
    case game::SurfaceMode::Race: return "Race over";
    case game::SurfaceMode::Rescue: return game().outcome->goalMet ? "Well done" : "Too few";
    case game::SurfaceMode::Score: break;
    }
    return game().world.craft[0].lives > 0 ? "Time is up" : "No skiffs left";
}

std::string SurfaceScreen::againstTheBest() const {
    if (!best_) return {};
    const bool beaten = scoreOf(game()) > *best_;
    if (*best_ > live().content().surface.score.start)
        return fmt::format(" {} {}.", beaten ? "A new best: the old one was" : "The best is",
                           *best_);
    return beaten ? " That is the best so far." : "";
}

std::string SurfaceScreen::resultMessage() const {
    const game::SurfaceGame& played = game();
    const game::SurfaceMode mode = played.setup.mode;
    if (mode == game::SurfaceMode::Score)
        return fmt::format("{} scored {}.{}", names_[0], scoreOf(played), againstTheBest());
    if (mode == game::SurfaceMode::Rescue)
        return fmt::format("{} brought home, for a goal of {}.{}{}", scoreOf(played),
                           tallyToWin(played, live().content().surface), againstTheBest(),
                           names_.size() > 1 ? talliesOf(played, names_) : "");
    const auto winner = played.outcome->winner;
    return fmt::format("{} after {}.{}", winner ? names_[*winner] + " wins" : "It is a draw",
                       std::string_view{clockOf(played.outcome->tick)}, talliesOf(played, names_));
}

void SurfaceScreen::showResult() {
    store();
    const game::Result result = resultOf(game()).value_or(game::Result{});
    const bool cheer =
        (best_ && result.score > *best_) ||
        std::ranges::find_first_of(result.winners, live().view.viewers) != result.winners.end();
    frame->sound.play(cheer ? audio::Cue::Win : audio::Cue::Lose);
    frame->open<Interruption>(resultTitle(), resultMessage(),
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
    announce(canvas, live().view, game());
    if (!game().outcome) coach(canvas, live().view, game().world);
}

} // namespace twinwake::ui
