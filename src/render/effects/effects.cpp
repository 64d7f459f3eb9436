#include "twinwake/render/effects.hpp"

#include "effects/bursts.hpp"

namespace twinwake::render {
namespace {

using flight::Event;
using flight::EventKind;

/// Anything that goes further in one tick has jumped, and is not drawn on its way.
constexpr Length longestStride = Length::of(500);
/// The share of the way to the ship's attitude that a chase camera makes up each tick.
constexpr float chaseEagerness = 0.045F;

std::string_view wordsFor(flight::Refusal refusal) {
    using enum flight::Refusal;
    switch (refusal) {
    case NoMissiles: return "No missiles left";
    case NoLock: return "No lock: get a target in the sights";
    case Jammed: return "Wait: a missile is still in flight";
    case NoJammer: return "No jammer fitted";
    case JammerRunning: return "The jammer is already running";
    case NoEnergy: return "Not enough energy";
    case NoFlare: return "No flare aboard";
    case NoCharge: return "A burn needs a full charge: ride a wake";
    }
    return {};
}

std::string_view messageFor(const Event& event) {
    switch (event.kind) {
    case EventKind::MissileArmed: return "Missile seeking";
    case EventKind::MissileLocked: return "Missile has its mark";
    case EventKind::MissileDisarmed: return "Missile stowed";
    case EventKind::MissileLaunched: return "Missile away";
    case EventKind::TargetLost: return "Mark lost";
    case EventKind::EnergyLow: return "Power is running low";
    case EventKind::FlareLit: return "Flare lit!";
    case EventKind::Refused: return wordsFor(event.refusal);
    default: return {};
    }
}

glm::vec3 wayFrom(const ShipEffects& ship, const Vector& place) {
    return toGlm(directionOf(place - ship.latest.position));
}

} // namespace

Effects::Effects() : ships_(flight::maxShips) {}

void Effects::reset() {
    clock_ = {};
    std::ranges::fill(ships_, ShipEffects{});
    seats_ = {};
    particles_.clear();
}

void Effects::say(flight::SeatIndex seat, std::string_view text, Ticks length) {
    seats_[seat].message = Label{"{}", text};
    seats_[seat].messageTime.start(length);
}

void Effects::observe(const flight::World& world, std::span<const Event> events,
                      const flight::Rules& rules, const model::Library& meshes) {
    clock_ += oneTick;
    particles_.step();
    for (SeatEffects& seat : seats_)
        for (Fade* fade :
             {&seat.messageTime, &seat.hitMarker, &seat.killMarker, &seat.flare, &seat.damage})
            fade->step();
    for (const flight::Ship& ship : world.ships)
        if (ship.life != flight::Life::Vacant) track(ship);

    for (const Event& event : events) {
        if (event.kind == EventKind::LaserFired) noteShot(event, world, rules);
        if (event.kind == EventKind::Hit) noteHit(event);
        if (event.kind == EventKind::Destroyed) noteKill(event, meshes);
        if (event.kind == EventKind::ShotBurst)
            burst(particles_, event.place, event.amount > flight::Energy{});
        if (event.kind == EventKind::FlareLit)
            for (SeatEffects& seat : seats_)
                seat.flare.start(beats(15));
        const std::string_view message = messageFor(event);
        if (event.subject.seat && !message.empty()) say(*event.subject.seat, message);
    }
}

void Effects::track(const flight::Ship& ship) {
    ShipEffects& shown = ships_[ship.handle.slot];
    const glm::mat3 axes = stanceOf(ship.pose).axes;
    const Vector stride = ship.pose.position - shown.latest.position;
    if (shown.handle != ship.handle || !within(stride, longestStride)) {
        shown = {.handle = ship.handle, .latest = ship.pose, .axes = axes, .chase = axes};
        return;
    }
    shown.latest = ship.pose;
    shown.moved = toGlm(stride);
    shown.turned = axes - shown.axes;
    shown.axes = axes;
    shown.beam.step();
    shown.struck.step();

    // A wreck may go on rolling, but the camera that watches it should not.
    const glm::mat3 towards = shown.chase + (axes - shown.chase) * chaseEagerness;
    const glm::mat3 chase = ship.flying() ? axesFacing(towards[2], towards[1]) : shown.chase;
    shown.chaseTurned = chase - shown.chase;
    shown.chase = chase;

    if (ship.flying() && ship.family == flight::Family::Missile && clock_.raw % 3 == 0)
        leaveTrail(particles_, shown);
    if (ship.flying() && ship.moves.any() && clock_.raw % 2 == 0)
        showMoves(particles_, shown, ship.moves);
}

void Effects::noteShot(const Event& event, const flight::World& world, const flight::Rules& rules) {
    ShipEffects& shooter = ships_[event.subject.ship.slot];
    const auto weapon =
        event.subject.seat ? world.seats[*event.subject.seat].weapon() : std::nullopt;
    const Ticks interval = weapon ? rules.weapons[*weapon].interval : beats(4);
    // A quick weapon's shots run together; a slow one's shows for two fifths of its cycle.
    shooter.beam.start(interval <= beats(2) ? interval * 2 : std::min(interval * 2 / 5, beats(5)));
    shooter.beamEnd = toGlm(seenFrom(shooter.latest, event.place));
    shooter.style = event.style;
}

void Effects::noteHit(const Event& event) {
    ShipEffects& victim = ships_[event.subject.ship.slot];
    const glm::vec3 from = wayFrom(victim, event.place);
    if (event.subject.seat) {
        SeatEffects& seat = seats_[*event.subject.seat];
        seat.damage.start(beats(10));
        seat.damageFrom = from;
        seat.damagedShield = event.shield;
        seat.hullDamaged = event.reachedHull;
    }
    if (event.cause == flight::Cause::Boundary || event.cause == flight::Cause::Sun) return;

    victim.struck.start(beats(4));
    victim.struckFrom = from;
    victim.shielded = event.subject.seat && !event.reachedHull;
    throwSparks(particles_, victim, !victim.shielded);
    if (event.other.seat && event.cause != flight::Cause::Collision)
        seats_[*event.other.seat].hitMarker.start(beats(4));
}

void Effects::noteKill(const Event& event, const model::Library& meshes) {
    breakUp(particles_, ships_[event.subject.ship.slot], meshes[event.subject.hull], event.subject);
    if (event.subject.seat) seats_[*event.subject.seat].messageTime = {};
    if (event.other.seat && event.subject.family != flight::Family::Missile)
        seats_[*event.other.seat].killMarker.start(beats(12));
}

} // namespace twinwake::render
