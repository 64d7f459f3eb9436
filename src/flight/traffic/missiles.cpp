#include "traffic/steering.hpp"
#include "traffic/traffic.hpp"

namespace twinwake::flight {
namespace {

constexpr Odds jammerReaction{1, 16};
/// A missile that held its speed with the target abeam could circle it for ever.
constexpr SteeringStyle homing{.brakesFrom = {}, .braking = Speed::of(3), .turnsFromAstern = true};

void burst(Tick& tick, const Ship& missile, Cause cause) {
    tick.strike({.victim = missile.handle, .cause = cause, .fatal = true});
}

void detonate(Tick& tick, const Ship& missile, const Ship& target) {
    Party attacker = partyOf(missile);
    const Ship& launcher = tick.world.ships[missile.parent.slot];
    if (launcher.handle == missile.parent) attacker.seat = launcher.seat;
    tick.strike({.victim = target.handle,
                 .attacker = attacker,
                 .from = missile.pose.position,
                 .amount = tick.rules.missile.damage,
                 .cause = Cause::Missile,
                 .fatal = !target.seat});
    burst(tick, missile, Cause::Missile);
}

} // namespace

void home(Tick& tick, Ship& missile) {
    const MissileRules& figures = tick.rules.missile;
    if (figures.life > Ticks{} && tick.world.tick - missile.since >= figures.life)
        return burst(tick, missile, Cause::Burnout);

    const Ship* target = tick.world.find(missile.target);
    if (target == nullptr) return;
    if (tick.jammerRunning) return burst(tick, missile, Cause::Jammer);
    const Vector offset = target->pose.position - missile.pose.position;
    const bool armed = tick.world.tick - missile.since >= figures.arming;
    if (armed && within(offset, figures.fuse)) return detonate(tick, missile, *target);

    if (!tick.due(missile, beats(1))) return;
    if (target->mind.jammer && missile.random.chance(jammerReaction)) {
        tick.world.jammerLeft = figures.jammerBurst;
        tick.report(EventKind::JammerStarted, *target);
    }
    steer(missile, directionOf(offset), tick.rules, homing);
}

} // namespace twinwake::flight
