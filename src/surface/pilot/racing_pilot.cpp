#include "pilot/assisted.hpp"

namespace twinwake::surface {
namespace {

/// The way to the next buoy. The better the pilot, the nearer to the inside of the turn.
Vector racingLine(const World& world, const Craft& craft, Grade grade, const RaceRules& race) {
    const Vector& buoy = nextBuoy(world, craft);
    const Vector way = flat(wayBetween(craft.position, buoy));
    const Direction onward = directionOf(flat(wayBetween(buoy, nextBuoy(world, craft, 1))));
    const Vector inside = onward * tile - directionOf(way) * tile;
    const int eighths = std::array{2, 4, 6}[static_cast<std::size_t>(grade)];
    return way + directionOf(inside) * (race.buoyReach * eighths / 8);
}

/// A point of a rival's wake that is a little way ahead, and hardly off the line.
std::optional<Vector> wakeToJoin(const World& world, const Craft& craft, const Vector& line) {
    if (within(line, tiles(9))) return std::nullopt;
    for (const Craft& other : world.craft) {
        if (&other == &craft) continue;
        for (const Vector& point : other.racer.wake.points) {
            const Vector way = flat(wayBetween(craft.position, point));
            if (within(way, tiles(8)) && !within(way, tiles(5)) &&
                dot(directionOf(way), directionOf(line)) > Ratio::of(9, 10))
                return way;
        }
    }
    return std::nullopt;
}

bool wantsBoost(const Craft& craft, const Vector& line, Grade grade) {
    const Racer& racer = craft.racer;
    if (grade == Grade::Rookie) return racer.boosting || racer.charge == unity;
    const bool aimed = dot(levelWay(craft.attitude.heading), directionOf(line)) > Ratio::of(9, 10);
    if (grade == Grade::Veteran) return aimed && (racer.boosting || racer.charge > unity / 2);
    // It is worth most coming out of a turn, and nothing going into one.
    return aimed && !within(line, tiles(racer.boosting ? 6 : 14)) &&
           (racer.boosting || !racer.riding || racer.charge > Ratio::of(3, 4));
}

} // namespace

flight::Controls flyRace(const World& world, SeatIndex seat, Grade grade, const Rules& rules) {
    const Craft& craft = world.craft[seat];
    const Vector line = racingLine(world, craft, grade, rules.race);
    Vector way = wakeToJoin(world, craft, line).value_or(line);
    // It leans against its sideways drift, which would otherwise carry it round the buoy for ever.
    const Vector drift =
        flat(craft.velocity) - directionOf(way) * dot(craft.velocity, directionOf(way));
    way -= drift * 40;
    flight::Controls controls = leaningAlong(way, grade);
    controls.buttons.set(flight::Button::Fire, wantsBoost(craft, line, grade));
    return controls;
}

} // namespace twinwake::surface
