#include "replays/demo_screen.hpp"

#include "common/services.hpp"
#include "twinwake/game/surface_pilots.hpp"
#include "twinwake/storage/replay_file.hpp"

namespace twinwake::ui {
namespace {

constexpr float demoBarHeight = 38;
constexpr Ticks shotLength = seconds(12);
constexpr Ticks longestDemoGame = seconds(150);

/// A game, and the computer pilots who will play it.
struct DemoAct {
    game::Setup setup;
    std::vector<std::string> names;
    std::function<flight::SeatControls(const game::Game&)> pilots;
};

DemoAct demoDuel(Random& random, const game::Rules& rules) {
    game::DuelSetup setup = game::defaultDuel(random.next());
    setup.arena = random.pick(every<game::Arena>);
    Crew crew;
    for (game::Entrant& entrant : setup.entrants) {
        entrant.loadout.ship = random.pick(game::duelShips);
        entrant.loadout.lasers = frontAndRear(random.pick(every<flight::Laser>));
        crew.add(random.pick(std::array{flight::PilotKind::Veteran, flight::PilotKind::Ace}));
    }
    const auto pilots = std::make_shared<ComputerPilots>(crew, setup.seed);
    return {setup, namesIn(crew), [pilots, &rules](const game::Game& game) {
                return pilots->fill({}, std::get<game::Duel>(game).world, rules.flight);
            }};
}

DemoAct demoSurface(Random& random, const game::Rules& /*rules*/) {
    game::SurfaceSetup setup{.seed = random.next(), .mode = game::SurfaceMode::Duel};
    setup.system = game::systemForSeed(setup.seed);
    setup.handling.fill(surface::Handling::Classic);
    const Crew crew{flight::PilotKind::Veteran, flight::PilotKind::Veteran};
    const auto pilots = std::make_shared<game::SurfacePilots>();
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        pilots->seat(seat, setup.seed, *crew[seat]);
    return {setup, namesIn(crew), [pilots](const game::Game& game) {
                return pilots->fill({}, std::get<game::SurfaceGame>(game).world);
            }};
}

/// In turn.
constexpr std::array demoActs{demoDuel, demoSurface};

/// The split screen, then each seat from behind, and so on round.
Vantage shotAt(Ticks played, std::size_t seats) {
    const auto shot = static_cast<std::size_t>(played / shotLength);
    if (shot % 2 == 0) return {};
    return {static_cast<flight::SeatIndex>(shot / 2 % seats), true};
}

} // namespace

bool anythingPressed(const Frame& frame) {
    return frame.input.snapshot().pressed.any() ||
           std::ranges::any_of(frame.input.pads(), [](const std::optional<input::Pad>& pad) {
               return pad && pad->pressed().any();
           });
}

DemoScreen::DemoScreen(Frame& host, Services& shared, bool heard)
    : Screen{host}, services{shared}, heard_{heard},
      rules_{shared.resources.rules(storage::RuleSet::Modern)},
      random_{Random::stream(shared.nextSeed())} {
    startGame();
}

void DemoScreen::startGame() {
    DemoAct act = demoActs[gamesStarted_++ % demoActs.size()](random_, rules_);
    game_ = game::startGame(act.setup, rules_);
    pilots_ = std::move(act.pilots);
    spectator_.emplace(frame, services->resources.ships, rules_, std::move(act.names));
    played_ = sinceFinish_ = {};
}

void DemoScreen::tick() {
    happenings_.clear();
    stepGame(game_, pilots_(game_), rules_, happenings_);
    spectator_->observe(game_, happenings_, heard_);
    (gameFinished(game_) ? sinceFinish_ : played_) += oneTick;
    spectator_->vantage = shotAt(played_, seatCountOf(game_));
    if (sinceFinish_ >= storage::aftermath || played_ >= longestDemoGame) startGame();
}

void DemoScreen::update(float elapsedSeconds) {
    if (anythingPressed(frame)) return frame->screens.close(*this);
    clock_.add(elapsedSeconds);
    while (clock_.take())
        tick();
}

void DemoScreen::layOut() {
    Rect picture = frame->bounds();
    picture.cutBottom(demoBarHeight);
    spectator_->layOut(picture, game_);
}

void DemoScreen::draw(const Canvas& canvas) const {
    Rect picture = canvas.bounds();
    const Rect bar = picture.cutBottom(demoBarHeight);
    spectator_->draw(canvas.clipped(picture), game_, clock_.blend());
    canvas.textIn(
        bar, "DEMO  ·  PRESS ANY KEY",
        {.colour = canvas.palette().frame, .size = 13, .align = Align::Centre, .tracking = 0.25F});
}

} // namespace twinwake::ui
