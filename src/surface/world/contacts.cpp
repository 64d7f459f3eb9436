#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

/// The corners of the hull: the bow, the drives, the stern and the wheelhouse.
constexpr Length belly = -tiles(5, 16);
constexpr std::array<Vector, 5> hullCorners{{{{}, belly, tile},
                                             {-tiles(6, 5), belly, -tiles(3, 4)},
                                             {tiles(6, 5), belly, -tiles(3, 4)},
                                             {{}, belly, -tiles(9, 10)},
                                             {{}, tiles(39, 80), -tiles(1, 2)}}};

constexpr Length craftReach = tiles(3, 2);
/// Enough to carry two craft back to where their guns bear.
constexpr Length partingSpeed = perSecond(tiles(12));

/// Rivals that meet are thrown apart on the level, so never into the ground, and each takes a hit.
/// True if they did.
bool bounceRivals(const Tick& tick) {
    World& world = tick.world;
    if (world.craft.size() < 2 || rivalOf(world, 0) == nullptr || rivalOf(world, 1) == nullptr)
        return false;
    Craft& first = world.craft[0];
    Craft& second = world.craft[1];
    const Vector way = wayBetween(first.position, second.position);
    if (std::max(first.sheltered, second.sheltered) > Ticks{} || !within(way, craftReach))
        return false;

    const Direction apart = directionOf(flat(way));
    const Length parting = dot(second.velocity - first.velocity, apart);
    if (parting >= partingSpeed / 2) return false; // Still on their way out of the last bounce.
    const bool bothFree = first.phase == Phase::Flying && second.phase == Phase::Flying;
    const Vector knock = apart * ((partingSpeed - parting) / (bothFree ? 2 : 1));
    for (SeatIndex seat = 0; seat < 2; ++seat) {
        Craft& craft = world.craft[seat];
        if (craft.phase == Phase::Flying) craft.velocity += seat == 0 ? -knock : knock;
        --craft.hull;
        tick.events.add({EventKind::Hit, seat, craft.position});
    }
    return true;
}

bool hullTouches(const Planet& planet, const Craft& craft) {
    const Pose pose{craft.position, orientationOf(craft.attitude)};
    return std::ranges::any_of(hullCorners, [&](const Vector& corner) {
        const Vector place = placedBy(pose, corner);
        return place.y <= heightAt(planet, place);
    });
}

std::optional<Crash> crashIntoPlanet(const World& world, const Craft& craft, Length landingSpeed) {
    const Planet& planet = world.planet;
    const Length clearance = clearanceAt(planet, craft.position);
    if (clearance >= sceneryReach) return std::nullopt;

    const Cell cell = Cell::under(craft.position);
    if (standing(world, cell)) return craft.fuel == Fuel{} ? Crash::NoFuel : Crash::Scenery;
    const bool overPad = onPad(planet, cell);
    if ((overPad || clearance >= Length{}) && !hullTouches(planet, craft)) return std::nullopt;

    if (craft.fuel == Fuel{}) return Crash::NoFuel;
    if (!overPad) return bedAt(planet, craft.position) < Length{} ? Crash::Sea : Crash::Ground;
    if (craft.approachSpeed() >= landingSpeed) return Crash::TooFast;
    return craft.attitude.tilt > degrees(4) ? Crash::Tilted : Crash::Ground;
}

std::optional<Crash> crashOf(const World& world, SeatIndex seat, Length landingSpeed,
                             bool bounced) {
    const Craft& craft = world.craft[seat];
    if (craft.hull <= 0) return bounced ? Crash::Collision : Crash::Shot;
    for (const Projectile& rock : world.rocks) {
        const Vector way = wayBetween(craft.position, rock.position);
        if (abs(way.x) < tile && abs(way.y) < tile && abs(way.z) < tile) return Crash::Rock;
    }
    return craft.phase == Phase::Flying ? crashIntoPlanet(world, craft, landingSpeed)
                                        : std::nullopt;
}

bool touchingDown(const Planet& planet, const Craft& craft, Length landingSpeed) {
    return craft.phase == Phase::Flying && craft.position.y < padHeight + restingHeight &&
           craft.approachSpeed() < landingSpeed && onPad(planet, Cell::under(craft.position));
}

} // namespace

void settleContacts(const Tick& tick) {
    World& world = tick.world;
    const Length landingSpeed = perSecond(tick.rules.lander.landingSpeed);
    const bool bounced = bounceRivals(tick);
    // Every craft is judged before any is wrecked, so that the order of the seats decides nothing.
    std::array<std::optional<Crash>, maxCraft> crashes;
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        if (world.craft[seat].whole()) crashes[seat] = crashOf(world, seat, landingSpeed, bounced);

    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        Craft& craft = world.craft[seat];
        if (crashes[seat]) {
            craft.crash = *crashes[seat];
            craft.push = {};
            --craft.lives;
            tick.enter(seat, Phase::Wrecked);
            tick.report(EventKind::Crashed, seat);
        } else if (touchingDown(world.planet, craft, landingSpeed)) {
            craft.position.y = padHeight + restingHeight;
            craft.velocity = {};
            craft.attitude.tilt = {};
            ++craft.landings;
            tick.enter(seat, Phase::Parked);
            tick.report(EventKind::TouchedDown, seat);
        }
    }
}

} // namespace twinwake::surface
