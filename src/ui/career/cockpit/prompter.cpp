#include "career/cockpit/prompter.hpp"

#include "play/controls_card.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"
#include "twinwake/game/descent.hpp"

namespace twinwake::ui {
namespace {

using input::Action;

constexpr Length guideReach = Length::of(7'000);
constexpr Length timeToSlow = Length::of(1'500);
constexpr Length closeQuarters = Length::of(6'000);
constexpr Ticks wingmanCoachedFor = seconds(12);
constexpr int lowAltitude = 70;
constexpr int hotCabin = 238;

/// Out along the leading line; but from astern that way lies through the tower, so first to one
/// side.
Vector nextGate(const Vector& here, const game::Approach& approach) {
    const auto& [mouth, way] = approach.mouth;
    if (approach.along > Length{}) return mouth + way.nose * game::approachGate;
    const Direction aside = dot(here - mouth, way.side) < Length{} ? -way.side : way.side;
    return mouth + aside * game::approachGate + way.nose * (game::approachGate / 3);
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

bool Prompter::rolls() const {
    return applies(When::Rolling, input_.options().seats[seat_], content_.flight);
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

bool Prompter::aboutToRam(const flight::Ship& tower) const {
    constexpr int beatsOfWarning = 50;
    const auto [centre, radius] = nearestPart(tower, ship().pose.position, content_.flight);
    const Length clearance = radius + Length::of(100);
    const Vector seen = seenFrom(ship().pose, centre);
    return seen.z > Length{} && seen.z < clearance + travelPerBeat(ship()) * beatsOfWarning &&
           within({seen.x, seen.y, {}}, clearance);
}

Hint Prompter::jumpHint(const galaxy::Jump& jump) const {
    return hint(Action::Jump, fmt::format("Take the lane to {}, {}", content_.chart[jump.to].name,
                                          content_.chart.textOf(jump.distance)));
}

Hint Prompter::hurryHint(const FlightPlan& plan) const {
    return hint(Action::AccelerateTime, plan.hurrying ? "Real time" : "Speed up time");
}

void Prompter::addHaste(Hints& hints, const FlightPlan& plan) const {
    if (ship().speed < flight::Speed::of(30) && !career_.harbourPilot)
        hints.push_back(hint(Action::Faster, "Faster"));
    if (plan.hurrying || !whyNotHurry(career_, content_)) hints.push_back(hurryHint(plan));
}

Prompt Prompter::turnAway(std::string words, const Vector& body) const {
    const Vector& here = ship().pose.position;
    return {.words = std::move(words),
            .hints = {steering()},
            .waypoint = render::Waypoint{here + (here - body), "WAY OUT"},
            .urgent = true};
}

std::optional<Prompt> Prompter::forTraffic() const {
    if (seat_ == game::commandersSeat && career_.harbourPilot) return std::nullopt;
    const auto course = game::trafficInTheWay(career_.world, seat_, content_);
    if (!course) return std::nullopt;
    return Prompt{.words = sentenceFor(game::Refusal{*course}, content_) + " Turn aside!",
                  .hints = {steering()},
                  .urgent = true};
}

std::optional<Prompt> Prompter::forDanger() const {
    const flight::World& world = career_.world;
    if (seat_ == game::commandersSeat && inExtremity(career_) && !whyNot(game::TakeToLifeboat{}))
        return Prompt{.words = "The ship is nearly done for.",
                      .hints = {hint(Action::Lifeboat, "Lifeboat")},
                      .urgent = true};
    if (career_.bodies && altitudeOf(career_, seat_) < lowAltitude &&
        facing(career_.bodies->planet, degrees(90)))
        return turnAway("Too low! Turn away from the planet.", career_.bodies->planet);
    if (career_.bodies && cabinTemperatureOf(career_, seat_) > hotCabin)
        return turnAway("Too hot! Turn away from the sun.", career_.bodies->sun);
    if (incomingMissile(world, seat_) == nullptr) return forTraffic();
    if (world.seats[seat_].loadout.jammer)
        return Prompt{"A missile is homing on you.", {hint(Action::Jammer, "Jammer")}};
    if (canBurn(world, seat_, content_.flight))
        return Prompt{"A missile! Put it behind you, and burn it off.",
                      {hint(Action::Jammer, "Burn")}};
    return Prompt{"Shoot the missile, or take it on your stronger shield.",
                  {hint(Action::Fire, "Fire")}};
}

Prompt Prompter::forFight(const flight::Ship& threat) const {
    if (seat_ == game::commandersSeat && career_.harbourPilot)
        return {"Under attack! The harbour pilot will not fight or dodge.",
                {hint(Action::HarbourPilot, "Take over")}};
    const flight::Seat& seat = career_.world.seats[seat_];
    Prompt prompt{"Under attack! Fire when the sights turn red.", {hint(Action::Fire, "Fire")}};
    if (!facing(threat.pose.position, degrees(25)))
        prompt = {rolls() ? "Under attack! Roll its mark above you, then climb to face it."
                          : "Under attack! Steer towards its mark on the ring.",
                  {steering()}};
    if (const flight::Ship* charge = career_.world.find(career_.encounters.affair.charge)) {
        prompt.words =
            fmt::format("Keep them off your charge. She has {:.0f}% left.",
                        100 * as<float>(conditionOf(career_.world, *charge, content_.flight)));
        prompt.waypoint = {charge->pose.position, "YOUR CHARGE"};
    } else if (!within(threat.pose.position - ship().pose.position, closeQuarters)) {
        return {"An enemy is standing off. Go after it, or be ready for it.",
                {steering(), hint(Action::Faster, "Faster")}};
    }
    if (canBurn(career_.world, seat_, content_.flight)) {
        if (riderOf(career_.world, ship()) != nullptr)
            return {"They are in your wake. Burn it!", {hint(Action::Jammer, "Burn")}};
        if (threat.family == flight::Family::Swarm && !threat.is(flight::Role::Armoured))
            return {"Moths! Shoot them, or fly on and let them line up in your wake.",
                    {hint(Action::Fire, "Fire"), hint(Action::Faster, "Faster")}};
    }
    if (seat.loadout.missiles > 0 && seat.launcher != flight::Launcher::Armed)
        prompt.hints.push_back(hint(Action::FireMissile, seat.launcher == flight::Launcher::Safe
                                                             ? "Arm missile"
                                                             : "Launch missile"));
    if (seat.loadout.flare) prompt.hints.push_back(hint(Action::Flare, "Flare"));
    return prompt;
}

Prompt Prompter::forCourse(const game::PlayMark& mark) const {
    if (seat_ == game::commandersSeat && career_.harbourPilot)
        return {"The harbour pilot is leaving your work undone.",
                {hint(Action::HarbourPilot, "Take over")}};
    const Hint faster = hint(Action::Faster, "Faster");
    if (mark.kind == game::MarkKind::Cargo)
        return {fmt::format("Come up to the wreckage at speed {} or less.",
                            game::grapplingSpeed.whole()),
                {steering(), hint(Action::Slower, "Slower")}};
    if (mark.kind == game::MarkKind::Gate)
        return {"Follow the old wake through the rings. Riding it fills your charge.",
                {steering(), hint(Action::Faster, "Hold: boost")}};
    if (!mark.claimant)
        return {"Fly through the lamp's ring, with the other ship close behind.",
                {steering(), faster}};
    if (mark.claimant == seat_) return {"It is waiting for the second ship."};
    return {"Now you: through the lamp, before it fades.", {steering(), faster}};
}

std::optional<Prompt> Prompter::forWork() const {
    const flight::Ship* threat = game::nearestThreat(career_.world, seat_);
    // In a dark lane the moths are for burning, and not for turning to fight.
    const bool burnable =
        riderOf(career_.world, ship()) != nullptr && canBurn(career_.world, seat_, content_.flight);
    if (threat != nullptr && (burnable || !inDarkLane(career_)))
        return inDarkLane(career_) ? std::optional{forFight(*threat)} : std::nullopt;
    if (onACourse(career_)) return forCourse(career_.marks[0]);
    if (tollAsked(career_, content_))
        return Prompt{"They are waiting for an answer, and not for long."};
    if (const flight::Ship* quarry = nearestQuarry(career_, seat_))
        return Prompt{"That is the one you want. Go after it.",
                      {steering(), hint(Action::Faster, "Faster")},
                      render::Waypoint{quarry->pose.position, "QUARRY"}};
    return std::nullopt;
}

Prompt Prompter::forAstray(const FlightPlan& plan) const {
    if (!whyNot(game::StartJump{}))
        return {"The false lamp is failing. Fight on, or find the lane again.",
                {jumpHint(*plan.jump)}};
    const flight::Ship* threat = game::nearestThreat(career_.world, seat_);
    Prompt prompt = threat != nullptr ? forFight(*threat) : Prompt{};
    prompt.words = "A false lamp holds you off the lane. Hold out until it fails.";
    return prompt;
}

Prompt Prompter::forDeparture(const FlightPlan& plan) const {
    const game::WhyNot refusal =
        plan.jump && plan.jump->distance > career_.commander.fuel
            ? game::WhyNot{game::NotEnoughFuel{*plan.jump, career_.commander.fuel}}
            : std::nullopt;
    if (plan.jump && !refusal)
        return {"Course set. Jump when you are ready.", {jumpHint(*plan.jump), chartHint()}};
    Prompt prompt{refusal ? sentenceFor(*refusal, content_) : "Choose where to go on the chart.",
                  {chartHint()}};
    if (!whyNot(game::StartCrossing{}))
        prompt.hints.push_back(hint(Action::Crossing, "Hold: cross to the next reach"));
    return prompt;
}

Prompt Prompter::forFreeFuel(const FlightPlan& plan) const {
    Prompt prompt{.words = "No money for fuel? It is free on the planet. Fly there.",
                  .hints = {steering()},
                  .waypoint = render::Waypoint{career_.bodies->planet, "PLANET"}};
    addHaste(prompt.hints, plan);
    return prompt;
}

Prompt Prompter::forCruise(const FlightPlan& plan) const {
    const Vector& planet = career_.world.conditions.planet.value_or(Vector{});
    Prompt prompt{.waypoint = render::Waypoint{planet, "PLANET"}};
    const game::WhyNot refusal = whyNot(game::Skip{});
    if (!facing(planet, degrees(12))) {
        prompt.words = rolls() ? "Make for the planet: roll its marker above you, then climb."
                               : "Make for the planet: steer towards its marker.";
        prompt.hints = {steering(), hint(Action::Faster, "Faster")};
    } else if (!refusal && ship().energy < flight::fullEnergy / 2) {
        prompt.words = "Let your energy recharge before you skip: more Wreckers may be waiting.";
        if (plan.hurrying || !whyNotHurry(career_, content_)) prompt.hints = {hurryHint(plan)};
    } else if (!refusal) {
        prompt.words = "The harbour lies off that planet. Skip ahead to get there sooner.";
        prompt.hints = {hint(Action::Skip, "Skip ahead")};
    } else {
        prompt.words = refusedFor(refusal, game::Hindrance::PlanetTooNear)
                           ? "Fly on at the planet until you raise its lamp."
                           : sentenceFor(*refusal, content_) + " Fly on at the planet.";
        addHaste(prompt.hints, plan);
    }
    return prompt;
}

Prompt Prompter::forDocking(const flight::Ship& tower) const {
    const game::HarbourRules& harbour = content_.career.figures.harbour;
    const game::Approach approach = approachOf(ship(), tower, content_);
    const Vector& here = ship().pose.position;
    const bool fast = ship().speed > harbour.speedLimit;
    Prompt prompt{
        .hints = {steering(), hint(Action::Faster, "Faster"), hint(Action::Slower, "Slower")},
        .dockingGuide = approach.distance < guideReach};
    // Just off the line and close in, it is quicker to sidle across than to go round again.
    const bool nearLine = approach.along > Length{} && approach.offLine < approach.along / 2 &&
                          approach.distance < game::approachGate;
    if (!approach.inChannel() && fast && aboutToRam(tower)) {
        prompt.words = "That is the tower wall! Slow down, and turn to the marker.";
        prompt.waypoint = {nextGate(here, approach), "APPROACH"};
        prompt.urgent = true;
    } else if (!approach.inChannel() && !nearLine) {
        const Vector gate = nextGate(here, approach);
        prompt.words = fast && within(gate - here, timeToSlow)
                           ? "Nearly there. Slow down, ready to turn."
                           : "Fly to the marker, on the leading line outside the harbour mouth.";
        prompt.waypoint = {gate, "APPROACH"};
    } else {
        // On the line and always ahead, so that following it closes with the line first.
        const Vector mark =
            approach.mouth.position +
            approach.mouth.orientation.nose * (approach.along / 2 - game::channelRadius * 2);
        prompt.waypoint = {mark, "MOUTH", true};
        prompt.urgent = fast && approach.distance < timeToSlow;
        if (prompt.urgent)
            prompt.words = fmt::format("Too fast! Slow to {} or less.", harbour.speedLimit.whole());
        else if (!facing(mark, degrees(8)))
            prompt.words = "Put your sights on the marker: it leads you in through the mouth.";
        else if (fast)
            prompt.words = fmt::format("Follow the marker in, and arrive at speed {}.",
                                       harbour.speedLimit.whole());
        else
            prompt.words = "Steady as you go. Keep your sights on the marker.";
    }
    return prompt;
}

Prompt Prompter::forHarbour(const flight::Ship& tower, const FlightPlan& plan) const {
    if (tower.is(flight::Role::Hostile))
        return {.words = "Shut out! Stand out to open water and come back, or jump.",
                .hints = {chartHint()},
                .urgent = true};
    Prompt prompt = forDocking(tower);
    if (!prompt.dockingGuide) {
        prompt = {.words = "Make for the lamp tower.",
                  .waypoint = render::Waypoint{tower.pose.position, "TOWER"}};
        addHaste(prompt.hints, plan);
    }
    if (!career_.encounters.pickets.empty())
        prompt.words =
            "Swing wide of the pickets' red rings, and come in to the tower from one side.";
    if (const auto fee = pilotageFor(career_, content_))
        prompt.hints.push_back(
            hint(Action::HarbourPilot,
                 *fee > galaxy::Credits{} ? "Pilot, " + content_.chart.textOf(*fee) : "Pilot"));
    return prompt;
}

Prompt Prompter::forPassenger(const FlightPlan& plan) const {
    Prompt prompt{"The harbour pilot has the controls.", {hint(Action::HarbourPilot, "Take over")}};
    if (!whyNot(game::Skip{}) && facing(career_.bodies->planet, degrees(12)))
        prompt.hints.push_back(hint(Action::Skip, "Skip ahead"));
    addHaste(prompt.hints, plan);
    return prompt;
}

Prompt Prompter::forFollowingIn(const flight::Ship& tower) const {
    Prompt docking = forDocking(tower);
    if (docking.dockingGuide && facing(tower.pose.position, degrees(80))) return docking;
    return {.words = "You dock when the skipper does. Or go in first, and wait.",
            .waypoint = render::Waypoint{tower.pose.position, "TOWER"}};
}

Prompt Prompter::forCommander(const FlightPlan& plan) const {
    if (career_.phase != game::Phase::Flying) return {};
    if (const std::optional<Prompt> danger = forDanger()) return *danger;
    if (career_.countdown) return {};
    if (const std::optional<Prompt> work = forWork()) return *work;
    if (career_.astray) return forAstray(plan);
    if (const flight::Ship* threat = game::nearestThreat(career_.world, seat_))
        return forFight(*threat);
    if (jobOnTheGround(career_.commander, content_) && !whyNot(game::Descend{}))
        return {"Your job is on the planet. Descend from the pause menu.",
                {hint(Action::Pause, "Pause")}};
    const game::WhyNot staysUp = whyNot(game::Descend{});
    const bool diving = facing(career_.bodies->planet, degrees(60));
    if (diving && refusedFor(staysUp, game::Hindrance::TooFastToDescend))
        return {sentenceFor(*staysUp, content_), {hint(Action::Slower, "Slower")}};
    if (career_.harbourPilot) return forPassenger(plan);
    if (diving && !staysUp)
        return {"Turn away to stay in orbit, or descend from the pause menu.",
                {steering(), hint(Action::Pause, "Pause")}};
    const flight::Ship* tower = stationOf(career_.world);
    if (tower != nullptr && (plan.inbound || facing(tower->pose.position, degrees(80))))
        return forHarbour(*tower, plan);
    if (plan.inbound) return forCruise(plan);
    return plan.stranded ? forFreeFuel(plan) : forDeparture(plan);
}

Prompt Prompter::forWingman(const FlightPlan& plan) const {
    if (career_.phase != game::Phase::Flying) return {};
    if (career_.crew[seat_].shotDown)
        return {.words = sentenceFor(game::Hindrance::NoSpareShip, content_), .urgent = true};
    if (!ship().flying())
        return {.words = "Waiting in harbour.",
                .hints = {hint(Action::Fire, "Rejoin the skipper")},
                .urgent = true};
    if (const std::optional<Prompt> danger = forDanger()) return *danger;
    if (const std::optional<Prompt> work = forWork()) return *work;
    if (const flight::Ship* threat = game::nearestThreat(career_.world, seat_))
        return forFight(*threat);
    const flight::Ship* tower = stationOf(career_.world);
    if (tower != nullptr && plan.inbound && !tower->is(flight::Role::Hostile))
        return forFollowingIn(*tower);
    const render::Waypoint skipper{career_.world.shipOf(game::commandersSeat).pose.position,
                                   "SKIPPER"};
    if (career_.world.tick - ship().since > wingmanCoachedFor) return {.waypoint = skipper};
    return {"Guard the skipper. You jump and dock when they do.",
            {steering(), hint(Action::Faster, "Faster"), hint(Action::Slower, "Slower"),
             hint(Action::Pause, "Menu: leave")},
            skipper};
}

} // namespace twinwake::ui
