#include "twinwake/flight/gunnery.hpp"

#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {

Vector leadOffset(const Vector& offset, const Vector& travelPerBeat, const Weapon& weapon) {
    if (!weapon.flies()) return offset;
    // Each pass cuts the error by the ratio of the two speeds. Nothing is led beyond a long shot.
    constexpr std::int64_t parts = 64;
    constexpr std::int64_t longestLead = 45 * parts;
    Vector led = offset;
    for (int pass = 0; pass < 3; ++pass) {
        const std::int64_t flight = length(led) * parts / Length{weapon.speed.raw};
        led = offset + travelPerBeat * std::min(flight, longestLead) / parts;
    }
    return led;
}

Vector leadPoint(const Vector& from, const Ship& target, const Weapon& weapon) {
    return from + leadOffset(target.pose.position - from, velocityOf(target), weapon);
}

bool inRange(const Vector& from, const Ship& target, const Weapon& weapon) {
    return weapon.range == Length{} || within(leadPoint(from, target, weapon) - from, weapon.range);
}

const Ship* quarryOf(const World& world, SeatIndex seat) {
    const Pose eye = eyeOf(world, seat);
    const Ship* best = nullptr;
    std::pair<Ratio, std::uint32_t> nearest{Ratio::of(707, 1'000), 0};
    for (const Ship& ship : world.ships) {
        if (!ship.flying() || !isEnemy(world, seat, ship)) continue;
        const Direction bearing = directionOf(ship.pose.position - eye.position);
        const std::pair rank{dot(bearing, eye.orientation.nose), ship.identity};
        if (rank <= nearest) continue;
        nearest = rank;
        best = &ship;
    }
    return best;
}

Direction lineOfFire(const World& world, SeatIndex seat, const Rules& rules) {
    const Seat& own = world.seats[seat];
    const Pose eye = eyeOf(world, seat);
    const Direction& line = eye.orientation.nose;
    const Angle help =
        rules.steering.aimHelp * std::min(own.controls.aimHelp, fullAimHelp) / fullAimHelp;
    const std::optional<Ref<Weapon>> mounted = own.weapon();
    const Ship* quarry = help > Angle{} ? quarryOf(world, seat) : nullptr;
    if (!mounted || quarry == nullptr || !inRange(eye.position, *quarry, rules.weapons[*mounted]))
        return line;

    const Direction wanted =
        directionOf(leadPoint(eye.position, *quarry, rules.weapons[*mounted]) - eye.position);
    return dot(line, wanted) >= turnOf(help).cosine ? wanted : line;
}

} // namespace twinwake::flight
