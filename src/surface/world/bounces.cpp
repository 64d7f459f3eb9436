#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

constexpr Length craftReach = tiles(3, 2);
/// Enough to carry two craft back to where their guns bear.
constexpr Length dogfightParting = perSecond(tiles(12));
constexpr Length raceParting = perSecond(tiles(3));

/// What `craft` gets from meeting `other`. It is level, so never into the ground.
std::optional<Vector> knockFrom(const Craft& craft, const Craft& other, Length partingSpeed) {
    const Vector way = wayBetween(other.position, craft.position);
    if (!craft.whole() || !other.whole() || std::max(craft.sheltered, other.sheltered) > Ticks{} ||
        !within(way, craftReach) || flat(way) == Vector{})
        return std::nullopt;
    const Direction apart = directionOf(flat(way));
    const Length parting = dot(craft.velocity - other.velocity, apart);
    if (parting >= partingSpeed / 2) return std::nullopt; // Still leaving the last bounce.
    if (craft.phase != Phase::Flying) return Vector{};
    return apart * ((partingSpeed - parting) / (other.phase == Phase::Flying ? 2 : 1));
}

} // namespace

std::array<bool, maxCraft> bounceCraft(const Tick& tick) {
    World& world = tick.world;
    std::array<bool, maxCraft> bounced{};
    const bool dogfight = world.conditions.dogfight;
    if (!dogfight && !world.conditions.racing) return bounced;

    // All are worked out before any is felt, so that the order of the seats decides nothing.
    std::array<Vector, maxCraft> knocks{};
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        for (SeatIndex other = 0; other < world.craft.size(); ++other) {
            const auto knock = knockFrom(world.craft[seat], world.craft[other],
                                         dogfight ? dogfightParting : raceParting);
            if (!knock) continue;
            knocks[seat] += *knock;
            bounced[seat] = true;
            if (dogfight)
                tick.hit(seat, other, world.craft[seat].position);
            else
                tick.report(EventKind::Bounced, seat);
        }
    }
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        world.craft[seat].velocity += knocks[seat];
    return bounced;
}

} // namespace twinwake::surface
