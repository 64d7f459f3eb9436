#include "traffic/traffic.hpp"
#include "twinwake/flight/senses.hpp"
#include "world/births.hpp"

namespace twinwake::flight {
namespace {

const Launch& launchOf(const Hull& hull, Sortie sortie) {
    return sortie == Sortie::Ferry ? hull.ferries : hull.escorts;
}

int& sentBy(Mind& mind, Sortie sortie) {
    return sortie == Sortie::Ferry ? mind.ferriesSent : mind.escortsSent;
}

int childrenFlying(const World& world, const Ship& parent, const Launch& launch) {
    return static_cast<int>(std::ranges::count_if(world.ships, [&](const Ship& ship) {
        return ship.flying() && ship.parent == parent.handle &&
               std::ranges::find(launch.spawns, ship.hull, &Spawn::hull) != launch.spawns.end();
    }));
}

/// A missile or a lifeboat, which carries on as its parent was going.
Ship* eject(Tick& tick, Ship& parent, Ref<Hull> hull) {
    return addChild(tick.world, tick.rules, parent,
                    {.hull = hull,
                     .pose = parent.pose,
                     .speed = parent.speed,
                     .thinking = true,
                     .aggression = fullAggression,
                     .pitch = parent.mind.pitch});
}

void fireMissile(Tick& tick, Ship& parent) {
    Ship* missile = eject(tick, parent, tick.rules.missile.hull);
    if (missile == nullptr) return;
    missile->target = parent.target;
    --parent.mind.missiles;
    tick.report(EventKind::MissileLaunched, parent, tick.world.find(parent.target));
}

void abandon(Tick& tick, Ship& parent) {
    const Ship* lifeboat = eject(tick, parent, tick.rules.common.lifeboat);
    if (lifeboat == nullptr) return;
    goDead(parent);
    tick.report(EventKind::ShipLaunched, parent, lifeboat);
}

void send(Tick& tick, Ship& parent, Sortie sortie) {
    const Rules& rules = tick.rules;
    const Spawn* spawn =
        parent.random.pickWeighted(launchOf(rules.hulls[parent.hull], sortie).spawns);
    if (spawn == nullptr) return;
    const Pose pose = parent.family == Family::Station ? mouthOf(parent, rules) : parent.pose;
    Arrival arrival = arrivalOf(*spawn, pose, rules, parent.random);
    if (sortie == Sortie::Escort && parent.is(Role::Hostile)) arrival.extraRoles.set(Role::Hostile);

    Ship* child = addChild(tick.world, rules, parent, arrival);
    if (child == nullptr) return;
    child->target = parent.target;
    child->mind.grudge = parent.mind.grudge;
    ++sentBy(parent.mind, sortie);
    tick.report(EventKind::ShipLaunched, parent, child);
}

} // namespace

bool readyToSend(const Tick& tick, Ship& parent, Sortie sortie) {
    const Hull& hull = tick.rules.hulls[parent.hull];
    const Launch& launch = launchOf(hull, sortie);
    if (launch.spawns.empty() || sentBy(parent.mind, sortie) >= launch.stock.value_or(INT32_MAX))
        return false;
    if (launch.onlyWhenHurt && parent.energy > hull.energy / 2) return false;
    return parent.random.chance(launch.odds) &&
           childrenFlying(tick.world, parent, launch) < launch.atOnce;
}

void makeLaunches(Tick& tick) {
    for (Ship& ship : tick.world.ships) {
        const std::optional<Sortie> sortie = std::exchange(ship.mind.launching, std::nullopt);
        if (sortie == Sortie::Missile)
            fireMissile(tick, ship);
        else if (sortie == Sortie::Lifeboat)
            abandon(tick, ship);
        else if (sortie)
            send(tick, ship, *sortie);
    }
}

} // namespace twinwake::flight
