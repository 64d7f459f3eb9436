#include "traffic/steering.hpp"
#include "traffic/traffic.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr Ratio firingCone = thirtySixths(32);
constexpr Ratio hittingCone = Ratio::of(978, 1000); // 12 degrees
constexpr Length breakOffDistance = Length::of(727);
constexpr int mostVipers = 7;

void runStation(Tick& tick, Ship& station) {
    Random& random = station.random;
    if (station.is(Role::Hostile)) {
        if (random.chance({16}) && countFlying(tick.world, ShipType::Viper) < mostVipers)
            decideToLaunch(tick, station, ShipType::Viper);
    } else if (random.chance({3}) && countFlying(tick.world, ShipType::Transporter) == 0) {
        decideToLaunch(tick, station,
                       random.chance({1, 3}) ? ShipType::Shuttle : ShipType::Transporter);
    }
}

void runHermit(Tick& tick, Ship& hermit) {
    using enum Ref<Hull>;
    if (hermit.random.chance({56}))
        decideToLaunch(tick, hermit, hermit.random.pick(std::array{Mamba, Krait, Adder, Gecko}));
}

bool isOrphan(const World& world, const Ship& ship) {
    return ship.hull == ShipType::Thargon &&
           std::ranges::none_of(world.ships, [](const Ship& other) {
               return other.hull == ShipType::Thargoid && other.life != Life::Vacant && !other.seat;
           });
}

void goAboutBusiness(const Tick& tick, Ship& ship) {
    const Ship* station = ship.is(Role::Docking) ? stationOf(tick.world) : nullptr;
    if (station != nullptr) return approachStation(ship, *station, tick.rules);
    if (const auto& planet = tick.world.conditions.planet)
        steer(ship, directionOf(*planet - ship.pose.position), tick.rules,
              {.turnsFromAstern = true});
}

/// The nearest seat, though the present target counts as a third nearer than it is.
const Ship* chooseTarget(const World& world, const Ship& ship) {
    const auto appeal = [&ship](const Ship& other) {
        const Length distance = length(other.pose.position - ship.pose.position);
        return std::pair{other.handle == ship.target ? distance * 2 / 3 : distance, other.identity};
    };
    const Ship* best = nullptr;
    for (const Seat& seat : world.seats) {
        const Ship& other = world.shipOf(seat);
        if (other.flying() && (best == nullptr || appeal(other) < appeal(*best))) best = &other;
    }
    return best;
}

void considerEvasiveRoll(Ship& ship) {
    Random& random = ship.random;
    if (!random.chance({6})) return;
    const int count = random.between(104, 111) + 16 * random.below(2);
    ship.mind.roll = {static_cast<std::int8_t>(random.sign()),
                      count == 127 ? Spin::forEver : beats(count)};
}

/// An escort, an escape pod or a missile, if it is time for one.
std::optional<Ref<Hull>> considerLaunch(const Tick& tick, Ship& ship) {
    Random& random = ship.random;
    const Energy full = tick.rules.hulls[ship.hull].energy;
    if (ship.hull == ShipType::Anaconda && random.chance({56}))
        return random.chance({156}) ? ShipType::Worm : ShipType::Sidewinder;
    considerEvasiveRoll(ship);
    if (ship.energy <= full / 8 && ship.is(Role::Lifeboat) && random.chance({26}))
        return ShipType::EscapePod;
    if (ship.energy <= full / 2 && !tick.jammerRunning && random.chance({ship.mind.missiles, 32}))
        return ship.hull == ShipType::Thargoid ? ShipType::Thargon : ShipType::Missile;
    return std::nullopt;
}

/// True if the shot hit.
bool takeShot(Tick& tick, Ship& ship, const Ship& target, const Direction& bearing) {
    const Energy damage = tick.rules.hulls[ship.hull].gunDamage;
    const Length gunRange = tick.rules.common.gunRange;
    const Ratio aim = dot(bearing, ship.pose.orientation.nose);
    const Vector offset = target.pose.position - ship.pose.position;
    if (damage == Energy{} || aim < firingCone || tick.world.conditions.weaponsHeld ||
        !within(offset, gunRange))
        return false;

    const bool hits = aim >= hittingCone;
    tick.events.add({.kind = EventKind::LaserFired,
                     .subject = partyOf(ship),
                     .other = partyOf(target),
                     .place = hits ? target.pose.position
                                   : ship.pose.position + ship.pose.orientation.nose * gunRange});
    if (!hits) return false;
    tick.strike({.victim = target.handle,
                 .attacker = partyOf(ship),
                 .from = ship.pose.position,
                 .amount = damage,
                 .cause = Cause::Laser});
    changeSpeed(ship, Speed::of(-1), tick.rules);
    return true;
}

void fight(Tick& tick, Ship& ship) {
    const Ship* target = chooseTarget(tick.world, ship);
    if (target == nullptr) return;
    ship.target = target->handle;
    Mind& mind = ship.mind;
    if (ship.is(Role::Pirate) && mind.aggression > 0 && tick.world.conditions.docking &&
        stationOf(tick.world) != nullptr)
        mind.aggression = 0;
    if (const auto type = considerLaunch(tick, ship)) return decideToLaunch(tick, ship, *type);

    const Vector offset = target->pose.position - ship.pose.position;
    const Direction bearing = directionOf(offset);
    if (takeShot(tick, ship, *target, bearing)) return;
    const bool attacks = !within(offset, breakOffDistance) &&
                         ship.random.chance({2 * mind.aggression + (mind.jammer ? 1 : 0), 128});
    steer(ship, attacks ? bearing : -bearing, tick.rules, {.turnsFromAstern = attacks});
}

} // namespace

void think(Tick& tick, Ship& ship) {
    if (ship.family == Family::Station) return runStation(tick, ship);
    if (ship.hull == ShipType::RockHermit) return runHermit(tick, ship);

    ship.energy = std::min(ship.energy + Energy::of(1), tick.rules.hulls[ship.hull].energy);
    if (isOrphan(tick.world, ship)) {
        ship.speed = Speed::of(ship.speed.whole() / 2);
        ship.mind.jammer = false;
        return;
    }
    if (ship.is(Role::Trader) && ship.random.chance({206})) return;
    if (ship.is(Role::BountyHunter) && tick.world.conditions.seatsWanted)
        ship.mind.roles.set(Role::Hostile);
    if (ship.is(Role::Hostile))
        fight(tick, ship);
    else
        goAboutBusiness(tick, ship);
}

} // namespace twinwake::flight
