#include "career/affairs.hpp"
#include "career/scene.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"

namespace twinwake::game {
namespace {

constexpr Length picketReach = Length::of(1'300);
constexpr flight::Speed picketSpeed = flight::Speed::of(7);
constexpr Ticks searchTime = seconds(2);
/// This near the tower there is too much traffic to pick one ship out.
constexpr Length crowdedWater = Length::of(3'000);

bool isRunHere(const Job& job, Play play) {
    return missionOf(job, play.content).contraband > 0 && !job.failed &&
           job.to == play.career.commander.system;
}

void search(Play play) {
    Commander& commander = play.career.commander;
    for (Job& job : commander.jobs) {
        if (!isRunHere(job, play)) continue;
        job.failed = true;
        commander.offences =
            std::min(commander.offences + missionOf(job, play.content).contraband, worstOffences);
    }
    play.tell(JobNews::Searched);
}

} // namespace

void postPickets(Play play) {
    Career& career = play.career;
    const flight::Ship* tower = stationOf(career.world);
    if (tower == nullptr || std::ranges::none_of(career.commander.jobs, [&](const Job& job) {
            return isRunHere(job, play);
        }))
        return;
    dropAffair(career);
    const Vector& here = commandersShip(career).pose.position;
    const Vector way = tower->pose.position - here;
    const Pose line{here + way / 2, facing(directionOf(way), career.random.direction())};
    const flight::Rules& rules = play.content.flight;
    for (const Vector& post :
         {vectorOf(0, 0, 0), vectorOf(-2'000, 900, 600), vectorOf(2'000, 900, 600)}) {
        flight::Arrival arrival =
            arrivalOf(play.figures().jobs.picket, {placedBy(line, post), {}}, rules, career.random);
        arrival.thinking = false;
        if (const flight::Ship* ship = addShip(career.world, rules, arrival))
            career.encounters.pickets.add(ship->handle);
    }
    play.tell(JobNews::PicketsSighted);
}

void tendPickets(Play play) {
    Career& career = play.career;
    Encounters& encounters = career.encounters;
    if (encounters.pickets.empty()) return;
    const Vector& here = commandersShip(career).pose.position;
    const Length reach =
        picketReach / (can(career.commander, Ability::Hiding, play.content) ? 2 : 1);
    const flight::Ship* tower = stationOf(career.world);
    const bool over = encounters.searched >= searchTime || tower == nullptr ||
                      within(tower->pose.position - here, crowdedWater);
    if (encounters.searched >= searchTime) search(play);

    career.marks.clear();
    bool found = false;
    for (const flight::Handle handle : encounters.pickets) {
        flight::Ship* ship = career.world.find(handle);
        if (ship == nullptr || ship->mind.thinking) continue;
        if (over) {
            ship->mind.thinking = true;
            continue;
        }
        const Vector way = here - ship->pose.position;
        ship->pose.orientation = facing(directionOf(way), ship->pose.orientation.roof);
        ship->speed = picketSpeed;
        found = found || within(way, reach);
        career.marks.add({.kind = MarkKind::Picket,
                          .place = ship->pose.position,
                          .facing = ship->pose.orientation.nose,
                          .reach = reach,
                          .progress = share(encounters.searched, searchTime)});
    }
    encounters.searched = found ? encounters.searched + beats(1) : Ticks{};
    if (over) encounters.pickets.clear();
}

} // namespace twinwake::game
