#include "world/lookout.hpp"
#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

using flight::Button;

/// 63/64 of the velocity is left after a frame.
constexpr Ratio drag = Ratio::of(16'391, 10'000'000);
constexpr Ratio airBrakes = Ratio::of(1, 50);
constexpr Length assistedTopSpeed = perSecond(tiles(8));

constexpr Fuel thrustBurn = perFrame(Fuel::of(4));
constexpr Fuel hoverBurn = perFrame(Fuel::of(2));
constexpr Fuel refuelling = perFrame(Fuel::of(16));

struct Output {
    Length push;
    Fuel burn;
};

bool leaning(const flight::Controls& controls) {
    return controls.leanRight != 0 || controls.leanAhead != 0;
}

Output byButtons(flight::Buttons buttons) {
    const int thrust = buttons.has(Button::Thrust) ? 1 : 0;
    const int hover = buttons.has(Button::Hover) ? 1 : 0;
    return {fullThrust * thrust + hoverThrust * hover, thrustBurn * thrust + hoverBurn * hover};
}

/// Thrust climbs, hover holds the height, and with neither it sinks: onto a pad, or until it skims
/// the treetops.
Length assistedClimb(const Planet& planet, const Craft& craft, const flight::Controls& controls) {
    if (controls.buttons.has(Button::Thrust)) return perSecond(tiles(6));
    const bool holding = controls.buttons.has(Button::Hover);
    if (!holding && !leaning(controls) && clearToLand(planet, craft.position) &&
        clearToLand(planet, craft.position + craft.velocity * 60))
        return landingDescent(clearanceAt(planet, craft.position));

    const Length shortfall = safeHeight(planet, craft) - craft.position.y;
    const Length towardsSafety = perSecond(shortfall > Length{} ? shortfall * 3 : shortfall);
    return std::clamp(towardsSafety, holding ? Length{} : -perSecond(tiles(4)),
                      perSecond(tiles(5)));
}

/// Sheds any climb beyond what is wanted, and all drift but that along the way it is leaning.
void brake(Craft& craft, const flight::Controls& controls, const Orientation& frame, Length climb) {
    Vector excess = craft.velocity;
    excess.y = std::max(excess.y - climb, Length{});
    if (leaning(controls)) {
        const Direction ahead = cross(frame.side, upward);
        excess -= ahead * std::clamp(dot(excess, ahead), Length{}, assistedTopSpeed);
    }
    craft.velocity -= excess * airBrakes;
}

/// Assisted handling: works the air brakes, and returns the power that the engines should give.
Output govern(const World& world, Craft& craft, const flight::Controls& controls,
              const Orientation& frame) {
    if (craft.phase == Phase::Parked && byButtons(controls.buttons).push == Length{}) return {};
    const Length climb = assistedClimb(world.planet, craft, controls);
    brake(craft, controls, frame, climb);
    const Length lift = world.gravity + std::max(climb - craft.velocity.y, Length{}) / 20;
    const Ratio throttle = share(lift, fullThrust * frame.roof.y);
    // Holding itself up costs about what the hover engine does, and full power what the main does.
    return {fullThrust * throttle, std::min(thrustBurn * throttle * 2, thrustBurn)};
}

} // namespace

void burn(const Tick& tick, SeatIndex seat, Fuel amount) {
    Fuel& fuel = tick.world.craft[seat].fuel;
    if (fuel >= lowFuel && fuel - amount < lowFuel) tick.report(EventKind::FuelLow, seat);
    fuel = std::max(fuel - amount, Fuel{});
}

void propel(const Tick& tick, SeatIndex seat, const flight::Controls& controls) {
    const World& world = tick.world;
    Craft& craft = tick.world.craft[seat];
    const Orientation frame = orientationOf(craft.attitude);
    const bool assisted = craft.handling == Handling::Assisted;

    Output output;
    if (craft.fuel > Fuel{} && craft.position.y <= ceiling)
        output = assisted ? govern(world, craft, controls, frame) : byButtons(controls.buttons);
    craft.push = output.push;
    burn(tick, seat, output.burn);

    if (craft.phase == Phase::Parked) {
        if (output.push <= world.gravity) {
            craft.fuel = std::min(craft.fuel + refuelling, fullFuel);
            return;
        }
        tick.enter(seat, Phase::Flying);
        tick.report(EventKind::LiftedOff, seat);
        // Lander gives a whole frame's thrust before the first move and gravity only after it. The
        // same spring from the pad keeps its rate of climb in spite of the finer tick.
        if (output.push >= fullThrust)
            craft.velocity.y =
                (fullThrust + world.gravity) * frameParts / (std::int64_t{2} * tickParts) -
                (fullThrust - world.gravity) / 2;
    }

    craft.velocity += frame.roof * output.push - craft.velocity * drag;
    craft.velocity.y -= world.gravity;
    craft.position = onPlanet(craft.position + craft.velocity);
}

} // namespace twinwake::surface
