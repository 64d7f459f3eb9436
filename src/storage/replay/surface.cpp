#include "replay/fields.hpp"
#include "twinwake/game/recording.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::storage {
namespace {

// Fraction bits.
constexpr int craftPlace = 2;
constexpr int craftSpeed = 8;
constexpr int craftAngle = 8;

void codeCraft(Coder& file, surface::Craft& craft) {
    file.choice(craft.phase, surface::Phase::Wrecked);
    file.rough(craft.since, 0, game::longestRecording * 2);
    file.rough(craft.position, craftPlace);
    for (Length* part : {&craft.velocity.x, &craft.velocity.y, &craft.velocity.z, &craft.push})
        file.rough(*part, craftSpeed, surface::tile);
    file.rough(craft.attitude.heading, craftAngle, halfTurn);
    file.rough(craft.attitude.tilt, craftAngle, halfTurn);
    file.rough(craft.fuel, 0, surface::fullFuel);
    file.rough(craft.sheltered, 0, game::longestRecording);
    file.number(craft.hull, -surface::fullHull, surface::fullHull);
    file.number(craft.lives, 0, surface::startingLives);
    file.number(craft.score, 0, INT32_MAX);
    file.choice(craft.crash);
}

void codeProjectile(Coder& file, surface::Projectile& projectile, const surface::World& world) {
    file.rough(projectile.position, 0);
    for (Length* part : {&projectile.velocity.x, &projectile.velocity.y, &projectile.velocity.z})
        file.rough(*part, craftPlace, surface::tile);
    file.number(projectile.owner, 0, std::ssize(world.craft) - 1);
}

/// Each frame is read over the one before, so the latest wrecks are all that it need hold.
void codeWrecks(Coder& file, surface::Wrecks& wrecks) {
    surface::Wrecks::Latest latest = wrecks.latest();
    file.list(latest, 0, [&](surface::Cell& cell) {
        file.number(cell.x, 0, UINT8_MAX);
        file.number(cell.z, 0, UINT8_MAX);
        wrecks.add(cell);
    });
}

} // namespace

void codeShown(Coder& file, surface::World& world) {
    file.rough(world.tick, 0, game::longestRecording * 2);
    file.rough(world.gravity, Length::fractionBits, surface::fullThrust);
    for (surface::Craft& craft : world.craft)
        codeCraft(file, craft);
    codeWrecks(file, world.wrecks);
    for (auto* projectiles : {&world.rocks, &world.bullets})
        file.list(*projectiles, 0, [&](auto& one) { codeProjectile(file, one, world); });
}

void codeEvents(Coder& file, surface::Events& events, const surface::World& world) {
    file.list(events, 0, [&](surface::Event& event) {
        file.choice(event.kind, surface::EventKind::GravityRose);
        file.maybe(event.seat, [&](flight::SeatIndex& seat) {
            file.number(seat, 0, std::ssize(world.craft) - 1);
        });
        file.row([&] { file.rough(event.place, 0); });
    });
}

void blend(surface::World& shown, const surface::World& later, Ticks now, Ratio progress) {
    const Ticks elapsed = std::clamp(now - shown.tick, Ticks{}, seconds(1));
    shown.tick = now;
    for (flight::SeatIndex seat = 0; seat < shown.craft.size(); ++seat) {
        surface::Craft& craft = shown.craft[seat];
        const surface::Craft& next = later.craft[seat];
        // A crash or a new life must begin on its own tick, with its event.
        if (next.phase != craft.phase && next.since <= now) craft = next;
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
