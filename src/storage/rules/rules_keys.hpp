#pragma once

#include "twinwake/game/rules.hpp"

namespace twinwake::storage {

// Every key of a rules file, once, with the range that keeps the core's arithmetic safe. `file`
// either reads or writes.

inline constexpr double mostDistance = 100'000;
inline constexpr double mostRadius = 2'000;
inline constexpr double mostSpeed = 200;
inline constexpr double mostDamage = 2'000;
inline constexpr double mostTurnRate = 0.25;
inline constexpr double mostSeconds = 3'600;

void describeShip(const auto& file, auto& ship) {
    file.figure("target_radius", ship.targetRadius, 1, mostRadius);
    file.figure("dot_distance", ship.dotDistance, 1, mostDistance);
    file.figure("top_speed", ship.topSpeed, 0, mostSpeed);
    file.figure("energy", ship.energy, 1, mostDamage);
    file.figure("laser_damage", ship.laserDamage, 0, mostDamage);
    file.count("missiles", ship.missiles, 32);
    file.count("bounty_tenths", ship.bountyTenths, 1'000'000);
    file.count("canisters", ship.canisters, 15);
    file.roles("roles", ship.roles);
    file.section("seat", [&](const auto& seat) {
        seat.figure("top_speed", ship.seat.topSpeed, 2, mostSpeed);
        seat.figure("roll_rate", ship.seat.rollRate, 0.001, mostTurnRate);
        seat.figure("pitch_rate", ship.seat.pitchRate, 0.001, mostTurnRate);
        seat.figure("shield", ship.seat.shield, 1, mostDamage);
    });
}

void describeLaser(const auto& file, auto& laser) {
    file.figure("damage", laser.damage, 0, mostDamage);
    file.figure("seat_damage", laser.seatDamage, 0, mostDamage);
    file.figure("interval_beats", laser.interval, 0.25, 250, ticksPerBeat);
    file.figure("heat", laser.heat, 0, 255);
    file.figure("cost", laser.cost, 0, 100);
    file.figure("fades_from", laser.fadesFrom, 0, mostDistance);
    file.figure("range", laser.range, 0, mostDistance);
}

void describeMissile(const auto& file, auto& missile) {
    file.figure("damage", missile.damage, 0, mostDamage);
    file.figure("fuse", missile.fuse, 50, mostRadius);
    file.figure("arming_beats", missile.arming, 0, 250, ticksPerBeat);
    file.figure("turn_rate", missile.turnRate, 0.001, mostTurnRate);
    file.figure("life_beats", missile.life, 0, 10'000, ticksPerBeat);
    file.figure("lock_range", missile.lockRange, 0, mostDistance);
    file.flag("hit_by_owner", missile.hitByOwner);
    file.figure("ecm_beats", missile.ecmBurst, 1, 250, ticksPerBeat);
    file.figure("ecm_cost", missile.ecmCost, 0, 100);
}

void describeFlight(const auto& file, auto& rules) {
    file.section("flight", [&](const auto& keys) {
        keys.figure("acceleration", rules.acceleration, 0.01, mostSpeed);
        keys.figure("cooling", rules.cooling, 0.05, 255);
        keys.figure("cut_out", rules.cutOut, 1, 255);
        keys.figure("recharge_beats", rules.rechargeInterval, 0.25, 250, ticksPerBeat);
        keys.figure("boundary_drain", rules.boundaryDrain, 0, mostDamage);
        keys.figure("gun_range", rules.gunRange, 1, mostDistance);
    });
    file.section("agility", [&](const auto& keys) {
        keys.figure("at_rest", rules.agility.atRest, 0.05, 1);
        keys.figure("best_speed", rules.agility.bestSpeed, 0.05, 0.95);
        keys.figure("at_top_speed", rules.agility.atTopSpeed, 0.05, 1);
    });
    file.section("collision", [&](const auto& keys) {
        keys.figure("reach", rules.collision.reach, 1, mostRadius);
        keys.flag("bounce", rules.collision.bounce);
        keys.figure("to_faster", rules.collision.toFaster, 0, mostDamage);
        keys.figure("to_slower", rules.collision.toSlower, 0, mostDamage);
        keys.figure("per_closing_speed", rules.collision.perClosingSpeed, 0, 100);
    });
    file.section("missile", [&](const auto& keys) { describeMissile(keys, rules.missile); });
    file.each("lasers", rules.lasers,
              [](const auto& keys, auto& row) { describeLaser(keys, row); });
    file.each("ships", rules.ships, [](const auto& keys, auto& row) { describeShip(keys, row); });
}

void describeBoundary(const auto& file, auto& boundary) {
    file.section("boundary", [&](const auto& keys) {
        keys.figure("radius", boundary.radius, 0, mostDistance);
        keys.figure("closes_from_seconds", boundary.closesFrom, 0, mostSeconds, ticksPerSecond);
        keys.figure("closed_at_seconds", boundary.closedAt, 0, mostSeconds, ticksPerSecond);
        keys.figure("final_radius", boundary.finalRadius, 0, mostDistance);
    });
}

void describeDuel(const auto& file, auto& duel) {
    file.flag("back_to_back", duel.backToBack);
    file.figure("nearest_start", duel.nearestStart, 1, mostDistance);
    file.figure("furthest_start", duel.furthestStart, 1, mostDistance);
    file.figure("start_speed", duel.startSpeed, 1, mostSpeed);
    file.figure("countdown_seconds", duel.countdown, 0, 10, ticksPerSecond);
    file.figure("time_limit_seconds", duel.timeLimit, 1, mostSeconds, ticksPerSecond);
    describeBoundary(file, duel.boundary);
}

void describeInvasion(const auto& file, auto& invasion) {
    file.count("first_wave", invasion.firstWave, 100);
    file.count("growth", invasion.growth, 100);
    file.count("percent_per_extra_seat", invasion.percentPerExtraSeat, 200);
    file.count("thargoids_from", invasion.thargoidsFrom, 1'000);
    file.count("at_once", invasion.atOnce, 32);
    file.figure("cooler", invasion.cooler, 0, 255);
    file.figure("boost", invasion.boost, 0, 255);
    describeBoundary(file, invasion.boundary);
}

void describeRules(const auto& file, auto& rules) {
    describeFlight(file, rules.flight);
    file.section("duel", [&](const auto& keys) { describeDuel(keys, rules.duel); });
    file.section("invasion", [&](const auto& keys) { describeInvasion(keys, rules.invasion); });
}

} // namespace twinwake::storage
