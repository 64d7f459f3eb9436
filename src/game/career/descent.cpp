#include "career/affairs.hpp"
#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/game/surface.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {
namespace {

using surface::tiles;

constexpr Length arrivalHeight = tiles(22);
constexpr Length arrivalDistance = tiles(30);
/// Beyond descentRange, so that the descent is not offered again at once.
constexpr Length orbitRange = descentRange + Length::of(2'000);
constexpr Length clearOfTraffic = Length::of(4'000);

void returnToOrbit(Play play, const Vector& planet) {
    Career& career = play.career;
    const Direction outwards = directionOf(commandersShip(career).pose.position - planet);
    const Pose pose{planet + outwards * orbitRange, facing(outwards)};
    // Traffic has stood still meanwhile, and the crew must not come back into its path.
    for (flight::Ship& ship : career.world.ships)
        if (!ship.seat && &ship != stationOf(career.world) &&
            within(ship.pose.position - pose.position, clearOfTraffic))
            remove(ship);
    placeCrew(career, pose, descentSpeed, play.content);
    career.phase = Phase::Flying;
    career.descent.underWay = false;
    play.tell(BackInOrbit{});
}

/// The ship has waited where it was left, which may be much nearer to the tower.
void returnFromJob(Play play, const Vector& planet) {
    const Pose left = commandersShip(play.career).pose;
    returnToOrbit(play, planet);
    if (!within(left.position - planet, orbitRange))
        placeCrew(play.career, left, descentSpeed, play.content);
}

surface::Conditions conditionsFor(const std::optional<int>& job, Play play) {
    const auto* landing =
        job ? &missionOf(play.career.commander.jobs[*job], play.content).landing : nullptr;
    if (landing == nullptr || !*landing) return {.weaponsHeld = true, .returns = true};
    const bool rescue = (*landing)->kind == LandingKind::Rescue;
    return {.hazards = !rescue, .rescue = rescue, .returns = true};
}

/// There are always as many people adrift or aboard as the job still needs.
void keepRaftsAfloat(Play play, int left) {
    surface::World& world = play.career.descent.world;
    const surface::Rules& rules = play.content.surface;
    for (const surface::Call& call : world.calls)
        left -= call.people;
    for (const surface::Craft& craft : world.craft)
        left -= craft.aboard;
    if (left > 0 && world.calls.size() < world.craft.size() + 1)
        addCall(world, placeForRaft(world, rules.rescue), std::min(left, rules.rescue.berths),
                rules, play.events.ground);
}

/// People brought home, or lamps shot out.
int workIn(const surface::World& world, std::span<const surface::Event> events,
           const surface::Rules& rules) {
    const auto isLamp = [&](const surface::Event& event) {
        if (event.kind != surface::EventKind::Wrecked || !event.seat) return false;
        const auto scenery = sceneryAt(world.planet, surface::Cell::under(event.place));
        return scenery && rules.score.points[rules.scenery[*scenery].owner] > 0;
    };
    if (world.conditions.hazards) return static_cast<int>(std::ranges::count_if(events, isLamp));
    int people = 0;
    for (const surface::Craft& craft : world.craft)
        people += craft.tally;
    return people;
}

void workOnTheGround(Play play, int job, const flight::SeatControls& controls) {
    surface::World& world = play.career.descent.world;
    const surface::Rules& rules = play.content.surface;
    if (world.conditions.rescue) keepRaftsAfloat(play, play.career.commander.jobs[job].left);
    const int before = workIn(world, {}, rules);
    const std::size_t first = play.events.ground.size();
    step(world, controls, rules, play.events.ground);
    for (int done = workIn(world, std::span{play.events.ground}.subspan(first), rules) - before;
         done > 0; --done)
        countWork(play, job);
}

} // namespace

std::optional<int> jobOnTheGround(const Commander& commander, const Content& content) {
    for (const Job& job : commander.jobs)
        if (missionOf(job, content).landing && job.left > 0 && job.to == commander.system)
            return static_cast<int>(&job - commander.jobs.begin());
    return std::nullopt;
}

bool atTradingPost(const Career& career) {
    return career.phase == Phase::Descended && !career.descent.world.craft.empty() &&
           career.descent.world.craft[commandersSeat].phase == surface::Phase::Parked;
}

WhyNot objection(CareerView view, const Descend& /*order*/) {
    const Career& career = view.career;
    const flight::Ship& ship = commandersShip(career);
    const bool onAJob = jobOnTheGround(career.commander, view.content).has_value();
    if (!career.bodies || !within(career.bodies->planet - ship.pose.position,
                                  onAJob ? jobDescentRange : descentRange))
        return Hindrance::TooFarToDescend;
    if (career.countdown || (career.harbourPilot && !onAJob)) return Hindrance::TooBusyToDescend;
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat) {
        const flight::Ship* threat = nearestThreat(career.world, seat);
        if (career.world.shipOf(seat).flying() && threat != nullptr)
            return UnderThreat{threat->hull};
    }
    if (!onAJob && ship.speed.whole() > descentSpeed.whole()) return Hindrance::TooFastToDescend;
    return std::nullopt;
}

void carryOut(Play play, const Descend& order) {
    Career& career = play.career;
    const surface::Rules& rules = play.content.surface;
    career.phase = Phase::Descended;
    career.harbourPilot = false;
    const std::optional<int> job = jobOnTheGround(career.commander, play.content);
    career.descent = {
        .underWay = true,
        .job = job,
        .world = worldOver(surface::planetOf(play.content.chart[career.commander.system], rules),
                           rules, Random::stream(career.random.state), conditionsFor(job, play))};
    surface::World& world = career.descent.world;
    const auto friends = friendsIn(career);
    const std::size_t seats = friends.empty() ? 1 : friends[friends.size() - 1] + 1U;
    for (std::size_t seat = 0; seat < seats; ++seat)
        addCraft(world, rules, order.handling, 0, berthOnSharedPad(seat, seats));

    // The pad lies somewhere ahead, where the camera looks.
    const Angle bearing = world.random.between(-degrees(40), degrees(40));
    const Vector way = surface::levelWay(bearing) * arrivalDistance;
    for (surface::Craft& craft : world.craft) {
        craft.phase = surface::Phase::Flying;
        craft.position =
            surface::onPlanet(surface::flat(craft.berth - way) + upward * arrivalHeight);
        craft.fuel = rules.lander.tank;
    }
}

void stepDescent(Play play, const flight::SeatControls& controls) {
    Career& career = play.career;
    surface::World& world = career.descent.world;
    surface::Craft& commander = world.craft[commandersSeat];
    const std::optional<int> job = career.descent.job;
    if (job) {
        workOnTheGround(play, *job, controls);
    } else {
        step(world, controls, play.content.surface, play.events.ground);
        // Only a friend finds another lander on the pad.
        if (!commander.whole()) commander.lives = 0;
    }
    if (career.phase != Phase::Descended) return;

    if (commander.phase == surface::Phase::Parked)
        career.commander.fuel = play.content.chart.tank;
    else if (commander.lives == 0)
        noteLoss(play, commandersSeat, {flight::Cause::Crash});
    else if (commander.whole() && commander.position.y >= orbitHeight && career.bodies)
        (job ? returnFromJob : returnToOrbit)(play, career.bodies->planet);
}

} // namespace twinwake::game
