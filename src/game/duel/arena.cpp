#include "duel/arena.hpp"

#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t startStream = 1;
constexpr Length clearOfStarts = Length::of(700);
constexpr Length clearOfOthers = Length::of(280);

bool crowds(const flight::Ship& ship, const Vector& place, Length radius,
            const flight::Rules& rules) {
    const flight::Sphere part = nearestPart(ship, place, rules);
    return within(part.centre - place,
                  radius + (ship.seat ? clearOfStarts : part.radius + clearOfOthers));
}

void strew(flight::World& world, const Scatter& scatter, const flight::Rules& rules) {
    Random& random = world.random;
    for (int attempt = 0; attempt < scatter.count; ++attempt) {
        const flight::Spawn* spawn = random.pickWeighted(scatter.spawns);
        if (spawn == nullptr) return;
        Direction way = random.direction();
        way.y = way.y * scatter.depth;
        const Vector place = directionOf(way * Length::of(1'000)) *
                             random.between(scatter.nearest, scatter.furthest);
        const Length radius = rules.hulls[spawn->hull].targetRadius;
        if (std::ranges::any_of(world.ships, [&](const flight::Ship& ship) {
                return crowds(ship, place, radius, rules);
            }))
            continue;
        const Pose pose{place, random.orientation()};
        addShip(world, rules, arrivalOf(*spawn, pose, rules, random));
    }
}

void erect(flight::World& world, const Landmark& landmark, const flight::Rules& rules) {
    flight::Ship* built =
        addShip(world, rules, arrivalOf(landmark.spawn, {landmark.place}, rules, world.random));
    if (built == nullptr) return;
    // Seats start in a ring about the vertical, so no seat is the better for its being raised.
    const auto inTheWay = [&](const flight::Seat& seat) {
        const Vector& place = world.shipOf(seat).pose.position;
        const flight::Sphere part = nearestPart(*built, place, rules);
        return within(part.centre - place, part.radius + clearOfStarts);
    };
    while (std::ranges::any_of(world.seats, inTheWay))
        built->pose.position.y += clearOfStarts;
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

void furnish(flight::World& world, const Arena& arena, const flight::Rules& rules) {
    world.conditions.cover = true;
    world.conditions.cooling = arena.cooling;
    for (const Landmark& landmark : arena.landmarks)
        erect(world, landmark, rules);
    for (const Scatter& scatter : arena.scatter)
        strew(world, scatter, rules);
}

std::optional<Length> boundaryAfter(Ticks fighting, const BoundaryRules& rules) {
    if (rules.radius == Length{}) return std::nullopt;
    if (fighting <= rules.closesFrom) return rules.radius;
    if (fighting >= rules.closedAt) return rules.finalRadius;
    return mix(rules.radius, rules.finalRadius,
               share(fighting - rules.closesFrom, rules.closedAt - rules.closesFrom));
}

} // namespace twinwake::game
