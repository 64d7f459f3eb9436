#include "traffic/steering.hpp"
#include "traffic/traffic.hpp"
#include "twinwake/flight/wakes.hpp"
#include "wakes/trails.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

/// A hunter boosts from further than this, and drifts from nearer. Prey boosts from nearer.
constexpr Length closeQuarters = Length::of(2'500);
constexpr Ratio straightOn = thirtySixths(30);
constexpr std::int64_t beatsPerMove = thinkInterval / beats(1);

bool wouldBurn(const Tick& tick, const Ship& ship) {
    const Ship* rider = tick.world.conditions.weaponsHeld ? nullptr : riderOf(tick.world, ship);
    return rider != nullptr && stanceOf(ship, *rider, tick.rules) == Stance::Hostile;
}

/// The boost or drift that would close on its target, escape it or bring the guns round.
std::optional<Move> usefulMove(const Tick& tick, const Ship& ship) {
    const Ship* target = ship.mind.thinking ? tick.world.find(ship.target) : nullptr;
    if (target == nullptr) return std::nullopt;
    const Vector offset = target->pose.position - ship.pose.position;
    const Ratio ahead = dot(directionOf(offset), ship.pose.orientation.nose);
    const bool close = within(offset, closeQuarters);
    const Stance stance = stanceOf(ship, *target, tick.rules);
    if (stance == Stance::Afraid && close && ahead <= -straightOn) return Move::Boost;
    if (stance != Stance::Hostile || ship.mind.aggression == 0) return std::nullopt;
    if (!close && ahead >= straightOn) return Move::Boost;
    if (close && ahead < Ratio{}) return Move::Drift;
    return std::nullopt;
}

/// The move that it makes until its next think. Only a full charge starts one.
std::optional<Move> chooseMove(const Tick& tick, Ship& ship, const WakeFigures& figures) {
    if (ship.does(Move::Boost)) {
        const bool keepsOn = ship.charge >= figures.boostCost * beatsPerMove &&
                             usefulMove(tick, ship) == Move::Boost;
        return keepsOn ? std::optional{Move::Boost} : std::nullopt;
    }
    if (ship.charge < fullCharge || !ship.random.chance(tick.rules.wake.trafficMoves))
        return std::nullopt;
    return wouldBurn(tick, ship) ? Move::Burn : usefulMove(tick, ship);
}

void spend(Ship& ship, Charge perBeat) {
    ship.charge = std::max(ship.charge - perBeat * beatsPerMove, Charge{});
}

void swingAtTarget(const World& world, Ship& ship) {
    const Vector seen = seenFrom(ship.pose, world.ships[ship.target.slot].pose.position);
    ship.mind.pitch = {static_cast<std::int8_t>(seen.y < Length{} ? -1 : 1), thinkInterval};
    ship.mind.roll = {};
}

} // namespace

void makeTrafficMoves(Tick& tick, Ship& ship) {
    const Hull& hull = tick.rules.hulls[ship.hull];
    const std::optional<Move> move = chooseMove(tick, ship, hull.wake);
    if (ship.does(Move::Boost)) ship.speed = std::min(ship.speed, hull.topSpeed);
    ship.slide = {};
    tick.setMove(ship, Move::Boost, move == Move::Boost);
    tick.setMove(ship, Move::Drift, move == Move::Drift);
    if (move == Move::Burn) {
        beginBurn(tick, ship);
    } else if (move == Move::Boost) {
        spend(ship, hull.wake.boostCost);
        ship.speed = hull.topSpeed + hull.wake.boost;
    } else if (move == Move::Drift) {
        spend(ship, hull.wake.driftCost);
        swingAtTarget(tick.world, ship);
    }
}

} // namespace twinwake::flight
