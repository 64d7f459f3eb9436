#include "career/scene.hpp"

#include "career/encounters.hpp"
#include "career/seats.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {
namespace {

constexpr Length bubbleRadius = flight::sphereLike(57'600);
constexpr Length planetNear = flight::sphereLike(65'536);
constexpr Length stationNear = flight::sphereLike(49'408);
constexpr Ticks stationOrbit = beats(71);
constexpr Ticks stationSearch = beats(32);
constexpr Length launchLaneLength = Length::of(3'000);
constexpr Length launchLaneRadius = Length::of(500);
constexpr int wantedFrom = 40;

/// The station's place swings round a circle on the newcomer's side of the planet.
Direction stationSide(const Direction& towardsPlanet, Ticks now) {
    constexpr Ratio rootHalf = Ratio::of(7071, 10'000);
    const auto [sin, cos] = turnOf(fullTurn * (now % stationOrbit).raw / stationOrbit.raw);
    const Ratio half = unity / 2;
    return normalised(outOfFrame(facing(towardsPlanet),
                                 Direction{half - cos / 2, -sin * rootHalf, -half - cos / 2}));
}

bool bringOnStation(Career& career, const Rules& rules) {
    const Vector planet = career.bodies->planet;
    return anyOfCrew(career.world, [&](const flight::Ship& ship) {
        const Vector& here = ship.pose.position;
        if (!within(planet - here, planetNear)) return false;
        const Direction side = stationSide(directionOf(planet - here), career.world.tick);
        const Vector place = planet + side * (bodyRadius * 2);
        if (!within(place - here, stationNear) || within(place - here, launchLaneLength))
            return false;
        placeStation(career, place, -side, rules);
        return true;
    });
}

/// A Transporter is quicker than a ship that has just launched, and blind to one that is docking.
void holdLaunchesForCrew(flight::World& world, flight::Ship& station) {
    const bool laneTaken = anyOfCrew(world, [&](const flight::Ship& ship) {
        const Vector seen = seenFrom(station.pose, ship.pose.position);
        return seen.z > Length{} && seen.z < launchLaneLength &&
               within({seen.x, seen.y, {}}, launchLaneRadius);
    });
    station.mind.thinking = !laneTaken || station.is(flight::Role::Hostile);
}

/// Tells the flight model what the commander's record and the room in the bubble now are.
void updateConditions(Career& career) {
    flight::World& world = career.world;
    world.conditions.seatsWanted = career.commander.offences >= wantedFrom;
    world.conditions.slotLimit =
        roomInBubble + world.seats.size() + (stationOf(world) != nullptr ? 1 : 0);
}

} // namespace

void beginScene(Career& career, const std::optional<Bodies>& bodies, flight::Speed speed,
                const Rules& rules) {
    flight::World& world = career.world;
    for (flight::Ship& ship : world.ships)
        if (!ship.seat) remove(ship);
    world.tick = world.ecmLeft = {};
    world.conditions.planet = bodies ? std::optional{bodies->planet} : std::nullopt;
    career.bodies = bodies;
    career.encounters = {.untilCheck = encounterInterval};
    career.countdown.reset();
    career.computerDocking = false;
    placeCrew(career, {}, speed, rules);
    updateConditions(career);
}

Bodies bodiesOnArrival(const galaxy::System& system, int offences) {
    constexpr std::int64_t step = 65'536;
    const std::int64_t ahead = 3 + system.position.y % 4 + offences % 2;
    const std::int64_t aside = ahead / 2 * step;
    const std::int64_t behind = (system.position.x % 8) | 1;
    return {vectorOf(aside, aside, ahead * step),
            vectorOf((system.seed.c >> 8) % 4 * std::int64_t{65'792}, aside, -behind * step)};
}

void placeStation(Career& career, const Vector& position, const Direction& slot,
                  const Rules& rules) {
    const bool dodo = galaxy::systemAt(career.commander.system).hasDodoStation();
    career.world.conditions.slotLimit = flight::maxShips;
    addShip(career.world, rules.flight,
            {.type = dodo ? flight::ShipType::Dodo : flight::ShipType::Coriolis,
             .pose = {position, facing(slot)},
             .ecm = true,
             .roll = {-1, flight::Spin::forEver}});
    updateConditions(career);
}

void tendBubble(Career& career, const Rules& rules, CareerEvents& events) {
    flight::World& world = career.world;
    for (flight::Ship& ship : world.ships) {
        if (!ship.flying() || ship.seat) continue;
        const bool station = ship.family() == flight::Family::Station;
        const bool kept = anyOfCrew(world, [&](const flight::Ship& own) {
            return within(ship.pose.position - own.pose.position, bubbleRadius);
        });
        if (!kept) remove(ship);
        if (station && !kept) events.news.add({LeftSafeZone{}});
        if (station && kept) holdLaunchesForCrew(world, ship);
    }
    if (career.bodies && world.tick % stationSearch == Ticks{} && stationOf(world) == nullptr &&
        bringOnStation(career, rules))
        events.news.add({EnteredSafeZone{}});
    updateConditions(career);
}

} // namespace twinwake::game
