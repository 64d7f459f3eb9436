#include "support/recordings.hpp"

#include "twinwake/game/play_out.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::test {

game::Recording recordedDuel(std::uint64_t seed, game::Arena arena) {
    const game::Rules& rules = builtInRules(storage::RuleSet::Modern);
    game::DuelSetup setup = game::defaultDuel(seed);
    setup.arena = arena;
    game::Recorder recorder{setup, rules, {"One", "Two"}};
    static_cast<void>(
        playOut(setup, {flight::PilotKind::Veteran, flight::PilotKind::Veteran}, rules, &recorder));
    return recorder.recording();
}

game::Recording recordedNoise(Ticks length, game::Arena arena) {
    game::Rules rules = builtInRules(storage::RuleSet::Modern);
    rules.flight.lasers[flight::Laser::Pulse].damage = {};
    rules.flight.lasers[flight::Laser::Pulse].seatDamage = {};
    rules.duel.boundary = {};
    game::DuelSetup setup = game::defaultDuel(1);
    setup.arena = arena;

    game::Recorder recorder{setup, rules, {"One", "Two"}};
    game::Duel duel = start(setup, rules);
    flight::Events events;
    Random random{1};
    const auto axis = [&] { return static_cast<flight::Deflection>(random.between(-127, 127)); };
    while (duel.world.tick < length) {
        flight::SeatControls controls{};
        for (std::size_t seat = 0; seat < setup.entrants.size(); ++seat) {
            controls[seat] = {axis(), axis(), axis(), axis(), axis()};
            controls[seat].buttons.set(flight::Button::Fire, random.chance({1, 2}));
        }
        events.clear();
        step(duel, controls, rules, events);
        recorder.add(controls, duel);
    }
    return recorder.recording();
}

} // namespace twinwake::test
