#include "invasion/waves.hpp"

#include "twinwake/flight/arrivals.hpp"

namespace twinwake::game {
namespace {

using Ref<flight::Hull>;

constexpr std::uint64_t firstWaveStream = 1'000;
constexpr Length waveDistance = Length::of(6'000);
constexpr Length clearOfSeats = Length::of(4'000);
constexpr Length groupSpread = Length::of(900);
constexpr int attackerAggression = 60;

struct Raider {
    Ref<Hull> type;
    int threat;
    int firstWave;
};

constexpr auto raiders = std::to_array<Raider>({
    {ShipType::Sidewinder, 2, 1},
    {ShipType::Gecko, 2, 1},
    {ShipType::Krait, 2, 2},
    {ShipType::CobraMk1, 3, 2},
    {ShipType::Mamba, 3, 3},
    {ShipType::PirateCobra, 4, 3},
    {ShipType::PiratePython, 5, 4},
    {ShipType::AspMk2, 6, 5},
});
constexpr int thargoidThreat = 8;

/// The first group comes from ahead, and the rest from any side that no seat is near.
Direction wayIn(Invasion& invasion) {
    flight::World& world = invasion.world;
    Direction way = world.random.direction();
    if (invasion.arrived == 0) return normalised(forward + way / 3);
    const auto tooNear = [&](const flight::Seat& seat) {
        const flight::Ship& ship = world.shipOf(seat);
        return ship.flying() && within(ship.pose.position - way * waveDistance, clearOfSeats);
    };
    for (int retries = 8; retries > 0 && std::ranges::any_of(world.seats, tooNear); --retries)
        way = world.random.direction();
    return way;
}

bool bringIn(Invasion& invasion, const Direction& way, const flight::Rules& rules) {
    flight::World& world = invasion.world;
    const Ref<Hull> type = invasion.attackers[invasion.arrived];
    const Vector place = way * waveDistance + world.random.direction() * groupSpread;
    flight::Ship* ship = addShip(world, rules,
                                 {.hull = type,
                                  .pose = {place, facing(-way)},
                                  .speed = rules.hulls[type].topSpeed / 2,
                                  .thinking = true,
                                  .aggression = attackerAggression,
                                  .jammer = type == ShipType::Thargoid,
                                  .extraRoles = {flight::Role::Hostile}});
    if (ship == nullptr) return false;
    // An abandoned hull would be neither an enemy nor a kill.
    ship->mind.roles.set(flight::Role::Lifeboat, false);
    ++invasion.arrived;
    return true;
}

} // namespace

Wave waveOf(int number, const InvasionSetup& setup, const InvasionRules& rules) {
    const auto seats = static_cast<int>(setup.entrants.size());
    const int alone = rules.firstWave + rules.growth * (number - 1);
    int threat = alone + alone * (seats - 1) * rules.percentPerExtraSeat / 100;

    // Thargoids take over by a quarter of each wave, and arrive last.
    const int quarters = std::clamp(number - rules.thargoidsFrom + 1, 0, 4);
    const int thargoids = (threat * quarters / 4 + thargoidThreat - 1) / thargoidThreat;
    threat -= thargoids * thargoidThreat;

    Wave wave;
    Random random = Random::stream(setup.seed, firstWaveStream + number);
    while (!wave.full() && (threat >= raiders[0].threat || (wave.empty() && thargoids == 0))) {
        const Raider raider = random.pick(raiders);
        if (raider.firstWave > number || raider.threat > std::max(threat, raiders[0].threat))
            continue;
        wave.add(raider.type);
        threat -= raider.threat;
    }
    for (int count = 0; count < thargoids; ++count)
        wave.add(ShipType::Thargoid);
    return wave;
}

int attackersFlying(const flight::World& world) {
    return static_cast<int>(std::ranges::count_if(world.ships, [](const flight::Ship& ship) {
        return ship.flying() && !ship.seat && !ship.parent;
    }));
}

void sendAttackers(Invasion& invasion, const Rules& rules) {
    const int most = std::max(rules.invasion.atOnce, 1) + (invasion.wave - 1) +
                     2 * (static_cast<int>(invasion.world.seats.size()) - 1);
    int flying = attackersFlying(invasion.world);
    const auto waiting = [&] { return invasion.arrived < std::ssize(invasion.attackers); };
    if (flying > most / 2 || !waiting()) return;

    const Direction way = wayIn(invasion);
    while (flying < most && waiting() && bringIn(invasion, way, rules.flight))
        ++flying;
}

} // namespace twinwake::game
