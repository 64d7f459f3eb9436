#include "replays/demo_screen.hpp"

#include "common/services.hpp"
#include "twinwake/storage/replay_file.hpp"

namespace twinwake::ui {
namespace {

constexpr float demoBarHeight = 38;
constexpr Ticks shotLength = seconds(12);
constexpr Ticks longestDemoGame = seconds(150);

game::Setup demoDuel(Random& random, const game::Content& content) {
    game::DuelSetup setup = game::defaultDuel(content, random.next());
    setup.arena = content.arena.arenas.refTo(random.pick(content.arena.arenas.rows));
    const auto hulls = game::offeredInDuels(content.flight.hulls);
    const auto weapons = game::offeredInDuels(content.flight.weapons);
    for (game::Entrant& entrant : setup.entrants) {
        if (!hulls.empty()) entrant.loadout.hull = random.pick(hulls);
        if (!weapons.empty()) entrant.loadout.weapons = frontAndRear(random.pick(weapons));
    }
    return setup;
}

game::Setup demoSurface(Random& random, const game::Content& content) {
    const std::uint64_t seed = random.next();
    return game::computerSurfaceGame({.seed = seed,
                                      .mode = game::SurfaceMode::Duel,
                                      .system = game::systemForSeed(content.chart, seed)});
}

Crew demoCrew() {
    return {flight::PilotKind::Veteran, flight::PilotKind::Ace};
}

/// A duel in space and one over a planet, in turn. Neither is recorded.
std::shared_ptr<LiveGame> startDemo(Frame& frame, Services& services, std::size_t number,
                                    bool heard) {
    constexpr std::array acts{demoDuel, demoSurface};
    const game::SharedContent content = services.resources.content();
    Random random = Random::stream(services.nextSeed());
    const game::Setup setup = acts[number % acts.size()](random, *content);
    auto live = std::make_shared<LiveGame>(frame, services.resources,
                                           game::Runner{content, setup, demoCrew()}, allSeats(2));
    live->heard = heard;
    return live;
}

} // namespace

bool anythingPressed(const Frame& frame) {
    return frame.input.snapshot().pressed.any() ||
           std::ranges::any_of(frame.input.pads(), [](const std::optional<input::Pad>& pad) {
               return pad && (pad->pressed().any() || pad->wantsLayout());
           });
}

DemoScreen::DemoScreen(Frame& host, Services& shared, bool heard)
    : PlayScreen{host, shared, startDemo(host, shared, 0, heard)},
      names_{namesIn(host, demoCrew())} {}

bool DemoScreen::interrupted() {
    if (anythingPressed(frame)) frame->screens.close(*this);
    return frame->screens.changing();
}

void DemoScreen::afterTick() {
    if (live().runner().finished()) sinceFinish_ += oneTick;
    if (sinceFinish_ < storage::aftermath && live().runner().now() < longestDemoGame) return;
    sinceFinish_ = {};
    playNext(startDemo(frame, services, ++gamesPlayed_, live().heard));
}

/// The split screen, then each seat from behind, and so on round.
Vantage DemoScreen::vantage() const {
    const auto shot = static_cast<std::size_t>((live().runner().now() - sinceFinish_) / shotLength);
    if (shot % 2 == 0) return {};
    return {static_cast<flight::SeatIndex>(shot / 2 % names_.size()), true};
}

void DemoScreen::layOut() {
    Rect picture = frame->bounds();
    picture.cutBottom(demoBarHeight);
    live().view.viewers = vantage().viewersOf(live().runner().game());
    live().view.layOut(picture);
}

void DemoScreen::draw(const Canvas& canvas) const {
    Rect picture = canvas.bounds();
    const Rect bar = picture.cutBottom(demoBarHeight);
    canvas.fill(bar, canvas.palette().paper);
    drawWatchedGame(canvas.clipped(picture), live().view, live().runner().game(),
                    {names_, blend(), vantage().chase});
    canvas.textIn(
        bar, "DEMO  ·  PRESS ANY KEY",
        {.colour = canvas.palette().frame, .size = 13, .align = Align::Centre, .tracking = 0.25F});
}

} // namespace twinwake::ui
