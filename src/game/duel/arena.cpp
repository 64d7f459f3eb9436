#include "duel/arena.hpp"

#include "duel/arena_layout.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t startStream = 1;
constexpr std::uint64_t bearingStream = 0xBEA2;
constexpr Length clearOfStarts = Length::of(700);
constexpr Length clearOfOthers = Length::of(280);

/// Whether a seat would start beside something, or be about to fly into it. `partNear` gives the
/// part of it that is nearest to a place.
bool crowdsStart(const Pose& start, auto partNear) {
    const auto nearerThan = [&](const Vector& place, Length gap) {
        const flight::Sphere part = partNear(place);
        return within(part.centre - place, part.radius + gap);
    };
    return nearerThan(start.position, clearOfStarts) ||
           nearerThan(start.position + start.orientation.nose * clearOfStarts, clearOfStarts / 2);
}

bool crowds(const flight::Ship& ship, const flight::Sphere& room, const flight::Rules& rules) {
    if (ship.seat) return crowdsStart(ship.pose, [&](const Vector&) { return room; });
    const flight::Sphere part = nearestPart(ship, room.centre, rules);
    return within(part.centre - room.centre, room.radius + part.radius + clearOfOthers);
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
                return crowds(ship, {place, radius}, rules);
            }))
            continue;
        const Pose pose{place, random.orientation()};
        addShip(world, rules, arrivalOf(*spawn, pose, rules, random));
    }
}

void erect(flight::World& world, const Landmark& landmark, const Orientation& bearing,
           const flight::Rules& rules) {
    for (const Pose& pose : posesOf(landmark, bearing)) {
        flight::Arrival arrival = arrivalOf(landmark.spawn, pose, rules, world.random);
        arrival.roll = {};
        addShip(world, rules, arrival);
    }
}

/// Raises the landmarks clear of the seats, all together so that what they form stays whole, and
/// says how far. Seats start in a ring about the vertical, so none is the better for it.
Length raiseLandmarks(flight::World& world, const flight::Rules& rules) {
    const auto inTheWay = [&](const flight::Ship& ship) {
        const auto partNear = [&](const Vector& place) { return nearestPart(ship, place, rules); };
        return !ship.seat && std::ranges::any_of(world.seats, [&](const flight::Seat& seat) {
            return crowdsStart(world.shipOf(seat).pose, partNear);
        });
    };
    Length raised;
    for (; std::ranges::any_of(world.ships, inTheWay); raised += clearOfStarts)
        for (flight::Ship& ship : world.ships)
            if (!ship.seat) ship.pose.position.y += clearOfStarts;
    return raised;
}

} // namespace

Orientation frameOfStart(std::int64_t number, std::int64_t starts) {
    Orientation frame;
    yaw(frame, turnOf(fullTurn * number / starts));
    tidy(frame);
    return frame;
}

Pose startingPose(const DuelSetup& setup, const Entrant& entrant, const DuelRules& rules) {
    // Everyone gets the same draw, turned to their own place in a ring.
    Random random = Random::stream(setup.seed, startStream);
    const Length apart = random.between(rules.nearestStart, rules.furthestStart);
    Orientation frame = frameOfStart(entrant.number, std::ssize(setup.entrants));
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

void furnish(flight::World& world, const Arena& arena, std::uint64_t seed,
             const flight::Rules& rules) {
    world.conditions.cover = true;
    world.conditions.cooling = arena.cooling;
    // An arena need not look alike from every start, so the seed says which start it faces.
    const auto starts = static_cast<int>(world.seats.size());
    const Orientation bearing =
        frameOfStart(Random::stream(seed, bearingStream).between(0, starts - 1), starts);
    for (const Landmark& landmark : arena.landmarks)
        erect(world, landmark, bearing, rules);
    const Pose centre{{{}, raiseLandmarks(world, rules), {}}, bearing};
    if (rules.wake.enabled)
        for (const ArenaLane& lane : arena.lanes)
            addLane(world, courseOf(lane, centre), lane.breadth);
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
