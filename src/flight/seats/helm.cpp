#include "twinwake/flight/helm.hpp"

#include "seats/seats.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/math/trig.hpp"

#include <cstdlib>

namespace twinwake::flight {
namespace {

// Below these deflections the rate falls away, which is what makes fine aiming possible.
constexpr int fineRoll = 32;
constexpr int finePitch = 44;

// What is kept from one tick to the next.
constexpr Ratio recoilKept = Ratio::of(31, 32);
constexpr Ratio slideKept = Ratio::of(31, 32);
constexpr Ratio bankKept = Ratio::of(15, 16);

Angle turnPerTick(Angle ratePerBeat, Deflection deflection, int fineBelow) {
    const int travel = std::max<int>(deflection, -fullDeflection);
    const int eased = travel * std::min(std::abs(travel), fineBelow);
    return ratePerBeat * eased / (std::int64_t{fineBelow} * fullDeflection * ticksPerBeat);
}

Deflection deflectionFor(Angle ratePerBeat, Angle perTick, int fineBelow) {
    const std::int64_t eased =
        abs(perTick) * fineBelow * fullDeflection * ticksPerBeat / ratePerBeat;
    const std::int64_t travel = eased < std::int64_t{fineBelow} * fineBelow
                                    ? squareRoot(static_cast<std::uint64_t>(eased))
                                    : std::min<std::int64_t>(eased / fineBelow, fullDeflection);
    return static_cast<Deflection>(perTick < Angle{} ? -travel : travel);
}

void workThrottle(const Rules& rules, const Seat& seat, Ship& ship) {
    const Controls& controls = seat.controls;
    const Hull& hull = rules.hulls[ship.hull];
    const Speed surge = rules.wake.surge / ticksPerBeat;
    if (ship.does(Move::Boost)) {
        ship.speed =
            std::min(ship.speed + surge, (hull.seat.topSpeed + hull.wake.boost) * seat.pace);
        return;
    }
    const Speed top = hull.seat.topSpeed * seat.pace;
    if (controls.throttle == 0 && ship.speed <= top) return;
    const Speed most = std::max(top, ship.speed - std::max(surge / 2, Speed::of(1, 64)));
    const Speed change = rules.common.acceleration * controls.throttle /
                         (std::int64_t{fullDeflection} * ticksPerBeat);
    ship.speed = std::clamp(ship.speed + change, slowestSeatSpeed, most);
}

void steerFully(const Rules& rules, const Controls& controls, Ship& ship) {
    Orientation& frame = ship.pose.orientation;
    if (controls.roll != 0) roll(frame, smallTurn(rollPerTick(ship, controls.roll, rules)));
    if (controls.pitch != 0) pitch(frame, smallTurn(pitchPerTick(ship, controls.pitch, rules)));
    if (controls.yaw != 0)
        yaw(frame, smallTurn(pitchPerTick(ship, controls.yaw, rules) * rules.steering.yaw));
}

/// Gives how far the stick is over to the right.
Ratio steerSimply(const Rules& rules, const Controls& controls, Ship& ship) {
    const int right =
        std::clamp<int>(controls.roll + controls.yaw, -fullDeflection, fullDeflection);
    const Deflection up = controls.pitch;
    const auto travel = static_cast<int>(squareRoot(right * right + up * up));
    const auto held = static_cast<Deflection>(std::min<int>(travel, fullDeflection));
    Orientation& frame = ship.pose.orientation;
    if (travel > 0) {
        // Two keys at once turn no faster than one.
        const Angle turn = pitchPerTick(ship, held, rules);
        yaw(frame, smallTurn(turn * rules.steering.sideways * right / travel));
        pitch(frame, smallTurn(turn * up / travel));
    }
    // To the nearer of upright and inverted, so that it never rolls far under someone's aim.
    const Ratio tilt = frame.roof.y < Ratio{} ? -frame.side.y : frame.side.y;
    const Angle levelling = rules.steering.levelling * tilt * (fullDeflection - held);
    roll(frame, smallTurn(levelling / (std::int64_t{fullDeflection} * ticksPerBeat)));
    return Ratio::of(right, fullDeflection);
}

void workStick(Tick& tick, Seat& seat, Ship& ship) {
    Ratio lean;
    if (!turnBack(tick, seat, ship)) {
        if (seat.controls.simpleSteering && canYaw(tick.rules))
            lean = steerSimply(tick.rules, seat.controls, ship);
        else
            steerFully(tick.rules, seat.controls, ship);
    }
    seat.bank = seat.bank * bankKept + lean * (unity - bankKept);
}

} // namespace

Angle pitchRateOf(const Ship& ship, const Rules& rules) {
    const Hull& hull = rules.hulls[ship.hull];
    if (ship.does(Move::Drift)) return hull.wake.driftRate;
    const Angle rate = hull.seat.pitchRate * agilityOf(ship, rules);
    return ship.does(Move::Boost) ? rate * rules.wake.boostAgility : rate;
}

Angle rollPerTick(const Ship& ship, Deflection deflection, const Rules& rules) {
    const Angle best = rules.hulls[ship.hull].seat.rollRate;
    return turnPerTick(best * agilityOf(ship, rules), deflection, fineRoll);
}

Angle pitchPerTick(const Ship& ship, Deflection deflection, const Rules& rules) {
    return turnPerTick(pitchRateOf(ship, rules), deflection, finePitch);
}

Deflection rollFor(const Ship& ship, Angle perTick, const Rules& rules) {
    const Angle best = rules.hulls[ship.hull].seat.rollRate;
    return deflectionFor(best * agilityOf(ship, rules), perTick, fineRoll);
}

Deflection pitchFor(const Ship& ship, Angle perTick, const Rules& rules) {
    return deflectionFor(pitchRateOf(ship, rules), perTick, finePitch);
}

void fly(Tick& tick, Seat& seat, Ship& ship) {
    const Direction& nose = ship.pose.orientation.nose;
    if (ship.does(Move::Drift)) {
        const Velocity course = nose * ship.speed + ship.slide;
        workStick(tick, seat, ship);
        ship.slide = course - nose * ship.speed;
    } else {
        workThrottle(tick.rules, seat, ship);
        workStick(tick, seat, ship);
    }
    ship.pose.position += nose * (Length{ship.speed.raw} / ticksPerBeat);

    if (ship.slide != Velocity{}) {
        const Vector slid = travelPerBeat(ship.slide);
        ship.pose.position += slid / ticksPerBeat;
        if (!ship.does(Move::Drift))
            ship.slide = within(slid, Length::of(1, 8)) ? Velocity{} : ship.slide * slideKept;
    }
    if (seat.recoil == Vector{}) return;
    ship.pose.position += seat.recoil;
    seat.recoil = within(seat.recoil, Length::of(1, 64)) ? Vector{} : seat.recoil * recoilKept;
}

} // namespace twinwake::flight
