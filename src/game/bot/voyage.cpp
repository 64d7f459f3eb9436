#include "career/scene.hpp"
#include "twinwake/flight/pilot.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/game/station.hpp"

#include <stdexcept>

namespace twinwake::game {
namespace {

constexpr Ticks longestVoyage = seconds(2 * 60 * 60);
constexpr Ratio squarelyAhead = Ratio::of(99, 100);
constexpr flight::Energy desperate = flight::Energy::of(110);

/// A duellist hoards missiles. A trader who is outnumbered should spend them, and the bomb too.
flight::Buttons lastResorts(const flight::World& world) {
    using flight::Button;
    const flight::Seat& seat = world.seats[commandersSeat];
    if (seat.loadout.energyBomb && world.shipOf(seat).energy < desperate)
        return {Button::EnergyBomb};
    const auto attackers = std::ranges::count_if(world.ships, [&](const flight::Ship& ship) {
        return ship.flying() && attitudeOf(world, ship) == Attitude::Hostile;
    });
    if (attackers < 2 || seat.loadout.missiles == 0) return {};
    const flight::Ship* locked = world.find(seat.lock);
    if (locked == nullptr) return {Button::ArmMissile};
    const flight::Ship* last = world.find(seat.missile);
    const bool wasted = attitudeOf(world, *locked) != Attitude::Hostile ||
                        locked->family() == flight::Family::Alien ||
                        locked->type == flight::ShipType::Missile ||
                        (last != nullptr && last->target == seat.lock);
    return {wasted ? Button::DisarmMissile : Button::FireMissile};
}

/// Flies the commander's seat from a launch until it is docked, lost or stranded.
class Voyage {
public:
    Voyage(Career& career, const Rules& rules)
        : career_{career}, rules_{rules},
          fighter_{makePilot(flight::PilotKind::Ace, {career.random.next()})} {}

    std::optional<std::string> fly() {
        const auto events = std::make_unique<CareerEvents>();
        for (Ticks flown; career_.phase != Phase::Docked; flown += oneTick) {
            if (career_.loss) return sentenceFor(Story{*career_.loss});
            if (flown > longestVoyage) throw std::logic_error{"the voyage stalled"};
            if (flown % beats(1) == Ticks{}) {
                if (const auto broken = brokenInvariant(career_))
                    throw std::logic_error{std::string{*broken}};
                if (inWitchspace(career_) && !career_.countdown && hyperspace(career_))
                    return "Stranded in witchspace.";
                decide();
            }
            flight::Controls controls =
                fighting_ ? fighter_->fly(career_.world, commandersSeat, rules_.flight) : cruising_;
            controls.buttons = controls.buttons | std::exchange(tapped_, {});
            events->clear();
            step(career_, {controls}, rules_, *events);
        }
        return std::nullopt;
    }

private:
    void decide() {
        const flight::Ship& ship = commandersShip(career_);
        const bool threatened = nearestThreat(career_.world, commandersSeat) != nullptr;
        const bool roomToFight = altitudeOf(career_, commandersSeat) > fullGauge / 3 &&
                                 cabinTemperatureOf(career_, commandersSeat) < scoopingTemperature;
        fighting_ = threatened && roomToFight;
        if (fighting_) tapped_ = lastResorts(career_.world);
        if (threatened && ship.energy < flight::lowEnergy) launchEscapePod(career_);
        if (fighting_) return;

        // One stray shot turns a station hostile, and only a new approach makes it forget.
        if (const flight::Ship* station = stationOf(career_.world);
            station != nullptr && station->is(flight::Role::Hostile))
            return retreatFrom(*station);
        cruising_ =
            career_.countdown ? flight::Controls{} : flyToDock(career_, commandersSeat, rules_);
        if (!career_.bodies || career_.countdown) return;
        const Direction toPlanet = directionOf(career_.bodies->planet - ship.pose.position);
        if (dot(toPlanet, ship.pose.orientation.nose) > squarelyAhead)
            inSystemJump(career_, rules_);
    }

    void retreatFrom(const flight::Ship& station) {
        const Vector outwards =
            station.pose.position - station.pose.orientation.nose * bodyRadius * 4;
        cruising_ = flyTowards(career_, commandersSeat, outwards, rules_);
    }

    Career& career_;
    const Rules& rules_;
    std::unique_ptr<flight::Pilot> fighter_;
    flight::Controls cruising_;
    flight::Buttons tapped_;
    bool fighting_{};
};

/// One jump, from station to station. A drive failure can end it at the wrong one.
std::optional<std::string> flyLeg(Career& career, const galaxy::Jump& jump, const Rules& rules) {
    if (jump.distance > career.commander.fuel)
        return sentenceFor(NotEnoughFuel{jump, career.commander.fuel});
    if (const WhyNotFly refusal = launch(career, rules)) return sentenceFor(*refusal);
    career.commander.destination = jump.to;
    career.commander.routeKind = galaxy::RouteKind::FewestJumps;
    if (const WhyNotFly refusal = hyperspace(career)) return sentenceFor(*refusal);
    return Voyage{career, rules}.fly();
}

} // namespace

std::optional<std::string> travel(Career& career, galaxy::SystemId to, const Rules& rules) {
    Commander& commander = career.commander;
    if (to == commander.system) return "You are already at " + galaxy::systemAt(to).name + ".";
    if (auto failure = flyLeg(career, {to, galaxy::distance(commander.system, to)}, rules))
        return failure;
    while (commander.system != to) {
        const std::optional<galaxy::Jump> onwards = nextJump(commander);
        buyFuel(commander, mostFuelToBuy(commander));
        if (!onwards || onwards->distance > commander.fuel)
            return "Thrown off course, to " + galaxy::systemAt(commander.system).name + ".";
        const std::optional<galaxy::SystemId> goal = commander.destination;
        if (auto failure = flyLeg(career, *onwards, rules)) return failure;
        if (commander.system != to) commander.destination = goal;
    }
    return std::nullopt;
}

std::optional<std::string> changeGalaxy(Career& career, const Rules& rules) {
    if (!career.commander.galacticHyperdrive)
        return sentenceFor(NotFitted{Item::GalacticHyperdrive});
    if (const WhyNotFly refusal = launch(career, rules)) return sentenceFor(*refusal);
    galacticJump(career);
    return Voyage{career, rules}.fly();
}

} // namespace twinwake::game
