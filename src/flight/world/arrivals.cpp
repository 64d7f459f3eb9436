#include "world/births.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

/// Empties a slot for a newcomer, which no old handle will find.
Ship& renew(World& world, Ship& slot, Random random) {
    const Handle handle{static_cast<std::uint8_t>(&slot - world.ships.begin()),
                        static_cast<std::uint16_t>(slot.handle.generation % UINT16_MAX + 1)};
    const auto identity = static_cast<std::uint32_t>(random.next());
    slot = {.life = Life::Flying,
            .handle = handle,
            .identity = identity,
            .random = random,
            .since = world.tick};
    return slot;
}

Ship* vacantSlot(World& world, std::size_t limit) {
    const auto vacant = std::ranges::count(world.ships, Life::Vacant, &Ship::life);
    if (world.ships.size() - static_cast<std::size_t>(vacant) >= limit) return nullptr;
    Ship* slot = std::ranges::find(world.ships, Life::Vacant, &Ship::life);
    if (slot != world.ships.end()) return slot;
    return world.ships.add({}) ? &world.ships.back() : nullptr;
}

Ship* place(World& world, const Rules& rules, const Arrival& arrival, Random& source) {
    Ship* slot = vacantSlot(world, world.conditions.slotLimit);
    if (slot == nullptr) return nullptr;
    const Hull& hull = rules.hulls[arrival.hull];
    Ship& ship = renew(world, *slot, {source.next()});
    ship.hull = arrival.hull;
    ship.family = hull.family;
    ship.pose = arrival.pose;
    ship.speed = std::min(arrival.speed, hull.topSpeed);
    ship.energy = hull.energy;
    ship.mind = {.thinking = arrival.thinking,
                 .jammer = arrival.jammer,
                 .aggression = arrival.aggression,
                 .missiles = hull.missiles,
                 .faction = arrival.faction ? arrival.faction : hull.faction,
                 .roles = hull.roles | arrival.extraRoles,
                 .pitch = arrival.pitch,
                 .roll = arrival.roll};
    if (stanceToSeats(ship, rules) == Stance::Hostile) ship.mind.roles.set(Role::Hostile);
    return &ship;
}

std::int8_t eitherWay(Random& random) {
    return static_cast<std::int8_t>(random.sign());
}

int eitherOrder(Random& random, int one, int other) {
    return random.between(std::min(one, other), std::max(one, other));
}

} // namespace

Arrival arrivalOf(const Spawn& spawn, const Pose& pose, const Rules& rules, Random& random) {
    const Hull& hull = rules.hulls[spawn.hull];
    Arrival arrival{
        .hull = spawn.hull, .pose = pose, .faction = spawn.faction, .extraRoles = spawn.roles};
    if (isCraft(hull.family))
        arrival.speed = hull.topSpeed / 2;
    else if (hull.family != Family::Station)
        arrival.roll = {eitherWay(random), Spin::forEver};

    const bool launches = !hull.ferries.spawns.empty() || !hull.escorts.spawns.empty();
    if (!isCraft(hull.family) && !launches) return arrival;
    arrival.thinking = !spawn.dormant;
    arrival.aggression = eitherOrder(random, spawn.leastAggression, spawn.mostAggression);
    arrival.jammer = random.chance(spawn.jammer);
    return arrival;
}

std::optional<SeatIndex> addSeat(World& world, const Rules& rules, const SeatArrival& arrival) {
    Ship* slot = world.seats.full() ? nullptr : vacantSlot(world, maxShips);
    if (slot == nullptr) return std::nullopt;
    const auto index = static_cast<SeatIndex>(world.seats.size());
    world.seats.add({.ship = renew(world, *slot, {}).handle});
    relaunchSeat(world, rules, index, arrival);
    return index;
}

void relaunchSeat(World& world, const Rules& rules, SeatIndex index, const SeatArrival& arrival) {
    Seat& seat = world.seats[index];
    Ship& ship =
        renew(world, world.shipOf(seat), Random::stream(world.random.state, arrival.identity));
    const Hull& hull = rules.hulls[arrival.loadout.hull];
    const Energy shield = fullShield(arrival.loadout, rules);
    ship.hull = arrival.loadout.hull;
    // Whatever a seat flies is a craft, be it shaped like a rock or a missile.
    ship.family = isCraft(hull.family) ? hull.family : Family::Fighter;
    ship.seat = index;
    ship.pose = arrival.pose;
    ship.speed = std::min(arrival.speed, hull.seat.topSpeed);
    ship.energy = fullEnergy;
    ship.charge = rules.wake.enabled ? fullCharge : Charge{};
    seat = {.ship = ship.handle,
            .team = arrival.team,
            .loadout = arrival.loadout,
            .shields = {{shield, shield}},
            .longerWake = arrival.loadout.longerWake,
            .pace = unity + arrival.loadout.extraPace,
            .shelteredUntil = arrival.shelter > Ticks{} ? world.tick + arrival.shelter : Ticks{},
            .pest = arrival.pest,
            .strength = seat.strength,
            .tally = seat.tally};
}

Ship* addShip(World& world, const Rules& rules, const Arrival& arrival) {
    return place(world, rules, arrival, world.random);
}

Ship* addChild(World& world, const Rules& rules, Ship& parent, const Arrival& arrival) {
    Ship* child = place(world, rules, arrival, parent.random);
    if (child != nullptr) child->parent = parent.handle;
    return child;
}

void dropSalvage(World& world, const Rules& rules, Ship& wreck, bool split) {
    Random& random = wreck.random;
    for (const Drop& drop : rules.hulls[wreck.hull].drops) {
        if (drop.needsSplitting && !split) continue;
        for (int left = eitherOrder(random, drop.least, drop.most); left > 0; --left) {
            addChild(world, rules, wreck,
                     {.hull = drop.hull,
                      .pose = wreck.pose,
                      .speed = Speed::of(random.between(0, 22)),
                      .pitch = {eitherWay(random), beats(random.between(1, 126))},
                      .roll = {eitherWay(random), Spin::forEver}});
        }
    }
}

void remove(Ship& ship) {
    ship.life = ship.seat ? Life::Gone : Life::Vacant;
}

} // namespace twinwake::flight
