#include "traffic/traffic.hpp"
#include "world/births.hpp"

namespace twinwake::flight {
namespace {

constexpr int escortAggression = 56;

Arrival arrivalFrom(const Ship& parent, Ref<Hull> type) {
    Arrival arrival{.hull = type,
                    .pose = parent.pose,
                    .speed = parent.speed,
                    .thinking = true,
                    .aggression = fullAggression,
                    .pitch = parent.mind.pitch};
    if (type == ShipType::Missile || type == ShipType::EscapePod) return arrival;

    arrival.extraRoles = parent.mind.roles.without({Role::Lifeboat, Role::Armoured});
    arrival.roll = parent.mind.roll;
    arrival.aggression = type == ShipType::Thargon ? parent.mind.aggression : escortAggression;
    arrival.jammer = type != ShipType::Thargon || parent.mind.jammer;
    if (parent.hull == ShipType::RockHermit) {
        arrival.extraRoles.set(Role::Hostile);
        arrival.pitch = arrival.roll = {};
    } else if (parent.family == Family::Station) {
        arrival.pose.position = placedBy(parent.pose, vectorOf(0, 0, 192));
        arrival.speed = Speed::of(32);
        arrival.roll = {-1, beats(126)};
    }
    return arrival;
}

void launch(Tick& tick, Ship& parent, Ref<Hull> type) {
    Ship* child = addChild(tick.world, tick.rules, parent, arrivalFrom(parent, type));
    if (child == nullptr) return;
    child->target = parent.target;

    Mind& mind = parent.mind;
    if (type == ShipType::Missile || type == ShipType::Thargon) --mind.missiles;
    if (type == ShipType::EscapePod || parent.hull == ShipType::RockHermit) {
        mind.thinking = mind.jammer = false;
        mind.aggression = 0;
    }
    if (type == ShipType::Missile)
        tick.report(EventKind::MissileLaunched, parent, tick.world.find(parent.target));
    else
        tick.report(EventKind::ShipLaunched, parent, child);
}

} // namespace

void makeLaunches(Tick& tick) {
    for (Ship& ship : tick.world.ships)
        if (const auto type = std::exchange(ship.mind.launching, std::nullopt))
            launch(tick, ship, *type);
}

} // namespace twinwake::flight
