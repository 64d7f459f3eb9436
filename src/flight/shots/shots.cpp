#include "shots/shots.hpp"

#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

void addShot(World& world, SeatIndex index, Shot shot) {
    shot.since = world.tick;
    shot.seat = index;
    shot.owner = world.seats[index].ship;
    // Each seat has its own allowance, so that firing first is no advantage.
    if (world.shots.size() >= maxShotsEach &&
        std::cmp_greater_equal(std::ranges::count(world.shots, index, &Shot::seat), maxShotsEach)) {
        const Shot* oldest = std::ranges::find(world.shots, index, &Shot::seat);
        world.shots.removeIf([oldest](const Shot& each) { return &each == oldest; });
    }
    world.shots.add(shot);
}

/// Its ship may be lost by now, and its seat flying another.
Party firerOf(const World& world, const Shot& shot) {
    Party party = partyOf(world.shipOf(shot.seat));
    party.ship = shot.owner;
    return party;
}

/// How far back along `travel`, which ends at the shot, it passed within `radius` of `offset`.
std::optional<Length> passedWithin(const Vector& offset, const Vector& travel, Length radius) {
    const Direction back = directionOf(-travel);
    const Length along = std::clamp(dot(offset, back), Length{}, -dot(travel, back));
    return within(offset - back * along, radius) ? std::optional{along} : std::nullopt;
}

/// The first thing that a shot has met in the last `span`.
const Ship* firstMet(const Tick& tick, const Shot& shot, Ticks span) {
    const Weapon& weapon = tick.rules.weapons[shot.weapon];
    const Length girth = shot.mine ? weapon.mines.reach : weapon.girth;
    // No shot and ship can have closed by more than this.
    const Length closed =
        girth + Length{weapon.speed.raw + limits::speed.most} * span.raw / ticksPerBeat;
    const Ship* first = nullptr;
    Length furthestBack;
    for (const Ship& ship : tick.world.ships) {
        const Length radius = tick.rules.hulls[ship.hull].targetRadius;
        if (abs(ship.pose.position.z - shot.position.z) >= radius + closed && !isCover(ship.family))
            continue;
        Sphere part{ship.pose.position, radius};
        if (isCover(ship.family) && !shot.mine) part = nearestPart(ship, shot.position, tick.rules);
        if (!within(part.centre - shot.position, part.radius + closed) || !ship.flying()) continue;
        if (!canHarm(tick.world, shot.seat, ship, tick.rules)) continue;
        if (shot.mine && !isEnemy(tick.world, shot.seat, ship)) continue;

        const Vector travel =
            (travelPerBeat(shot.velocity) - velocityOf(ship)) * span.raw / ticksPerBeat;
        const auto back = passedWithin(part.centre - shot.position, travel,
                                       part.radius + (isCover(ship.family) ? Length{} : girth));
        if (back && (first == nullptr ||
                     std::pair{*back, ship.identity} > std::pair{furthestBack, first->identity})) {
            first = &ship;
            furthestBack = *back;
        }
    }
    return first;
}

void strikeWith(Tick& tick, Shot& shot, const Ship& victim) {
    const Weapon& weapon = tick.rules.weapons[shot.weapon];
    const Length flown =
        Length{weapon.speed.raw} * (tick.world.tick - shot.since).raw / ticksPerBeat;
    // Its last sweep may end a little beyond its range, and still counts for what it passed.
    const Ratio left = strengthAt(weapon, std::min(flown, weapon.range - Length::of(1)));
    tick.strike(
        {.victim = victim.handle,
         .attacker = firerOf(tick.world, shot),
         .from = shot.mine ? shot.position : victim.pose.position - travelPerBeat(shot.velocity),
         .amount =
             shot.mine ? weapon.mines.damage : damageTo(victim, weapon) * left * shot.strength,
         .cause = Cause::Gunfire,
         .weapon = shot.weapon});
    if (Seat& firer = tick.world.seats[shot.seat]; !shot.mine && !firer.pest)
        ++firer.tally.shotsOnTarget;
    burstShot(tick, shot, &victim);
}

