#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/game/station.hpp"

// Leaving harbour, and every way of getting back in.

namespace twinwake::game {
namespace {

constexpr flight::Speed launchSpeed = flight::Speed::of(12);
constexpr Bodies bodiesOnLaunch{vectorOf(-18'000, -16'000, 61'000), vectorOf(0, 393'216, 0)};
constexpr Length clearOfMouth = Length::of(150);

void moor(Career& career, const Content& content) {
    career.phase = Phase::Docked;
    belay(career);
    career.astray.reset();
    career.loss.reset();
    career.descent = {};
    career.encounters = {};
    career.marks.clear();
    refitCrew(career, content);
}

void loseWhatWasAboard(Commander& commander, const Content& content) {
    commander.cargo = {};
    commander.paid = {};
    commander.jobs.removeIf([&](const Job& job) { return missionOf(job, content).isAboard(); });
}

void rewind(Career& career) {
    career.atLaunch.deaths = career.commander.deaths;
    career.atLaunch.ticksPlayed = career.commander.ticksPlayed;
    // A friend who first joined on this flight stays.
    const std::vector<Mate>& mates = career.commander.mates;
    std::vector<Mate>& earlier = career.atLaunch.mates;
    earlier.insert(earlier.end(), mates.begin() + std::ssize(earlier), mates.end());
    career.commander = career.atLaunch;
}

} // namespace

void putToSea(Play play) {
    const auto& [career, content, events] = play;
    if (play.figures().voyage.fixedLuck) {
        career.lanes =
            luckFor(career.commander, career.commander.jumps, career.commander.ticksPlayed);
        career.world.random = {career.lanes.next()};
    }
    moor(career, content);
    career.phase = Phase::Flying;
    career.random = {career.lanes.next()};
    career.world.conditions.harmless = false;
    beginScene(play, bodiesOnLaunch, launchSpeed);
    const flight::Mouth& mouth = content.flight.hulls[play.figures().harbour.tower].mouth;
    placeTower(play, -mouth.place - forward * (mouth.reach + clearOfMouth), forward);
}

void settleJobs(Play play) {
    Career& career = play.career;
    for (const Job& job : finishJobs(career.commander, play.content, friendsIn(career)))
        career.finishedHere.add(job);
    if (!career.commander.destination)
        career.commander.destination = nextGoal(career.commander, play.content);
}

void dock(Play play) {
    const Credits pilotage = play.career.harbourPilot
                                 ? pilotageFor(play.career, play.content).value_or(Credits{})
                                 : Credits{};
    play.career.commander.cash -= pilotage;
    moor(play.career, play.content);
    settleJobs(play);
    play.tell(Docked{pilotage});
}

void attemptDocking(Play play, flight::SeatIndex seat) {
    flight::Ship& ship = play.career.world.shipOf(seat);
    const flight::Ship* tower = stationOf(play.career.world);
    if (!ship.flying() || tower == nullptr || approachOf(ship, *tower, play.content).fault) return;
    if (seat == commandersSeat) return dock(play);
    remove(ship); // A wingman waits inside.
    play.tell(Docked{}, seat);
}

void awaitRescue(Play play) {
    countDown(play.career.untilRescue);
    if (play.career.untilRescue > Ticks{}) return;
    Commander& commander = play.career.commander;
    loseWhatWasAboard(commander, play.content);
    if (play.figures().law.lifeboatPardons) commander.offences = 0;
    commander.fuel = play.content.chart.tank;
    dock(play);
}

WhyNot objection(CareerView /*view*/, Launch /*order*/) {
    return std::nullopt;
}

void carryOut(Play play, Launch /*order*/) {
    Career& career = play.career;
    Commander& commander = career.commander;
    career.atLaunch = commander;
    for (int& sold : commander.sold.values)
        sold = std::max(sold, 0);
    career.finishedHere.clear();
    commander.offences = std::max(commander.offences, contraband(commander, play.content));
    putToSea(play);
}

WhyNot objection(CareerView view, ToggleHarbourPilot /*order*/) {
    const auto& [career, content] = view;
    if (!pilotageFor(career, content)) return NotFitted{Ability::HarbourPilot};
    if (career.astray) return Hindrance::Astray;
    const flight::Ship* tower = stationOf(career.world);
    if (tower != nullptr && tower->is(flight::Role::Hostile)) return Hindrance::Unwelcome;
    return std::nullopt;
}

void carryOut(Play play, ToggleHarbourPilot /*order*/) {
    play.career.harbourPilot = !play.career.harbourPilot;
}

WhyNot objection(CareerView view, TakeToLifeboat /*order*/) {
    const auto& [career, content] = view;
    if (!can(career.commander, Ability::Lifeboat, content)) return NotFitted{Ability::Lifeboat};
    if (career.astray) return Hindrance::Astray;
    return std::nullopt;
}

void carryOut(Play play, TakeToLifeboat /*order*/) {
    Career& career = play.career;
    career.phase = Phase::Escaping;
    useUp(career.commander.boat, Ability::Lifeboat, play.content);
    career.untilRescue = play.figures().voyage.rescueWait;
    belay(career);
    career.world.conditions.harmless = true;
}

std::optional<Credits> pilotageFor(const Career& career, const Content& content) {
    const Commander& commander = career.commander;
    if (career.school) return std::nullopt;
    if (can(commander, Ability::HarbourPilot, content)) return Credits{};
    const std::optional<Credits> fee = content.career.figures.harbour.pilotage;
    return fee ? std::optional{std::min(*fee, commander.cash)} : std::nullopt;
}

bool needsTow(const Career& career, const Content& content) {
    if (content.career.figures.loss.rewinds || career.commander.fate == Fate::Drowned) return false;
    return career.loss || (career.phase == Phase::Flying &&
                           nearestThreat(career.world, commandersSeat) != nullptr);
}

WhyNot objection(CareerView view, Restart /*order*/) {
    if (view.career.phase == Phase::Docked) return Hindrance::InHarbour;
    return std::nullopt;
}

void carryOut(Play play, Restart /*order*/) {
    Career& career = play.career;
    if (needsTow(career, play.content)) {
        career.commander.cash -= towFor(career.commander, play.content);
        loseWhatWasAboard(career.commander, play.content);
    } else if (career.commander.fate != Fate::Drowned) {
        rewind(career);
    }
    moor(career, play.content);
}

} // namespace twinwake::game
