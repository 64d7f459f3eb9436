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

constexpr Ratio recoilKept = Ratio::of(31, 32);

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

} // namespace

Angle rollPerTick(const Ship& ship, Deflection deflection, const Rules& rules) {
    const Angle best = rules.hulls[ship.hull].seat.rollRate;
    return turnPerTick(best * agilityOf(ship, rules), deflection, fineRoll);
}

Angle pitchPerTick(const Ship& ship, Deflection deflection, const Rules& rules) {
    const Angle best = rules.hulls[ship.hull].seat.pitchRate;
    return turnPerTick(best * agilityOf(ship, rules), deflection, finePitch);
}

Deflection rollFor(const Ship& ship, Angle perTick, const Rules& rules) {
    const Angle best = rules.hulls[ship.hull].seat.rollRate;
    return deflectionFor(best * agilityOf(ship, rules), perTick, fineRoll);
}

Deflection pitchFor(const Ship& ship, Angle perTick, const Rules& rules) {
    const Angle best = rules.hulls[ship.hull].seat.pitchRate;
    return deflectionFor(best * agilityOf(ship, rules), perTick, finePitch);
}

void fly(const Rules& rules, Seat& seat, Ship& ship) {
    const Controls& controls = seat.controls;
    if (controls.throttle != 0) {
        const Speed change = rules.common.acceleration * controls.throttle /
                             (std::int64_t{fullDeflection} * ticksPerBeat);
        ship.speed =
            std::clamp(ship.speed + change, slowestSeatSpeed, rules.hulls[ship.hull].seat.topSpeed);
    }

    Orientation& frame = ship.pose.orientation;
    if (controls.roll != 0) roll(frame, smallTurn(rollPerTick(ship, controls.roll, rules)));
    if (controls.pitch != 0) pitch(frame, smallTurn(pitchPerTick(ship, controls.pitch, rules)));
    ship.pose.position += frame.nose * (Length{ship.speed.raw} / ticksPerBeat);

    if (seat.recoil == Vector{}) return;
    ship.pose.position += seat.recoil;
    seat.recoil = within(seat.recoil, Length::of(1, 64)) ? Vector{} : seat.recoil * recoilKept;
}

} // namespace twinwake::flight
