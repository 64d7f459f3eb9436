#include "world/births.hpp"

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
    const Hull& figures = rules.hulls[arrival.hull];
    Ship& ship = renew(world, *slot, {source.next()});
    ship.hull = arrival.hull;
    ship.pose = arrival.pose;
    ship.speed = std::min(arrival.speed, figures.topSpeed);
    ship.energy = figures.energy;
    ship.mind = {.thinking = arrival.thinking,
                 .jammer = arrival.jammer,
                 .aggression = arrival.aggression,
                 .missiles = figures.missiles,
                 .roles = figures.roles | arrival.extraRoles,
                 .pitch = arrival.pitch,
                 .roll = arrival.roll};
    return &ship;
}

void scatter(World& world, const Rules& rules, Ship& wreck, Ref<Hull> type, int count) {
    Random& random = wreck.random;
    const auto eitherWay = [&random] { return static_cast<std::int8_t>(random.sign()); };
    for (int i = 0; i < count; ++i) {
        addChild(world, rules, wreck,
                 {.hull = type,
                  .pose = wreck.pose,
                  .speed = Speed::of(random.between(0, 15)),
                  .pitch = {eitherWay(), beats(random.between(1, 126))},
                  .roll = {eitherWay(), Spin::forEver}});
    }
}

} // namespace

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
    const Handling& handling = rules.hulls[arrival.loadout.hull].seat;
    ship.hull = arrival.loadout.hull;
    ship.seat = index;
    ship.pose = arrival.pose;
    ship.speed = std::min(arrival.speed, handling.topSpeed);
    ship.energy = fullEnergy;
    seat = {.ship = ship.handle,
            .team = arrival.team,
            .loadout = arrival.loadout,
            .shields = {{handling.shield, handling.shield}},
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

void dropSalvage(World& world, const Rules& rules, Ship& wreck, Laser laser) {
    if (wreck.hull == ShipType::Asteroid && laser == Laser::Mining)
        scatter(world, rules, wreck, ShipType::Splinter, wreck.random.between(0, 3));
    for (const Ref<Hull> type : {ShipType::Plate, ShipType::Canister}) {
        if (!wreck.random.chance({1, 2})) continue;
        scatter(world, rules, wreck, type,
                wreck.random.below(16) & rules.hulls[wreck.hull].canisters);
    }
}

void remove(Ship& ship) {
    ship.life = ship.seat ? Life::Gone : Life::Vacant;
}

} // namespace twinwake::flight
