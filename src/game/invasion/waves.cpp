#include "invasion/waves.hpp"

#include "invasion/lamp.hpp"
#include "twinwake/flight/arrivals.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t firstWaveStream = 1'000;
constexpr Length waveDistance = Length::of(6'000);
constexpr Length clearOfSeats = Length::of(4'000);
constexpr Length groupSpread = Length::of(900);

/// The room that one ship takes in a fight. It divides by any size of group.
constexpr int wholeShip = 720'720;

struct Pick {
    const Raider* raider{};
    int weight{};
};

bool comesTo(const Raider& raider, const InvasionSetup& setup) {
    return raider.habit.has_value() == setup.lamp.has_value();
}

/// One that has joined by this wave, and that is no more of a threat than `most`. Null if none is.
const Raider* drawRaider(const Rows<Raider>& raiders, const InvasionSetup& setup, int wave,
                         int most, Random& random) {
    FixedList<Pick, Raider::mostRows> picks;
    for (const Raider& raider : raiders)
        if (comesTo(raider, setup) && raider.fromWave <= wave && raider.threat <= most)
            picks.add({&raider, raider.spawn.weight});
    const Pick* pick = random.pickWeighted(picks);
    return pick != nullptr ? pick->raider : nullptr;
}

/// Gives the threat that the group takes up.
int enlist(Wave& wave, const Raider& raider, const Rows<Raider>& raiders) {
    for (int member = 0; member < raider.group; ++member)
        wave.add(raiders.refTo(raider));
    return raider.threat;
}

bool closes(const Raider& raider, int wave) {
    return raider.closesEvery && wave >= raider.fromWave &&
           (wave - raider.fromWave) % *raider.closesEvery == 0;
}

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

bool bringIn(Invasion& invasion, const Direction& way, const Content& content) {
    flight::World& world = invasion.world;
    const Raider& raider = content.arena.raiders[invasion.attackers[invasion.arrived]];
    const Pose pose{way * waveDistance + world.random.direction() * groupSpread, facing(-way)};
    flight::Arrival arrival = arrivalOf(raider.spawn, pose, content.flight, world.random);
    arrival.thinking = true;
    arrival.extraRoles.set(flight::Role::Hostile);
    flight::Ship* ship = addShip(world, content.flight, arrival);
    if (ship == nullptr) return false;
    // An abandoned hull would be neither an enemy nor a kill.
    ship->mind.roles.set(flight::Role::Lifeboat, false);
    ++invasion.arrived;
    return true;
}

/// At a lamp a whole group takes the room of one ship, so that a swarm comes as a swarm.
std::int64_t roomFor(Ref<flight::Hull> hull, const Invasion& invasion, const Content& content) {
    const Raider* row = invasion.setup.lamp ? lampRowOf(hull, content) : nullptr;
    return row != nullptr ? wholeShip / row->group : wholeShip;
}

bool isAttacker(const flight::Ship& ship) {
    return ship.flying() && !ship.seat && !ship.parent;
}

} // namespace

Wave waveOf(int number, const InvasionSetup& setup, const Content& content) {
    const InvasionRules& rules = wavesOf(setup, content);
    const Rows<Raider>& raiders = content.arena.raiders;
    const auto seats = static_cast<int>(setup.entrants.size());
    const int alone = rules.firstWave + rules.growth * std::min(number - 1, 10'000);
    const int crewed = alone + alone * (seats - 1) * rules.percentPerExtraSeat / 100;
    // Half of the weather's effect, so that a night takes about as long for those whom it suits.
    const int weather = setup.lamp ? content.arena.defence.weatherPercent[*setup.lamp] : 100;
    const auto whole = static_cast<int>(std::int64_t{crewed} * (100 + weather) / 200);

    // It is made from the back, so that those who close it are sure of their places.
    Wave wave;
    int threat = whole;
    for (const Raider& raider : raiders) {
        if (!comesTo(raider, setup) || !closes(raider, number)) continue;
        const int groups = std::clamp<int>(whole / 4 / raider.threat, 1, largestWave);
        for (int group = 0; group < groups; ++group)
            threat -= enlist(wave, raider, raiders);
    }
    Random random = Random::stream(setup.seed, firstWaveStream + number);
    while (!wave.full()) {
        const Raider* raider = drawRaider(raiders, setup, number, threat, random);
        if (raider == nullptr && wave.empty())
            raider = drawRaider(raiders, setup, number, INT32_MAX, random);
        if (raider == nullptr) break;
        threat -= enlist(wave, *raider, raiders);
    }
    std::ranges::reverse(wave);
    return wave;
}

int attackersFlying(const flight::World& world) {
    return static_cast<int>(std::ranges::count_if(world.ships, isAttacker));
}

void sendAttackers(Invasion& invasion, const Content& content) {
    const std::int64_t most = std::max(wavesOf(invasion.setup, content).atOnce, 1) +
                              (invasion.wave - 1) +
                              2 * (static_cast<int>(invasion.world.seats.size()) - 1);
    std::int64_t taken = 0;
    for (const flight::Ship& ship : invasion.world.ships)
        if (isAttacker(ship)) taken += roomFor(ship.hull, invasion, content);
    const auto waiting = [&] { return invasion.arrived < std::ssize(invasion.attackers); };
    if (taken > most / 2 * wholeShip || !waiting()) return;

    const Direction way = wayIn(invasion);
    while (taken < most * wholeShip && waiting()) {
        const Raider& next = content.arena.raiders[invasion.attackers[invasion.arrived]];
        if (!bringIn(invasion, way, content)) break;
        taken += roomFor(next.spawn.hull, invasion, content);
    }
}

} // namespace twinwake::game
