#include "pilots/cockpit.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

#include <tuple>

namespace twinwake::flight {
namespace {

/// Further off, a pilot takes in only an enemy's bearing, and not its distance.
constexpr Length rangingReach = Length::of(10'000);
constexpr Length debrisMatters = Length::of(1'500);
constexpr Length fireMatters = Length::of(120);
constexpr Length sittingPace = Length::of(5);

std::optional<Standing> standingOf(const World& world, SeatIndex seat, const Ship& other) {
    if (other.family == Family::Missile) {
        const bool incoming = other.target == world.seats[seat].ship;
        return incoming ? std::optional{Standing::Incoming} : std::nullopt;
    }
    if (isEnemy(world, seat, other)) return Standing::Enemy;
    const bool debris = other.family == Family::Rock || other.family == Family::Cargo;
    return debris ? Standing::Debris : Standing::Bystander;
}

std::optional<Direction> uprightOf(const Ship& ship, const Rules& rules) {
    const auto tall = [](const Capsule& part) { return part.top - part.bottom > part.radius; };
    if (!isSolid(ship, rules) || std::ranges::none_of(rules.hulls[ship.hull].body, tall))
        return std::nullopt;
    return ship.pose.orientation.roof;
}

std::optional<Vector> fireNear(const World& world, SeatIndex seat, const Rules& rules) {
    const Wake* wake = burnThreatening(world, seat, rules, fireMatters);
    if (wake == nullptr) return std::nullopt;
    const auto spot =
        nearestSpot(world, *wake, world.shipOf(seat).pose.position, wake->breadth + fireMatters);
    return spot ? std::optional{spot->offset} : std::nullopt;
}

} // namespace

const Weapon& Cockpit::mainWeapon() const {
    const std::optional<Ref<Weapon>> mounted = seat.loadout.weapons[View::Front];
    return rules
        .weapons[mounted.value_or(rules.loadout.weapons[View::Front].value_or(Ref<Weapon>{}))];
}

const Blip* Cockpit::find(Handle handle) const {
    const Blip* found = std::ranges::find(blips, handle, &Blip::handle);
    return found != blips.end() ? found : nullptr;
}

const Blip* Cockpit::nearest(Standing standing, Handle favourite) const {
    const auto rank = [favourite](const Blip& blip) {
        // Or it would pay to sit out a fight of three or four, and finish off its winner.
        const int appeal = (blip.sitting ? 3 : 1) * (blip.handle == favourite ? 2 : 1);
        return std::tuple{blip.slight, blip.distance / appeal, blip.identity};
    };
    const Blip* best = nullptr;
    for (const Blip& blip : blips)
        if (blip.standing == standing && (best == nullptr || rank(blip) < rank(*best)))
            best = &blip;
    return best;
}

const Blip* Cockpit::quarry(Handle favourite) const {
    const Blip* named = goal.purpose == Purpose::Attack ? find(goal.ship) : nullptr;
    const Blip* closest = nearest(Standing::Enemy, favourite);
    const bool pressed = closest != nullptr && closest->distance < goal.fightsWithin;
    return named == nullptr || pressed ? closest : named;
}

void CockpitPilot::scan(const World& world, SeatIndex seat, const Rules& rules) {
    const Ship& own = world.shipOf(seat);
    blips_.clear();
    for (const Ship& other : world.ships) {
        if (!other.flying() || &other == &own) continue;
        const Vector& position = other.pose.position;
        const Sighting last = std::exchange(lastSeen_[other.handle.slot], {other.handle, position});
        const std::optional<Standing> standing = standingOf(world, seat, other);
        if (!standing) continue;
        const Length matters = debrisMatters + rules.hulls[other.hull].targetRadius;
        if (standing == Standing::Debris && !within(position - own.pose.position, matters))
            continue;

        const Sphere part = nearestPart(other, own.pose.position, rules);
        const Vector offset = part.centre - own.pose.position;
        Blip blip{.handle = other.handle,
                  .radius = part.radius,
                  .solid = isSolid(other, rules),
                  .upright = uprightOf(other, rules),
                  .standing = *standing,
                  .seated = other.seat.has_value(),
                  .slight = world.isPest(other) || world.isSheltered(other),
                  .identity = other.identity,
                  .offset = offset,
                  .distance = length(offset)};
        if (blip.distance > rangingReach) {
            if (standing != Standing::Enemy) continue;
            blip.offset = directionOf(offset) * rangingReach;
            blip.distance = rangingReach;
        } else if (last.handle == other.handle) {
            blip.velocity = position - last.position;
            blip.sitting = blip.seated && within(blip.velocity, sittingPace);
        }
        blips_.add(blip);
    }
}

Controls CockpitPilot::fly(const World& world, SeatIndex seat, const Rules& rules) {
    if (!world.shipOf(seat).flying()) return {};
    countDown(untilNextLook_);
    if (untilNextLook_ > Ticks{}) return held_;

    untilNextLook_ = beats(1);
    scan(world, seat, rules);
    const Controls decided = decide({.ship = world.shipOf(seat),
                                     .seat = world.seats[seat],
                                     .rules = rules,
                                     .blips = blips_,
                                     .boundary = world.conditions.boundary,
                                     .weaponsHeld = world.conditions.weaponsHeld,
                                     .jammerRunning = world.jammerLeft > Ticks{},
                                     .jammerReady = !whyNotJammer(world, seat, rules),
                                     .jammed = jammed(world, seat),
                                     .ridden = riderOf(world, world.shipOf(seat)) != nullptr,
                                     .burnReady = canBurn(world, seat, rules),
                                     .fire = fireNear(world, seat, rules),
                                     .shots = world.shots,
                                     .goal = currentGoal()});
    // The other buttons are tapped, so that they can be pressed again at the next look.
    const Buttons tapped = decided.buttons.without({Button::Fire, Button::Boost, Button::Drift});
    held_ = decided;
    held_.buttons = decided.buttons.without(tapped);
    return decided;
}

} // namespace twinwake::flight
