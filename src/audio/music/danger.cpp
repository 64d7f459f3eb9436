#include "music/danger.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::audio {
namespace {

/// 1 within `close`, falling to 0 at `distant`.
float nearnessOf(const Vector& offset, Length close, Length distant) {
    return std::clamp(as<float>(distant - length(offset)) / as<float>(distant - close), 0.0F, 1.0F);
}

/// Of the weaker shield.
float shareLost(const flight::Seat& seat, const flight::Rules& rules) {
    const auto full = as<float>(fullShield(seat.loadout, rules));
    return std::clamp(1 - as<float>(std::ranges::min(seat.shields)) / full, 0.0F, 1.0F);
}

bool tradesBlows(const flight::Ship& ship, const flight::Events& events) {
    return std::ranges::any_of(events, [&](const flight::Event& event) {
        return event.kind == flight::EventKind::Hit && isFire(event.cause) &&
               (event.subject.ship == ship.handle || event.other.ship == ship.handle);
    });
}

} // namespace

float dangerTo(flight::SeatIndex seat, const flight::World& world, const flight::Events& events,
               const flight::Rules& rules) {
    if (world.conditions.weaponsHeld) return 0;
    const flight::Ship& ship = world.shipOf(seat);
    const flight::Ship* enemy = flight::nearestEnemy(world, seat);
    const float nearness = enemy == nullptr ? 0
                                            : nearnessOf(enemy->pose.position - ship.pose.position,
                                                         Length::of(2'500), Length::of(12'000));
    const bool hunted =
        flight::incomingMissile(world, seat) != nullptr || flight::riderOf(world, ship) != nullptr;
    return nearness * (0.5F + 0.25F * shareLost(world.seats[seat], rules)) + (hunted ? 0.1F : 0) +
           (tradesBlows(ship, events) ? 0.15F : 0);
}

float dangerTo(flight::SeatIndex seat, const surface::World& world, const surface::Rules& rules) {
    const surface::Craft& craft = world.craft[seat];
    if (craft.phase != surface::Phase::Flying) return 0;
    const auto nearnessTo = [&](const Vector& place) {
        return nearnessOf(surface::wayBetween(craft.position, place), surface::tiles(5),
                          surface::tiles(30));
    };
    const surface::Craft* rival = surface::rivalOf(world, seat);
    float threat = rival == nullptr ? 0 : nearnessTo(rival->position);
    for (const surface::Projectile& rock : world.rocks)
        threat = std::max(threat, nearnessTo(rock.position));
    if (craft.racer.riding || craft.racer.boosting) threat = 1;
    const bool ailing = craft.fuel < rules.lander.lowFuel || craft.hull < rules.lander.hull;
    return 0.2F + 0.5F * threat + (ailing ? 0.3F : 0);
}

} // namespace twinwake::audio
