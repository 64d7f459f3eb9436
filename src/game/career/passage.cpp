#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/navigation.hpp"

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
    career.descent.underWay = false;
    refitCrew(career, content);
}

} // namespace

void putToSea(Play play) {
    const auto& [career, content, events] = play;
    moor(career, content);
    career.phase = Phase::Flying;
    career.random = {career.lanes.next()};
    career.world.conditions.harmless = false;
    beginScene(play, bodiesOnLaunch, launchSpeed);
    const flight::Mouth& mouth = content.flight.hulls[play.figures().harbour.tower].mouth;
    placeTower(play, -mouth.place - forward * (mouth.reach + clearOfMouth), forward);
}

void dock(Play play) {
    moor(play.career, play.content);
    play.career.finishedHere = finishJobs(play.career.commander, play.content);
    play.tell(Docked{});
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
    commander.cargo = {};
    commander.paid = {};
    commander.jobs.removeIf(
        [&](const Job& job) { return play.content.career.missions[job.mission].tonnes > 0; });
    if (play.figures().law.lifeboatPardons) commander.offences = 0;
    commander.fuel = play.content.chart.tank;
    dock(play);
}

WhyNot objection(Hearing /*hearing*/, Launch /*order*/) {
    return std::nullopt;
}

void carryOut(Play play, Launch /*order*/) {
    Career& career = play.career;
    Commander& commander = career.commander;
    career.atLaunch = commander;
    career.boughtHere = {};
    career.finishedHere.clear();
    commander.offences = std::max(commander.offences, contraband(commander, play.content));
    putToSea(play);
}

WhyNot objection(Hearing hearing, ToggleHarbourPilot /*order*/) {
    const auto& [career, content] = hearing;
    if (!can(career.commander, Ability::HarbourPilot, content))
        return NotFitted{Ability::HarbourPilot};
    if (career.astray) return Hindrance::Astray;
    const flight::Ship* tower = stationOf(career.world);
    if (tower != nullptr && tower->is(flight::Role::Hostile)) return Hindrance::Unwelcome;
    return std::nullopt;
}

void carryOut(Play play, ToggleHarbourPilot /*order*/) {
    play.career.harbourPilot = !play.career.harbourPilot;
}

WhyNot objection(Hearing hearing, TakeToLifeboat /*order*/) {
    const auto& [career, content] = hearing;
    if (!can(career.commander, Ability::Lifeboat, content)) return NotFitted{Ability::Lifeboat};
    if (career.astray) return Hindrance::Astray;
    return std::nullopt;
}

void carryOut(Play play, TakeToLifeboat /*order*/) {
    Career& career = play.career;
    career.phase = Phase::Escaping;
    useUp(career.commander, Ability::Lifeboat, play.content);
    career.untilRescue = play.figures().voyage.rescueWait;
    belay(career);
    career.world.conditions.harmless = true;
}

WhyNot objection(Hearing hearing, Restart /*order*/) {
    if (hearing.career.phase == Phase::Docked) return Hindrance::InHarbour;
    return std::nullopt;
}

void carryOut(Play play, Restart /*order*/) {
    Career& career = play.career;
    career.atLaunch.deaths = career.commander.deaths;
    career.atLaunch.ticksPlayed = career.commander.ticksPlayed;
    career.commander = career.atLaunch;
    moor(career, play.content);
}

} // namespace twinwake::game
