#include "career/scene.hpp"

#include "career/affairs.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

constexpr Length bubbleRadius = Length::of(70'000);
constexpr Length towerInSight = Length::of(45'000);
constexpr Length towerTooNear = Length::of(5'000);
constexpr Length towerOrbit = bodyRadius * 2;
constexpr Ticks towerSearch = beats(32);
constexpr Length fairwayLength = Length::of(6'000);
constexpr Length fairwayRadius = Length::of(900);

/// The tower stands on the newcomer's side of the planet, a little off their course, with its mouth
/// to seaward.
bool bringOnTower(Play play, const Vector& planet) {
    const Direction offCourse = directionOf(vectorOf(2, 1, -40));
    return anyOfCrew(play.career.world, [&](const flight::Ship& ship) {
        const Vector& here = ship.pose.position;
        const Direction seaward = outOfFrame(facing(directionOf(planet - here)), offCourse);
        const Vector place = planet + seaward * towerOrbit;
        if (!within(place - here, towerInSight) || within(place - here, towerTooNear)) return false;
        placeTower(play, place, seaward);
        return true;
    });
}

/// A ferry is quicker than a ship that has just launched, and blind to one that is docking.
void holdLaunchesForCrew(flight::World& world, flight::Ship& tower) {
    const bool fairwayTaken = anyOfCrew(world, [&](const flight::Ship& ship) {
        const Vector seen = seenFrom(tower.pose, ship.pose.position);
        return seen.z > Length{} && seen.z < fairwayLength &&
               within({seen.x, seen.y, {}}, fairwayRadius);
    });
    tower.mind.thinking = !fairwayTaken || tower.is(flight::Role::Hostile);
}

/// Tells the flight model what the commander's record and the room in the bubble now are.
void updateConditions(Play play) {
    flight::World& world = play.career.world;
    world.conditions.seatsWanted = play.career.commander.offences >= play.figures().law.wantedFrom;
    world.conditions.slotLimit =
        roomInBubble + world.seats.size() + (stationOf(world) != nullptr ? 1 : 0);
}

} // namespace

void clearSpace(flight::World& world) {
    for (flight::Ship& ship : world.ships)
        if (!ship.seat) remove(ship);
    world.wakes.clear();
    world.shots.clear();
}

void beginScene(Play play, const std::optional<Bodies>& bodies, flight::Speed speed) {
    Career& career = play.career;
    flight::World& world = career.world;
    clearSpace(world);
    world.tick = world.jammerLeft = {};
    world.conditions.planet = bodies ? std::optional{bodies->planet} : std::nullopt;
    career.bodies = bodies;
    career.marks.clear();
    career.encounters = {.untilCheck = play.figures().voyage.checkInterval};
    belay(career);
    placeCrew(career, {}, speed, play.content);
    updateConditions(play);
}

Bodies bodiesOnArrival(const galaxy::System& system) {
    Random layout = Random::stream(system.seed);
    const auto some = [&layout](int least, int most) {
        return Length::of(layout.between(least, most)) * 1'000;
    };
    return {{some(-110, 110), some(-70, 70), some(230, 380)},
            {some(-300, 300), some(60, 220), some(-400, -120)}};
}

void placeTower(Play play, const Vector& position, const Direction& outwards) {
    flight::World& world = play.career.world;
    world.conditions.slotLimit = flight::maxShips;
    addShip(world, play.content.flight,
            {.hull = play.figures().harbour.tower,
             .pose = {position, facing(outwards)},
             .jammer = true});
    updateConditions(play);
}

void lookForTower(Play play) {
    Career& career = play.career;
    if (!career.bodies || stationOf(career.world) != nullptr ||
        !bringOnTower(play, career.bodies->planet))
        return;
    play.tell(TowerInSight{});
    // A partner goes on ahead, and is not in the way at the mouth.
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat)
        if (career.crew[seat].hired) remove(career.world.shipOf(seat));
    postPickets(play);
}

void tendBubble(Play play) {
    flight::World& world = play.career.world;
    for (flight::Ship& ship : world.ships) {
        if (!ship.flying() || ship.seat) continue;
        const bool tower = ship.family == flight::Family::Station;
        const bool kept = anyOfCrew(world, [&](const flight::Ship& own) {
            return within(ship.pose.position - own.pose.position, bubbleRadius);
        });
        if (!kept) remove(ship);
        if (tower && !kept) play.tell(TowerOutOfSight{});
        if (tower && kept) holdLaunchesForCrew(world, ship);
    }
    if (world.tick % towerSearch == Ticks{}) lookForTower(play);
    updateConditions(play);
}

} // namespace twinwake::game
