#include "bot/outfitter.hpp"
#include "career/scene.hpp"
#include "twinwake/flight/pilot.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/navigation.hpp"

#include <stdexcept>

namespace twinwake::game {
namespace {

constexpr Ticks longestVoyage = seconds(60 * 60);
/// At a job's work, before it is left for another voyage.
constexpr Ticks longestTry = seconds(6 * 60);
constexpr Ratio squarelyAhead = Ratio::of(99, 100);
constexpr flight::Energy hardPressed = flight::Energy::of(110);

/// A duellist hoards missiles. A trader who is outnumbered should spend them, and the flare too.
flight::Buttons lastResorts(const flight::World& world) {
    using flight::Button;
    const flight::Seat& seat = world.seats[commandersSeat];
    if (seat.loadout.flare && world.shipOf(seat).energy < hardPressed) return {Button::Flare};
    const auto attackers = std::ranges::count_if(world.ships, [&](const flight::Ship& ship) {
        return ship.flying() && attitudeOf(world, ship) == Attitude::Hostile;
    });
    if (attackers < 2 || seat.loadout.missiles == 0) return {};
    const flight::Ship* locked = world.find(seat.lock);
    if (locked == nullptr) return {Button::ArmMissile};
    const flight::Ship* last = world.find(seat.missile);
    const bool wasted = attitudeOf(world, *locked) != Attitude::Hostile ||
                        locked->family == flight::Family::Swarm ||
                        locked->family == flight::Family::Missile ||
                        (last != nullptr && last->target == seat.lock);
    return {wasted ? Button::DisarmMissile : Button::FireMissile};
}

/// Flies the commander's seat from a launch until it is docked or lost.
class Voyage {
public:
    explicit Voyage(Runner& runner)
        : runner_{runner}, career_{runner.state<Career>()}, content_{runner.content()},
          fighter_{makePilot(flight::PilotKind::Ace, Random::stream(career_.random.state))} {}

    std::optional<std::string> fly() {
        for (Ticks flown; career_.phase != Phase::Docked; flown += oneTick) {
            if (career_.loss) return sentenceFor(Story{*career_.loss}, content_);
            if (flown > longestVoyage) return "No harbour was made in an hour.";
            if (career_.descent.underWay) {
                runner_.step({flyLander()});
                continue;
            }
            if (flown % beats(1) == Ticks{}) decide();
            flight::Controls controls =
                fighting_ ? fighter_->fly(career_.world, commandersSeat, content_.flight)
                          : cruising_;
            controls.buttons = controls.buttons | std::exchange(tapped_, {});
            runner_.step({controls});
        }
        return std::nullopt;
    }

private:
    void decide() {
        if (const auto broken = brokenInvariant(career_, content_))
            throw std::logic_error{std::string{*broken}};
        const bool relighting = inDarkLane(career_) && career_.world.tick < longestTry;
        if (career_.astray && !career_.countdown && !relighting) runner_.apply<Career>(StartJump{});
        if (tollAsked(career_, content_))
            runner_.apply<Career>(AnswerDemand{!isFitToFight(career_.commander.boat, content_)});
        if (const auto job = jobOnTheGround(career_.commander, content_); job && !lander_)
            descendFor(career_.commander.jobs[*job]);
        if (inExtremity(career_)) runner_.apply<Career>(TakeToLifeboat{});
        const bool roomToFight = altitudeOf(career_, commandersSeat) > fullGauge / 3 &&
                                 cabinTemperatureOf(career_, commandersSeat) < skimmingTemperature;
        // A quarrel that it can skip away from is none of its business.
        fighting_ = roomToFight && nearestThreat(career_.world, commandersSeat) != nullptr &&
                    whyNot(career_, Skip{}, content_).has_value();
        if (fighting_)
            tapped_ = lastResorts(career_.world);
        else
            cruise();
    }

