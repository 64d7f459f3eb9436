#include "old_ids.hpp"
#include "replays/reader.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::legacy {

void OldReader::read(game::SurfaceSetup& setup) {
    bits(setup.seed);
    choice(setup.mode, game::SurfaceMode::Duel);
    maybe(setup.system, [&](galaxy::SystemId& system) {
        number(system.galaxy, 1, 8);
        number(system.index, 0, 255);
    });
    if (!setup.system) setup.landscape = rowOf(content_.surface.landscapes, "lander");
    for (surface::Handling& handling : std::span{setup.handling}.first(2))
        choice(handling, surface::Handling::Classic);
}

void OldReader::read(surface::Craft& craft) {
    choice(craft.phase, surface::Phase::Wrecked);
    rough(craft.since, 0, latestOldTick);
    rough(craft.position, 2);
    for (Length* part : {&craft.velocity.x, &craft.velocity.y, &craft.velocity.z, &craft.push})
        rough(*part, 8, surface::tile);
    rough(craft.attitude.heading, 8, halfTurn);
    rough(craft.attitude.tilt, 8, halfTurn);
    rough(craft.fuel, 0, surface::Fuel::of(5120));
    rough(craft.sheltered, 0, longestOldRecording);
    number(craft.hull, -20, 20);
    craft.lives = upTo(3);
    craft.score = upTo(surface::mostScore);
    choice(craft.crash, surface::Crash::Collision);
}

void OldReader::read(surface::World& world) {
    rough(world.tick, 0, latestOldTick);
    rough(world.gravity, Length::fractionBits, surface::tile);
    for (surface::Craft& craft : world.craft)
        read(craft);
    FixedList<surface::Cell, 12> latestWrecks;
    list(latestWrecks, 0, [&](surface::Cell& cell) {
        number(cell.x, 0, UINT8_MAX);
        number(cell.z, 0, UINT8_MAX);
        world.wrecks.add(cell);
    });
    for (auto* projectiles : {&world.rocks, &world.bullets})
        list(*projectiles, 0, [&](surface::Projectile& one) {
            rough(one.position, 0);
            for (Length* part : {&one.velocity.x, &one.velocity.y, &one.velocity.z})
                rough(*part, 2, surface::tile);
            number(one.owner, 0, std::ssize(world.craft) - 1);
        });
}

void OldReader::read(game::SurfaceGame& game) {
    maybe(game.outcome, [&](game::SurfaceOutcome& outcome) {
        maybe(outcome.winner,
              [&](flight::SeatIndex& seat) { number(seat, 0, std::ssize(game.world.craft) - 1); });
        rough(outcome.tick, 0, longestOldRecording);
    });
    read(game.world);
    // Its duels counted lives lost, which today are the rival's points.
    if (auto& craft = game.world.craft; craft.size() == 2)
        for (const int seat : {0, 1})
            craft[seat].tally = std::max(content_.surface.lander.lives - craft[1 - seat].lives, 0);
}

void OldReader::read(game::TickEvents& events, const surface::World& world) {
    list(events.ground, 0, [&](surface::Event& event) {
        choice(event.kind, surface::EventKind::GravityRose);
        maybe(event.seat,
              [&](flight::SeatIndex& seat) { number(seat, 0, std::ssize(world.craft) - 1); });
        row([&] { rough(event.place, 0); });
    });
}

} // namespace twinwake::legacy
