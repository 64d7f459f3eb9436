#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr int triesAtAPlace = 12;
constexpr int stepsToClear = 40;
constexpr Length roomToReturn = Length::of(450);

bool hasRoom(const World& world, const Rules& rules, const Vector& place, Length room) {
    return std::ranges::none_of(world.ships, [&](const Ship& ship) {
        if (!ship.flying() || isCraft(ship.family) || ship.family == Family::Missile) return false;
        const Sphere part = nearestPart(ship, place, rules);
        return within(part.centre - place, part.radius + room);
    });
}

Length gapToEnemies(const World& world, int team, const Vector& place) {
    const Ship* enemy = nearestTo(world, place, [&](const Ship& ship) {
        if (ship.seat) return world.seats[*ship.seat].team != team && !world.isPest(ship);
        return ship.is(Role::Hostile) && isCraft(ship.family);
    });
    return enemy != nullptr ? length(enemy->pose.position - place) : Length{};
}

} // namespace

Vector clearPlace(const World& world, const Rules& rules, const Vector& wanted, Length room) {
    for (int tried = 0; tried < stepsToClear; ++tried) {
        const int rungs = tried % 2 == 1 ? (tried + 1) / 2 : -tried / 2;
        const Vector place = wanted + upward * (Length::of(250) * rungs);
        if (hasRoom(world, rules, place, room)) return place;
    }
    return wanted;
}

Pose safePose(const World& world, const Rules& rules, int team, const Vector& centre,
              Length distance, Random random) {
    Pose best;
    std::optional<std::pair<bool, Length>> bestRank;
    for (int tried = 0; tried < triesAtAPlace; ++tried) {
        Direction out = random.direction();
        out.y = out.y / 2;
        const Vector place =
            clearPlace(world, rules, centre + normalised(out) * distance, roomToReturn);
        const Direction in = directionOf(centre - place);
        const std::pair rank{hasRoom(world, rules, place + in * (roomToReturn * 2), roomToReturn),
                             gapToEnemies(world, team, place)};
        if (bestRank && rank <= *bestRank) continue;
        bestRank = rank;
        best = {place, facing(in)};
    }
    return best;
}

} // namespace twinwake::flight