void seek(const Tick& tick, Shot& shot) {
    const Ship* target = tick.world.find(shot.target);
    if (target == nullptr) return;
    const Weapon& weapon = tick.rules.weapons[shot.weapon];
    const Direction way = directionOf(travelPerBeat(shot.velocity));
    const Direction wanted = directionOf(leadPoint(shot.position, *target, weapon) - shot.position);
    // One that has been made to overshoot has lost its mark for good.
    if (dot(way, wanted) < Ratio{}) {
        shot.target = {};
        return;
    }
    const Turn most = smallTurn(weapon.homing * sweepInterval.raw / ticksPerBeat);
    Orientation frame = facing(way, wanted);
    pitch(frame, most);
    shot.velocity = (dot(way, wanted) >= most.cosine ? wanted : frame.nose) * weapon.speed;
}

} // namespace

Energy damageTo(const Ship& victim, const Weapon& weapon) {
    if (victim.seat) return weapon.seatDamage.value_or(weapon.damage);
    return victim.is(Role::Armoured) ? weapon.damage * weapon.throughArmour : weapon.damage;
}

void letFly(Tick& tick, SeatIndex index, Ref<Weapon> fired, const Pose& muzzle, Ratio strength) {
    World& world = tick.world;
    const Weapon& weapon = tick.rules.weapons[fired];
    const Ship* quarry = weapon.homing > Angle{} ? quarryOf(world, index) : nullptr;
    const Length reach = weapon.range > Length{} ? weapon.range : longShot;
    const std::int64_t life = reach * ticksPerBeat / Length{weapon.speed.raw};
    addShot(world, index,
            {.position = muzzle.position,
             .velocity = muzzle.orientation.nose * weapon.speed,
             .strength = strength,
             .until = world.tick + Ticks::of(std::min(life, limits::pause.most)),
             .target = quarry != nullptr ? quarry->handle : Handle{},
             .weapon = fired});
    tick.events.add({.kind = EventKind::ShotFired,
                     .subject = partyOf(world.shipOf(index)),
                     .place = muzzle.position,
                     .style = weapon.style});
}

void layMine(Tick& tick, SeatIndex index, Ref<Weapon> fired) {
    const Ship& ship = tick.world.shipOf(index);
    addShot(tick.world, index,
            {.position = ship.pose.position,
             .until = tick.world.tick + tick.rules.weapons[fired].mines.life,
             .weapon = fired,
             .mine = true});
    tick.report(EventKind::MineLaid, ship);
}

void moveShots(World& world) {
    for (Shot& shot : world.shots)
        shot.position += travelPerBeat(shot.velocity / ticksPerBeat);
}

void burstShot(Tick& tick, Shot& shot, const Ship* struck) {
    shot.until = tick.world.tick;
    tick.events.add({.kind = EventKind::ShotBurst,
                     .subject = firerOf(tick.world, shot),
                     .other = struck != nullptr ? partyOf(*struck) : Party{},
                     .place = shot.position,
                     .amount = shot.mine ? tick.rules.weapons[shot.weapon].mines.damage : Energy{},
                     .style = tick.rules.weapons[shot.weapon].style});
}

void sweepShots(Tick& tick) {
    const Ticks now = tick.world.tick;
    for (Shot& shot : tick.world.shots) {
        const Ticks age = now - shot.since;
        if (shot.mine && age < tick.rules.weapons[shot.weapon].mines.arming) continue;
        if (const Ship* victim = firstMet(tick, shot, std::min(age, sweepInterval)))
            strikeWith(tick, shot, *victim);
        else if (shot.target)
            seek(tick, shot);
    }
    tick.world.shots.removeIf([now](const Shot& shot) { return shot.until <= now; });
}

} // namespace twinwake::flight
