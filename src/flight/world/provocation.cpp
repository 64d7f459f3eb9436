#include "world/provocation.hpp"

#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {

void provoke(World& world, const Rules& rules, Ship& victim, Handle attacker) {
    if (victim.seat || victim.hull == ShipType::Missile) return;
    const bool isStation = victim.family == Family::Station;
    if (const Ship* station = stationOf(world);
        station != nullptr && (isStation || victim.is(Role::Innocent)))
        world.find(station->handle)->mind.roles.set(Role::Hostile);

    Mind& mind = victim.mind;
    const bool inert = !mind.thinking && mind.aggression == 0 && !mind.jammer;
    if (inert || isStation) return;
    mind.thinking = true;
    victim.target = attacker;
    if (victim.hull == ShipType::RockHermit) return;
    victim.speed = std::min(victim.speed + Speed::of(2), rules.hulls[victim.hull].topSpeed);
    mind.pitch = {-1, beats(4)};
    if (!isJunk(victim.hull)) mind.roles.set(Role::Hostile);
}

} // namespace twinwake::flight
