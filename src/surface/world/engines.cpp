#include "world/lookout.hpp"
#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

using flight::Button;

/// About 82% of the velocity is left after a second.
constexpr Ratio drag = Ratio::of(16'391, 10'000'000);
constexpr Ratio airBrakes = Ratio::of(1, 50);
constexpr Ratio bankBrakes = Ratio::of(1, 25);

struct Output {
    Length push;
    Fuel burn;
};

bool leaning(const flight::Controls& controls) {
    return controls.leanRight != 0 || controls.leanAhead != 0;
}

Output mainEngine(const LanderRules& lander) {
    return {perSecondSquared(lander.thrust), perSecond(lander.thrustBurn)};
}

Output byButtons(flight::Buttons buttons, const LanderRules& lander) {
    Output output = buttons.has(Button::Thrust) ? mainEngine(lander) : Output{};
    if (buttons.has(Button::Hover)) {
        output.push += perSecondSquared(lander.hover);
        output.burn += perSecond(lander.hoverBurn);
    }
    return output;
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
void brake(Craft& craft, const flight::Controls& controls, const Orientation& frame, Length climb,
           Length topSpeed) {
    Vector excess = craft.velocity;
    excess.y = std::max(excess.y - climb, Length{});
    if (leaning(controls)) {
        const Direction ahead = cross(frame.side, upward);
        excess -= ahead * std::clamp(dot(excess, ahead), Length{}, topSpeed);
    }
    craft.velocity -= excess * airBrakes;
}

Length topSpeedOf(const Craft& craft, const Rules& rules) {
    if (craft.racer.boosting) return rules.race.boostSpeed;
    return craft.racer.riding ? rules.race.towSpeed : rules.lander.assistedSpeed;
}

/// Assisted handling: works the air brakes, and returns the power that the engines should give.
Output govern(const World& world, Craft& craft, const flight::Controls& controls,
              const Orientation& frame, const Rules& rules) {
    const LanderRules& lander = rules.lander;
    if (craft.phase == Phase::Parked && byButtons(controls.buttons, lander).push == Length{})
        return {};
    const Length climb = assistedClimb(world.planet, craft, controls);
    brake(craft, controls, frame, climb, perSecond(topSpeedOf(craft, rules)));
    // Leaning, it has too little lift to spare for a steep bank, so it slows until it has climbed.
    if (bankAhead(world.planet, craft)) craft.velocity -= flat(craft.velocity) * bankBrakes;
    const Output full = mainEngine(lander);
    const Length lift = world.gravity + std::max(climb - craft.velocity.y, Length{}) / 20;
    const Ratio throttle = share(lift, full.push * frame.roof.y);
    // Holding itself up costs about what the hover engine does, and full power what the main does.
    return {full.push * throttle, std::min(full.burn * throttle * 2, full.burn)};
}

} // namespace

void burn(const Tick& tick, SeatIndex seat, Fuel amount) {
    Fuel& fuel = tick.world.craft[seat].fuel;
    const Fuel lowFuel = tick.rules.lander.lowFuel;
    if (fuel >= lowFuel && fuel - amount < lowFuel) tick.report(EventKind::FuelLow, seat);
    fuel = std::max(fuel - amount, Fuel{});
}

void propel(const Tick& tick, SeatIndex seat, const flight::Controls& controls) {
    const World& world = tick.world;
    const LanderRules& lander = tick.rules.lander;
    Craft& craft = tick.world.craft[seat];
    const Orientation frame = orientationOf(craft.attitude);
    const bool assisted = craft.handling == Handling::Assisted;

    Output output;
    if (craft.fuel > Fuel{} && craft.position.y <= lander.ceiling)
        output = assisted ? govern(world, craft, controls, frame, tick.rules)
                          : byButtons(controls.buttons, lander);
    craft.push = output.push;
    burn(tick, seat, output.burn);

    if (craft.phase == Phase::Parked) {
        if (output.push <= world.gravity) {
            craft.fuel = std::min(craft.fuel + perSecond(lander.refuelling), lander.tank);
            return;
        }
        tick.enter(seat, Phase::Flying);
        tick.report(EventKind::LiftedOff, seat);
        // The legs spring it clear of the pad, as if the main engine had a head start.
        const Length full = mainEngine(lander).push;
        if (output.push >= full)
            craft.velocity.y = (full + world.gravity) * 24 / 5 - (full - world.gravity) / 2;
    }

    craft.velocity += frame.roof * output.push - craft.velocity * drag;
    craft.velocity.y -= world.gravity;
    craft.position = onPlanet(craft.position + craft.velocity);
}

} // namespace twinwake::surface
