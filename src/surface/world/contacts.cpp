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

/// A crash is a point to whoever landed the last hit, or else to the nearest, who may have forced
/// it.
void creditRival(const Tick& tick, SeatIndex seat) {
    const Craft& craft = tick.world.craft[seat];
    const auto anyone = [](const Craft& /*other*/, const Vector& /*way*/) { return true; };
    const auto rival =
        craft.lastHitBy ? craft.lastHitBy : nearestOther(tick.world, seat, craft.position, anyone);
    if (!rival) return;
    ++tick.world.craft[*rival].tally;
    tick.report(EventKind::Downed, *rival);
}

void wreck(const Tick& tick, SeatIndex seat, Crash crash) {
    World& world = tick.world;
    Craft& craft = world.craft[seat];
    craft.crash = crash;
    craft.push = {};
    craft.racer = {};
    if (!world.conditions.returns) --craft.lives;
    tick.enter(seat, Phase::Wrecked);
    tick.report(EventKind::Crashed, seat);
    if (world.conditions.dogfight) creditRival(tick, seat);
    if (craft.aboard > 0)
        addCall(world, craft.position, std::exchange(craft.aboard, 0), tick.rules, tick.events);
}

} // namespace

void settleContacts(const Tick& tick) {
    World& world = tick.world;
    const Length landingSpeed = perSecond(tick.rules.lander.landingSpeed);
    const auto bounced = bounceCraft(tick);
    // Every craft is judged before any is wrecked, so that the order of the seats decides nothing.
    std::array<std::optional<Crash>, maxCraft> crashes;
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        if (world.craft[seat].whole())
            crashes[seat] = crashOf(world, seat, landingSpeed, bounced[seat]);

    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        Craft& craft = world.craft[seat];
        if (crashes[seat]) {
            wreck(tick, seat, *crashes[seat]);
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
