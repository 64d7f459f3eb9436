#include "duel/arena.hpp"

#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t startStream = 1;
constexpr int rocksInField = 40;
constexpr Length fieldRadius = Length::of(3'600);
constexpr Length clearOfRocks = Length::of(700);

void scatterRocks(flight::World& world, const flight::Rules& rules) {
    using flight::Spin;
    Random& random = world.random;
    for (int attempt = 0; attempt < rocksInField; ++attempt) {
        const Direction way = random.direction();
        const Vector place = way * random.between(fieldRadius / 5, fieldRadius);
        const auto tooNear = [&](const flight::Ship& ship) {
            return within(ship.pose.position - place, ship.seat ? clearOfRocks : clearOfRocks / 2);
        };
        if (std::ranges::any_of(world.ships, tooNear)) continue;
        addShip(
            world, rules,
            {.hull = random.chance({4, 5}) ? flight::ShipType::Asteroid : flight::ShipType::Boulder,
             .pose = {place, random.orientation()},
             .roll = {static_cast<std::int8_t>(random.sign()), Spin::forEver}});
    }
}

void placeStation(flight::World& world, const flight::Rules& rules) {
    // Seats start in a ring about the vertical. If that is tight, the station goes above it.
    const bool crowded = within(world.shipOf(0).pose.position, clearOfRocks);
    addShip(world, rules,
            {.hull = flight::ShipType::Coriolis,
             .pose = {crowded ? upward * clearOfRocks * 2 : Vector{}, facing(upward)},
             .roll = {-1, flight::Spin::forEver}});
}

} // namespace

Pose startingPose(const DuelSetup& setup, const Entrant& entrant, const DuelRules& rules) {
    // Everyone gets the same draw, turned to their own place in a ring.
    Random random = Random::stream(setup.seed, startStream);
    const Length apart = random.between(rules.nearestStart, rules.furthestStart);
    const Angle place =
        fullTurn * entrant.number / static_cast<std::int64_t>(setup.entrants.size());
    Orientation frame;
    yaw(frame, turnOf(place));
    tidy(frame);
    if (rules.backToBack) {
        const bool pair = setup.entrants.size() <= 2;
        return {frame.nose * (pair ? apart / 2 : apart), frame};
    }

    const Vector position = -frame.nose * (apart / 2);
    roll(frame, turnOf(random.between(-degrees(40), degrees(40))));
    yaw(frame, turnOf(random.between(-degrees(30), degrees(30))));
    pitch(frame, turnOf(random.between(-degrees(15), degrees(15))));
    tidy(frame);
    return {position, frame};
}

void furnish(flight::World& world, Arena arena, const flight::Rules& rules) {
    world.conditions.cover = true;
    switch (arena) {
    case Arena::OpenSpace: break;
    case Arena::Asteroids: return scatterRocks(world, rules);
    case Arena::Station: return placeStation(world, rules);
    case Arena::Sun: world.conditions.cooling = Ratio::of(1, 2); break;
    }
}

std::optional<Length> boundaryAfter(Ticks fighting, const BoundaryRules& rules) {
    if (rules.radius == Length{}) return std::nullopt;
    if (fighting <= rules.closesFrom) return rules.radius;
    if (fighting >= rules.closedAt) return rules.finalRadius;
    return mix(rules.radius, rules.finalRadius,
               share(fighting - rules.closesFrom, rules.closedAt - rules.closesFrom));
}

} // namespace twinwake::game