    void descendFor(const Job& job) {
        const bool rescue = kindOf(missionOf(job, content_)) == JobKind::Rescue;
        const SurfaceMode like = rescue ? SurfaceMode::Rescue : SurfaceMode::Score;
        if (!runner_.apply<Career>(Descend{computersHandling(like)}))
            lander_.emplace(surface::Errand::Fight, flight::PilotKind::Veteran, career_.random);
    }

    flight::Controls flyLander() {
        const surface::World& world = career_.descent.world;
        const std::optional<int> job = career_.descent.job;
        const bool working =
            job && career_.commander.jobs[*job].left > 0 && world.tick < longestTry;
        if (working && lander_) return lander_->fly(world, commandersSeat, content_.surface);
        return {.buttons = {flight::Button::Thrust}};
    }

    /// False if no job needs it anywhere.
    bool seeToWork() {
        if (career_.countdown || career_.world.tick >= longestTry) return false;
        if (onACourse(career_)) {
            cruising_ = flyCourse(career_, commandersSeat, content_);
            return true;
        }
        const flight::Ship* quarry = nearestQuarry(career_, commandersSeat);
        fighting_ = quarry != nullptr && quarry->is(flight::Role::Hostile);
        return fighting_;
    }

    void cruise() {
        if (seeToWork()) return;
        // One stray shot closes a harbour, and only a new approach makes it forget.
        if (const flight::Ship* tower = stationOf(career_.world);
            tower != nullptr && tower->is(flight::Role::Hostile) && career_.bodies) {
            const Direction seaward = directionOf(tower->pose.position - career_.bodies->planet);
            cruising_ = flyTowards(career_, commandersSeat,
                                   tower->pose.position + seaward * bodyRadius * 4, content_);
            return;
        }
        cruising_ =
            career_.countdown ? flight::Controls{} : flyToDock(career_, commandersSeat, content_);
        if (!career_.bodies || career_.countdown) return;
        const Pose& pose = commandersShip(career_).pose;
        const Direction toPlanet = directionOf(career_.bodies->planet - pose.position);
        if (dot(toPlanet, pose.orientation.nose) > squarelyAhead) runner_.apply<Career>(Skip{});
    }

    Runner& runner_;
    const Career& career_;
    const Content& content_;
    std::unique_ptr<flight::Pilot> fighter_;
    std::optional<surface::Pilot> lander_; ///< Once it has been down.
    flight::Controls cruising_;
    flight::Buttons tapped_;
    bool fighting_{};
};

std::optional<std::string> setOut(Runner& runner, std::initializer_list<CareerCommand> commands) {
    for (const CareerCommand& command : commands)
        if (const WhyNot refusal = runner.apply<Career>(command))
            return sentenceFor(*refusal, runner.content());
    return Voyage{runner}.fly();
}

} // namespace

std::optional<std::string> travel(Runner& runner, galaxy::SystemId to) {
    const Content& content = runner.content();
    const Commander& commander = runner.state<Career>().commander;
    if (to == commander.system) return "You are already at " + content.chart[to].name + ".";
    if (to.galaxy != commander.system.galaxy) return sentenceFor(NoRoute{to}, content);
    const galaxy::Jump jump{to, distance(content.chart, commander.system, to)};
    if (jump.distance > commander.fuel)
        return sentenceFor(NotEnoughFuel{jump, commander.fuel}, content);
    if (const galaxy::Lane lane{commander.system, to}; isDark(commander, lane)) {
        if (!jobToRelight(commander, lane))
            return "The lane to " + content.chart[to].name + " is dark.";
        if (!hasConsort(runner.state<Career>())) return sentenceFor(Hindrance::NeedsTwo, content);
    }
    return setOut(runner, {Launch{}, SetRouteKind{galaxy::RouteKind::FewestJumps}, SetCourse{to},
                           StartJump{}});
}

std::optional<std::string> cross(Runner& runner) {
    if (const WhyNot refusal = whyNotCross(runner.state<Career>().commander, runner.content()))
        return sentenceFor(*refusal, runner.content());
    return setOut(runner, {Launch{}, StartCrossing{}});
}

} // namespace twinwake::game
