#include "twinwake/render/effects.hpp"

#include "effects/bursts.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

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
    case EventKind::Took: return event.other.seat ? "Taken from a rival" : "It is yours";
    case EventKind::Refused: return wordsFor(event.refusal);
    default: return {};
    }
}

glm::vec3 wayFrom(const ShipEffects& ship, const Vector& place) {
    return toGlm(directionOf(place - ship.latest.position));
}

void easeMoves(ShipEffects& shown, const flight::Ship& ship) {
    const auto ease = [&ship](float& value, flight::Move move) {
        const bool made = ship.flying() && ship.does(move);
        value = made ? value + (1 - value) * 0.04F : std::max(value * 0.98F - 0.0005F, 0.F);
    };
    ease(shown.boost, flight::Move::Boost);
    ease(shown.ride, flight::Move::Ride);
    shown.shake = std::max(shown.shake * 0.96F - 0.004F, 0.F);
}

/// Takes the ship to have gone on as in the tick before, and keeps the rest of its leap for later.
void absorbCorrection(ShipEffects& shown, const glm::vec3& stride, const glm::mat3& turn) {
    shown.misplaced += shown.moved - stride;
    shown.misturned += shown.turned - turn;
    shown.corrected = true;
}

void easeCorrection(ShipEffects& shown) {
    constexpr float kept = 0.92F; // A tenth is left after a quarter of a second.
    shown.misplaced *= kept;
    shown.misturned *= kept;
    const float turn = glm::length(shown.misturned[1]) + glm::length(shown.misturned[2]);
    shown.corrected = glm::length(shown.misplaced) > 0.01F || turn > 1e-4F;
}

void shakeBy(ShipEffects& ship, float strength) {
    ship.shake = std::max(ship.shake, strength);
}

} // namespace

glm::mat3 bankOf(const flight::Seat& seat) {
    constexpr float steepest = 0.7F;
    return rotation({0, 0, 1}, -steepest * as<float>(seat.bank));
}

Effects::Effects() : ships_(flight::maxShips), trails_(flight::maxShips) {}

void Effects::reset() {
    clock_ = untilFireball_ = {};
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
    countDown(untilFireball_);
    particles_.step();
    for (SeatEffects& seat : seats_)
        for (Fade* fade :
             {&seat.messageTime, &seat.hitMarker, &seat.killMarker, &seat.flare, &seat.damage})
            fade->step();
    for (const flight::Ship& ship : world.ships)
        if (ship.life != flight::Life::Vacant) track(ship, world, meshes);
    correcting_ = false;

    for (const Event& event : events)
        note(event, world, rules, meshes);
}

void Effects::note(const Event& event, const flight::World& world, const flight::Rules& rules,
                   const model::Library& meshes) {
    if (event.kind == EventKind::InstantShotFired) noteShot(event, world, rules);
    if (event.kind == EventKind::Hit) noteHit(event);
    if (event.kind == EventKind::Destroyed) noteKill(event, meshes);
    if (event.kind == EventKind::BurnLit || event.kind == EventKind::Bumped)
        shakeBy(ships_[event.subject.ship.slot], 0.7F);
    if (event.kind == EventKind::ShotBurst)
        burst(particles_, event.place, event.amount > flight::Energy{});
    if (event.kind == EventKind::FlareLit)
        for (SeatEffects& seat : seats_)
            seat.flare.start(beats(15));
    if (event.kind == EventKind::Took || event.kind == EventKind::Scored) notePrize(event);
    const std::string_view message = messageFor(event);
    if (event.subject.seat && !message.empty()) say(*event.subject.seat, message);
}

void Effects::track(const flight::Ship& ship, const flight::World& world,
                    const model::Library& meshes) {
    ShipEffects& shown = ships_[ship.handle.slot];
    const glm::mat3 axes = stanceOf(ship.pose).axes;
    const Vector stride = ship.pose.position - shown.latest.position;
    const glm::mat3 banked = ship.seat ? axes * bankOf(world.seats[*ship.seat]) : axes;
    Trail& trail = trails_[ship.handle.slot];
    if (shown.handle != ship.handle || !within(stride, longestStride)) {
        shown = {.handle = ship.handle, .latest = ship.pose, .axes = axes, .chase = axes};
        return trail.restart(clock_, banked, meshes[ship.hull].drives);
    }
    trail.note(clock_, banked);
    if (wakeOf(world, ship.handle) != nullptr) trail.settle();
    shown.latest = ship.pose;
    if (correcting_) absorbCorrection(shown, toGlm(stride), axes - shown.axes);
    shown.moved = correcting_ ? toGlm(velocityOf(ship)) / float{ticksPerBeat} : toGlm(stride);
    if (!correcting_) shown.turned = axes - shown.axes;
    shown.axes = axes;
    if (shown.corrected) easeCorrection(shown);
    shown.beam.step();
    shown.struck.step();
    easeMoves(shown, ship);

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
    // Shots that would flash too fast run together; a slower one shows for part of its cycle.
    shooter.beam.start(interval < Fade::rest ? interval + beats(1)
                                             : std::min(interval * 2 / 5, beats(5)));
    shooter.beamEnd = toGlm(seenFrom(shooter.latest, event.place));
    shooter.style = event.style;
}

void Effects::notePrize(const Event& event) {
    if (event.kind == EventKind::Scored && event.amount == flight::Energy{}) return;
    throwGlitter(particles_, event.place);
    if (event.other.seat) say(*event.other.seat, "A rival has taken it");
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

    victim.struck.start(beats(7));
    victim.struckFrom = from;
    victim.shielded = event.subject.seat && !event.reachedHull;
    shakeBy(victim, victim.shielded ? 0.35F : 0.85F);
    throwSparks(particles_, victim);
    if (event.other.seat && event.cause != flight::Cause::Collision)
        seats_[*event.other.seat].hitMarker.start(beats(4));
}

void Effects::noteKill(const Event& event, const model::Library& meshes) {
    constexpr float feltWithin = 1800;
    const ShipEffects& wreck = ships_[event.subject.ship.slot];
    const model::Mesh& mesh = meshes[event.subject.hull];
    if (untilFireball_ == Ticks{}) {
        throwFireball(particles_, wreck, mesh);
        untilFireball_ = Fade::rest;
    }
    breakUp(particles_, wreck, mesh, event.subject);
    for (ShipEffects& ship : ships_)
        shakeBy(ship, 1 - glm::length(toGlm(ship.latest.position - event.place)) / feltWithin);
    if (event.subject.seat) seats_[*event.subject.seat].messageTime = {};
    if (event.other.seat && event.subject.family != flight::Family::Missile)
        seats_[*event.other.seat].killMarker.start(beats(12));
}

} // namespace twinwake::render
