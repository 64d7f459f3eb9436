#include "career/cockpit/prompter.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/game/descent.hpp"

namespace twinwake::ui {
namespace {

using input::Action;

constexpr Length guideReach = Length::of(7'000);
constexpr Length timeToSlow = Length::of(900);
constexpr int lowAltitude = 70;
constexpr int hotCabin = 238;

/// In front of the slot; but from astern that way lies through the hull, so first out to one side.
Vector nextGate(const Vector& here, const Pose& station, const game::Approach& approach) {
    const Direction& axis = station.orientation.nose;
    const Direction aside = twinwake::facing(axis, directionOf(here - station.position)).roof;
    return station.position + (approach.offAxis > degrees(125) ? aside : axis) * game::approachGate;
}

std::string jumpLabel(const galaxy::Jump& jump) {
    return fmt::format("Hyperspace to {}, {}", galaxy::systemAt(jump.to).name,
                       galaxy::textOf(jump.distance));
}

} // namespace

Hint Prompter::hint(Action action, std::string meaning) const {
    return {input_.label(action, seat_), std::move(meaning)};
}

Hint Prompter::steering() const {
    const input::Input& input = input_;
    return {input.steeringLabel(input.seating().deviceOf(seat_).value_or(input::leftKeys)),
            "Steer"};
}

Hint Prompter::chartHint() const {
    const Hint direct = hint(Action::LocalChart, "Chart");
    return direct.keys.empty() ? hint(Action::ShipScreens, "Charts") : direct;
}

bool Prompter::facing(const Vector& place, Angle slack) const {
    const Pose& pose = ship().pose;
    return as<float>(dot(directionOf(place - pose.position), pose.orientation.nose)) >
           std::cos(as<float>(slack));
}

bool Prompter::aboutToRam(const flight::Ship& station) const {
    constexpr Length hull = Length::of(340);
    constexpr int beatsOfWarning = 60;
    const Vector seen = seenFrom(ship().pose, station.pose.position);
    return seen.z > Length{} && seen.z < hull + travelPerBeat(ship()) * beatsOfWarning &&
           within({seen.x, seen.y, {}}, hull);
}

Hint Prompter::hurryHint(const FlightPlan& plan) const {
    return hint(Action::AccelerateTime, plan.hurrying ? "Real time" : "Speed up time");
}

void Prompter::addHaste(Hints& hints, const FlightPlan& plan) const {
    if (ship().speed < flight::Speed::of(30) && !career_.computerDocking)
        hints.push_back(hint(Action::Faster, "Faster"));
    if (plan.hurrying || !whyNotHurry(career_)) hints.push_back(hurryHint(plan));
}

Prompt Prompter::turnAway(std::string words, const Vector& body) const {
    const Vector& here = ship().pose.position;
    return {.words = std::move(words),
            .hints = {steering()},
            .waypoint = render::Waypoint{here + (here - body), "WAY OUT"},
            .urgent = true};
}

std::optional<Prompt> Prompter::forTraffic() const {
    if (seat_ == game::commandersSeat && career_.computerDocking) return std::nullopt;
    const auto course = game::trafficInTheWay(career_.world, seat_);
    if (!course) return std::nullopt;
    return Prompt{
        .words = sentenceFor(*course) + " Turn aside!", .hints = {steering()}, .urgent = true};
}

std::optional<Prompt> Prompter::forDanger() const {
    const flight::World& world = career_.world;
    if (seat_ == game::commandersSeat && career_.commander.escapePod && career_.bodies &&
        ship().energy <= flight::lowEnergy && game::nearestThreat(world, seat_) != nullptr)
        return Prompt{.words = "The ship is nearly done for.",
                      .hints = {hint(Action::Lifeboat, "Escape pod")},
                      .urgent = true};
    if (career_.bodies && altitudeOf(career_, seat_) < lowAltitude &&
        facing(career_.bodies->planet, degrees(90)))
        return turnAway("Too low! Turn away from the planet.", career_.bodies->planet);
    if (career_.bodies && cabinTemperatureOf(career_, seat_) > hotCabin)
        return turnAway("Too hot! Turn away from the sun.", career_.bodies->sun);
    if (incomingMissile(world, seat_) == nullptr) return forTraffic();
    if (world.seats[seat_].loadout.ecm)
        return Prompt{"A missile is homing on you.", {hint(Action::Jammer, "E.C.M.")}};
    return Prompt{"Shoot the missile, or take it on your stronger shield.",
                  {hint(Action::Fire, "Fire")}};
}

Prompt Prompter::forFight(const flight::Ship& threat) const {
    if (seat_ == game::commandersSeat && career_.computerDocking)
        return {"Under attack! The docking computer will not fight or dodge.",
                {hint(Action::HarbourPilot, "Take over")}};
    const flight::Seat& seat = career_.world.seats[seat_];
    Prompt prompt{"Under attack! Fire when the sights turn red.", {hint(Action::Fire, "Fire")}};
    if (!facing(threat.pose.position, degrees(25)))
        prompt = {"Under attack! Roll its arrow above you, then climb to face it.", {steering()}};
    if (seat.loadout.missiles > 0 && seat.launcher != flight::Launcher::Armed)
        prompt.hints.push_back(hint(Action::FireMissile, seat.launcher == flight::Launcher::Safe
                                                             ? "Arm missile"
                                                             : "Launch missile"));
    if (seat.loadout.energyBomb) prompt.hints.push_back(hint(Action::Flare, "Energy bomb"));
    return prompt;
}

Prompt Prompter::forWitchspace(const FlightPlan& plan) const {
    const game::Commander& commander = career_.commander;
    if (plan.jump && plan.jump->distance <= commander.fuel)
        return {"Thargoids! Fight them, or jump out at once.",
                {hint(Action::Jump, jumpLabel(*plan.jump))}};
    if (commander.galacticHyperdrive)
        return {"No system is in range, but the next galaxy is.",
                {hint(Action::Crossing, "Hold: galactic jump")}};
    return {.words = "Stranded: no system is within reach of your fuel.",
            .hints = {hint(Action::Pause, "Go back to your last docking")},
            .urgent = true};
}

Prompt Prompter::forDeparture(const FlightPlan& plan) const {
    if (plan.jump && plan.jump->distance <= career_.commander.fuel)
        return {"Course set. Jump when you are ready.",
                {hint(Action::Jump, jumpLabel(*plan.jump)), chartHint()}};
    Prompt prompt{plan.jump ? sentenceFor(game::NotEnoughFuel{*plan.jump, career_.commander.fuel})
                            : "Choose where to go on the chart.",
                  {chartHint()}};
    if (career_.commander.galacticHyperdrive)
        prompt.hints.push_back(hint(Action::Crossing, "Hold: galactic jump"));
    return prompt;
}

Prompt Prompter::forCruise(const FlightPlan& plan) const {
    const Vector& planet = career_.world.conditions.planet.value_or(Vector{});
    Prompt prompt{.waypoint = render::Waypoint{planet, "PLANET"}};
    const game::WhyNotFly refusal = whyNotInSystemJump(career_);
    if (!facing(planet, degrees(12))) {
        prompt.words = "Make for the planet: roll its marker above you, then climb.";
        prompt.hints = {steering(), hint(Action::Faster, "Faster")};
    } else if (!refusal && ship().energy < flight::fullEnergy / 2) {
        prompt.words = "Let your energy recharge before you jump: more pirates may be waiting.";
        if (plan.hurrying || !whyNotHurry(career_)) prompt.hints = {hurryHint(plan)};
    } else if (!refusal) {
        prompt.words = "The station orbits that planet. Jump to get there sooner.";
        prompt.hints = {hint(Action::Skip, "In-system jump")};
    } else {
        const auto* near = std::get_if<game::TooNear>(&*refusal);
        prompt.words = near != nullptr && near->body == game::Body::Planet
                           ? "Fly on at the planet until its station comes in range."
                           : sentenceFor(*refusal) + " Fly on at the planet.";
        addHaste(prompt.hints, plan);
    }
    return prompt;
}

Prompt Prompter::forDocking(const flight::Ship& station) const {
    const game::Approach approach = game::approachOf(ship(), station);
    Prompt prompt{
        .hints = {steering(), hint(Action::Faster, "Faster"), hint(Action::Slower, "Slower")},
        .dockingGuide = approach.distance < guideReach};
    const bool committed = approach.finalRun;
    const bool fast = ship().speed >= game::fatalDockingSpeed;
    if (approach.heading > game::headingLimit && fast && aboutToRam(station)) {
        prompt.words = "Collision ahead! Turn away, or slow to 4, when a bump is harmless.";
        prompt.urgent = true;
    } else if (!committed && approach.offAxis >= game::approachCone) {
        const Vector gate = nextGate(ship().pose.position, station.pose, approach);
        const bool hasty =
            within(gate - ship().pose.position, timeToSlow) && ship().speed > flight::Speed::of(12);
        prompt.words = hasty ? "Nearly there. Slow down, ready to turn."
                             : "Fly to the marker: the slot faces the planet.";
        if (approach.distance < game::approachGate && approach.offAxis > game::headingLimit &&
            approach.heading <= game::headingLimit)
            prompt.words = "Wide of the slot. Go back to the marker, and try again.";
        prompt.waypoint = {gate, "APPROACH"};
    } else if (!committed && !facing(station.pose.position, degrees(6))) {
        prompt.words = "You are in front of the slot. Slow down and turn to face it.";
        prompt.waypoint = {station.pose.position, "SLOT"};
    } else if (approach.distance > timeToSlow) {
        prompt.words = "Lined up. Keep the slot in your sights, and arrive at speed 4.";
    } else if (fast) {
        prompt.words = "Slow to 4 or less. Above that, a wrong roll is fatal.";
    } else if (abs(approach.roll) > game::rollLimit) {
        prompt.words = fmt::format("Roll {} to bring the slot level.",
                                   approach.roll > Angle{} ? "right" : "left");
    } else {
        prompt.words = "The slot is level. Roll to keep it so, and fly in.";
    }
    return prompt;
}

Prompt Prompter::forStation(const flight::Ship& station, const FlightPlan& plan) const {
    if (station.is(flight::Role::Hostile))
        return {.words = "Shut out! Leave the zone and come back, or jump.",
                .hints = {chartHint()},
                .urgent = true};
    Prompt prompt = forDocking(station);
    if (!prompt.dockingGuide) {
        prompt = {.words = "Make for the station.",
                  .waypoint = render::Waypoint{station.pose.position, "STATION"}};
        addHaste(prompt.hints, plan);
    }
    if (career_.commander.dockingComputer)
        prompt.hints.push_back(hint(Action::HarbourPilot, "Dock"));
    return prompt;
}

Prompt Prompter::forPassenger(const FlightPlan& plan) const {
    Prompt prompt{"The docking computer has the controls.",
                  {hint(Action::HarbourPilot, "Take over")}};
    if (!whyNotInSystemJump(career_) && facing(career_.bodies->planet, degrees(12)))
        prompt.hints.push_back(hint(Action::Skip, "In-system jump"));
    addHaste(prompt.hints, plan);
    return prompt;
}

Prompt Prompter::forCommander(const FlightPlan& plan) const {
    if (career_.phase != game::Phase::Flying) return {};
    if (const std::optional<Prompt> danger = forDanger()) return *danger;
    if (career_.countdown) return {};
    if (inWitchspace(career_)) return forWitchspace(plan);
    if (const flight::Ship* threat = game::nearestThreat(career_.world, seat_))
        return forFight(*threat);
    const auto whyNot = whyNotDescend(career_);
    const bool diving = facing(career_.bodies->planet, degrees(60));
    if (diving && whyNot == game::DescentRefusal::TooFast)
        return {sentenceFor(game::DescentRefusal::TooFast), {hint(Action::Slower, "Slower")}};
    if (career_.computerDocking) return forPassenger(plan);
    if (diving && !whyNot)
        return {"Turn away to stay in orbit, or descend from the pause menu.",
                {steering(), hint(Action::Pause, "Pause")}};
    const flight::Ship* station = stationOf(career_.world);
    if (station != nullptr && (plan.inbound || facing(station->pose.position, degrees(80))))
        return forStation(*station, plan);
    return plan.inbound ? forCruise(plan) : forDeparture(plan);
}

Prompt Prompter::forWingman() const {
    if (career_.phase != game::Phase::Flying) return {};
    if (career_.crew[seat_].shotDown)
        return {.words = sentenceFor(game::NoSpareShip{}), .urgent = true};
    if (!ship().flying())
        return {.words = "Waiting in the station.",
                .hints = {hint(Action::Fire, "Rejoin the commander")},
                .urgent = true};
    if (const std::optional<Prompt> danger = forDanger()) return *danger;
    if (const flight::Ship* threat = game::nearestThreat(career_.world, seat_))
        return forFight(*threat);
    return {
        "Guard the commander. You jump and dock when they do.",
        {steering(), hint(Action::Faster, "Faster"), hint(Action::Slower, "Slower"),
         hint(Action::Pause, "Menu: leave")},
        render::Waypoint{career_.world.shipOf(game::commandersSeat).pose.position, "COMMANDER"}};
}

} // namespace twinwake::ui
