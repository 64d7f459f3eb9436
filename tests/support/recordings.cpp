#include "support/recordings.hpp"

#include "support/content.hpp"
#include "twinwake/game/bot.hpp"

namespace twinwake::test {
namespace {

const game::Lineup twoVeterans{flight::PilotKind::Veteran, flight::PilotKind::Veteran};

game::DuelSetup duelIn(const game::Content& content, std::uint64_t seed, std::string_view arena) {
    game::DuelSetup setup = defaultDuel(content, seed);
    if (!arena.empty()) setup.arena = ref<game::Arena>(arena, content);
    return setup;
}

game::Runner careerRunner() {
    return {shared(standard()), game::CareerSetup{newCommander(standard()), 1}};
}

game::Game playedFor(Ticks length, const game::Setup& setup) {
    game::Runner runner{shared(standard()), setup, twoVeterans};
    runner.playOut(length);
    return runner.game();
}

game::ScenarioSetup ambush() {
    const flight::Loadout& usual = standard().flight.loadout;
    return {.ships = {{.loadout = usual, .seat = 0},
                      {.loadout = usual, .pose = {vectorOf(0, 0, 3'000)}, .hostile = true}},
            .inputs = {{.to = seconds(9), .roll = 50}}};
}

} // namespace

game::Recording recordedDuel(std::uint64_t seed, std::string_view arena) {
    game::Runner runner{shared(standard()), duelIn(standard(), seed, arena), twoVeterans};
    runner.record({"One", "Two"});
    runner.playOut();
    return runner.recording();
}

game::Recording recordedNoise(Ticks length, std::string_view arena) {
    const game::Content& harmless =
        contentOf({.overrides = {"[weapons.bolt]\ndamage = 0\n[duel.boundary]\nradius = 0\n"}});
    game::Runner runner{shared(harmless), duelIn(harmless, 1, arena)};
    runner.record({"One", "Two"});
    Random random{1};
    const auto axis = [&] { return static_cast<flight::Deflection>(random.between(-127, 127)); };
    while (runner.now() < length) {
        flight::SeatControls controls{};
        for (flight::Controls& seat : std::span{controls}.first(2)) {
            seat = {axis(), axis(), axis(), axis(), axis()};
            seat.buttons.set(flight::Button::Fire, random.chance({1, 2}));
        }
        runner.step(controls);
    }
    return runner.recording();
}

game::Recording nudged(game::Recording recording, Ticks tick) {
    game::ControlTape changed;
    game::ControlTape::Cursor cursor;
    while (changed.length() < recording.length()) {
        flight::SeatControls controls = cursor.next(recording.controls);
        if (changed.length() + oneTick == tick) controls[0].pitch ^= 1;
        changed.add(controls);
    }
    recording.controls = changed;
    return recording;
}

const game::Recording& recordedCareer() {
    static const game::Recording recording = [] {
        game::Runner runner = careerRunner();
        runner.record({"Bot"});
        static_cast<void>(game::Bot{runner}.makeRun());
        return runner.recording();
    }();
    return recording;
}

game::Career descendedCareer() {
    game::Career career = careerRunner().state<game::Career>();
    static_cast<void>(apply(career, game::Launch{}, standard()));
    flight::Ship& ship = career.world.shipOf(game::commandersSeat);
    ship.pose.position = career.bodies.value().planet + Vector{.y = game::descentRange * 9 / 10};
    ship.speed = flight::slowestSeatSpeed;
    if (const auto refusal = apply(career, game::Descend{}, standard()))
        throw std::logic_error{sentenceFor(*refusal, standard())};
    return career;
}

const std::vector<game::Game>& gamesInPlay() {
    using enum surface::Handling;
    static const std::vector<game::Game> games = [] {
        game::Runner career = game::Runner::resuming(shared(standard()), descendedCareer());
        career.playOut(seconds(1));
        return std::vector{
            playedFor(seconds(12), defaultDuel(standard(), 1)),
            playedFor(seconds(12), game::SurfaceSetup{.mode = game::SurfaceMode::Duel,
                                                      .handling = {Classic, Classic}}),
            playedFor(seconds(12), defaultInvasion(standard(), 1, 2)), career.game(),
            playedFor(seconds(2), ambush())};
    }();
    return games;
}

} // namespace twinwake::test
