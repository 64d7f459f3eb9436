#include "replay/fields.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::storage {
namespace {

// Fraction bits.
constexpr int craftPlace = 2;
constexpr int craftSpeed = 8;
constexpr int craftAngle = 8;
constexpr int dialSteps = 6;

/// More than can be made between two frames, in all but the wildest games.
constexpr std::size_t wrecksInAFrame = 8;

void codeCraft(Coder& file, surface::Craft& craft) {
    file.value(craft.phase);
    file.rough(craft.since, 0, latestTick);
    file.rough(craft.position, craftPlace);
    for (Length* part : {&craft.velocity.x, &craft.velocity.y, &craft.velocity.z, &craft.push})
        file.rough(*part, craftSpeed, surface::tile);
    file.rough(craft.attitude.heading, craftAngle, halfTurn);
    file.rough(craft.attitude.tilt, craftAngle, halfTurn);
    file.rough(craft.fuel, 0, surface::mostFuel);
    file.rough(craft.sheltered, 0, game::longestRecording);
    file.number(craft.hull, -surface::mostHull, surface::mostHull);
    file.number(craft.lives, 0, surface::mostLives);
    file.number(craft.score, 0, INT32_MAX);
    file.value(craft.crash);
    file.number(craft.tally, 0, surface::mostScore);
    file.number(craft.aboard, 0, surface::mostPeople);
    file.rough(craft.winch, dialSteps, unity);
    file.rough(craft.racer.charge, dialSteps, unity);
    file.flag(craft.racer.riding);
    file.flag(craft.racer.boosting);
}

void codeProjectile(Coder& file, surface::Projectile& projectile, const surface::World& world) {
    file.rough(projectile.position, 0);
    for (Length* part : {&projectile.velocity.x, &projectile.velocity.y, &projectile.velocity.z})
        file.rough(*part, craftPlace, surface::tile);
    file.number(projectile.owner, 0, std::ssize(world.craft) - 1);
}

/// Each frame is read over the one before, so the latest wrecks are all that it need hold.
void codeWrecks(Coder& file, surface::Wrecks& wrecks) {
    std::size_t count = wrecks.cells.size();
    file.number(count, 0, INT32_MAX);
    if (count < wrecks.cells.size()) wrecks = {}; // This is another visit.
    FixedList<surface::Cell, wrecksInAFrame> latest;
    const std::span all{wrecks.cells};
    for (const surface::Cell cell : all.last(std::min(all.size(), wrecksInAFrame)))
        latest.add(cell);
    file.list(latest, 0, [&](surface::Cell& cell) {
        file.number(cell.x, 0, UINT8_MAX);
        file.number(cell.z, 0, UINT8_MAX);
        wrecks.add(cell);
    });
}

} // namespace

void codePlanet(Coder& file, surface::World& world) {
    file.value(world.conditions);
    file.value(world.planet);
    Coder::require(!world.planet.pads.empty(), "a planet has no pad");
    file.list(world.craft, 1, [&](surface::Craft& craft) {
        file.value(craft.handling);
        file.number(craft.pad, 0, std::ssize(world.planet.pads) - 1);
    });
}

void codeShown(Coder& file, surface::World& world) {
    file.rough(world.tick, 0, latestTick);
    file.rough(world.gravity, Length::fractionBits, surface::tile);
    for (surface::Craft& craft : world.craft)
        codeCraft(file, craft);
    codeWrecks(file, world.wrecks);
    for (auto* projectiles : {&world.rocks, &world.bullets})
        file.list(*projectiles, 0, [&](auto& one) { codeProjectile(file, one, world); });
    file.list(world.calls, 0, [&](surface::Call& call) {
        file.rough(call.place, 0);
        file.number(call.people, 0, surface::mostPeople);
        file.number(call.light.raw, 0, latestTick.raw);
    });
}

void codeEvents(Coder& file, surface::Events& events) {
    file.list(events, 0, [&](surface::Event& event) {
        file.value(event.kind);
        file.value(event.seat, {0, surface::maxCraft - 1});
        file.row([&] { file.rough(event.place, 0); });
    });
}

void blend(surface::World& shown, const surface::World& later, Ticks elapsed, Ratio progress) {
    shown.tick += elapsed;
    const std::size_t seats = std::min(shown.craft.size(), later.craft.size());
    for (flight::SeatIndex seat = 0; seat < seats; ++seat) {
        surface::Craft& craft = shown.craft[seat];
        const surface::Craft& next = later.craft[seat];
        // A crash or a new life must begin on its own tick, with its event.
        if (next.phase != craft.phase && next.since <= shown.tick) craft = next;
        if (!craft.whole()) continue;
        craft.position = surface::onPlanet(
            craft.position + surface::wayBetween(craft.position, next.position) * progress);
        surface::Attitude& attitude = craft.attitude;
        attitude.heading += wrapped(next.attitude.heading - attitude.heading) * progress;
        attitude.tilt = mix(attitude.tilt, next.attitude.tilt, progress);
    }
    for (auto* projectiles : {&shown.rocks, &shown.bullets})
        for (surface::Projectile& projectile : *projectiles)
            projectile.position += projectile.velocity * elapsed.raw;
}

} // namespace twinwake::storage
