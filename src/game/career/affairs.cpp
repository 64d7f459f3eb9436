#include "career/affairs.hpp"

#include "career/arrivals.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

void stageHunt(Play play, const Hunt& hunt, int left) {
    Affair& affair = play.career.encounters.affair;
    const Vector place = placeIn(Quarter::Bow, play.career.random);
    for (int member = 0; member < left; ++member)
        if (const flight::Ship* ship = bringIn(play, hunt.quarry, place + groupSpacing * member))
            affair.quarry.add(ship->handle);
    if (affair.quarry.empty()) return dropAffair(play.career);
    if (hunt.charge) affair.charge = bringInCharge(play, *hunt.charge, affair.quarry);
    bringIn(play, hunt.escort);
    play.tell(hunt.charge ? Story{JobNews::ChargeSighted} : QuarrySighted{hunt.quarry.hull});
}

void relight(Play play, const galaxy::Lane& lane) {
    Career& career = play.career;
    std::erase(career.commander.darkLanes, lane);
    play.tell(JobNews::LaneRelit);
    if (career.astray && !career.countdown)
        career.countdown = {.jump = *career.astray, .left = play.figures().voyage.countdown};
}

void followCourse(Play play, int index, const JobCourse& course) {
    if (!takeMark(play)) return;
    countWork(play, index);
    const Job& job = play.career.commander.jobs[index];
    if (job.left > 0 && job.left == course.marks / 2) bringIn(play, course.company);
    if (job.left == 0 && job.lane) relight(play, *job.lane);
}

/// A ship whose crew has taken to the lifeboat is as good as destroyed.
void countAbandoned(Play play) {
    const Arrivals quarry = play.career.encounters.affair.quarry;
    for (const flight::Handle handle : quarry)
        if (const flight::Ship* ship = play.career.world.find(handle);
            ship != nullptr && isCraft(ship->family) && !ship->mind.thinking &&
            ship->mind.aggression == 0)
            noteDestroyed(play, handle);
}

void answerCall(Play play, const CallForHelp& call) {
    earn(play.career.commander, call.pay);
    addGoodwill(play.career.commander, call.goodwill);
    play.tell(Thanked{call.pay});
}

} // namespace

void stageWork(Play play) {
    const Career& career = play.career;
    if (career.encounters.affair.underWay() || watersOf(career) != Waters::Open) return;
    const Jobs& jobs = career.commander.jobs;
    const Job* due = std::ranges::find_if(jobs, [&](const Job& job) {
        const Mission& mission = missionOf(job, play.content);
        return (mission.hunt || mission.course) && !job.lane && !job.failed && job.left > 0 &&
               job.to == career.commander.system;
    });
    if (due != jobs.end()) stageJob(play, static_cast<int>(due - jobs.begin()));
}

void stageJob(Play play, int job) {
    const Job& staged = play.career.commander.jobs[job];
    const Mission& mission = missionOf(staged, play.content);
    play.career.encounters.affair = {.job = job};
    play.career.encounters.lull = 2;
    if (mission.hunt) return stageHunt(play, *mission.hunt, staged.left);
    if (mission.course) layCourse(play, mission.course->kind, staged.left);
    play.tell(staged.lane ? JobNews::InDarkLane : JobNews::CourseSighted);
}

void tendAffair(Play play) {
    Career& career = play.career;
    Affair& affair = career.encounters.affair;
    if (!affair.underWay()) return;
    if (affair.patience > Ticks{})
        awaitAnswer(play);
    else
        countAbandoned(play);
    if (affair.job)
        if (const auto& course = missionOf(career.commander.jobs[*affair.job], play.content).course)
            followCourse(play, *affair.job, *course);
    affair.quarry.removeIf([&](flight::Handle ship) { return career.world.find(ship) == nullptr; });
    if (!affair.quarry.empty() || (affair.job && !career.marks.empty())) return;
    affair = {};
    stageWork(play);
}

void noteDestroyed(Play play, flight::Handle ship) {
    Career& career = play.career;
    Affair& affair = career.encounters.affair;
    if (ship == affair.charge) {
        if (affair.job) career.commander.jobs[*affair.job].failed = true;
        play.tell(JobNews::ChargeLost);
        return dropAffair(career);
    }
    if (!isQuarry(career, ship)) return;
    affair.quarry.removeIf([ship](flight::Handle other) { return other == ship; });
    if (affair.job) countWork(play, *affair.job);
    if (!affair.encounter || !affair.quarry.empty()) return;
    if (const auto& call = play.content.career.encounters[*affair.encounter].call)
        answerCall(play, *call);
}

void countWork(Play play, int job) {
    int& left = play.career.commander.jobs[job].left;
    if (left > 0) play.tell(WorkDone{--left});
}

void dropAffair(Career& career) {
    career.encounters.affair = {};
    career.encounters.pickets.clear();
    career.marks.clear();
}

void upsetPassengers(Play play) {
    const JobRules& rules = play.figures().jobs;
    bool firstTime = false;
    for (Job& job : play.career.commander.jobs) {
        if (missionOf(job, play.content).passengers == 0) continue;
        firstTime = firstTime || job.upset == 0;
        job.upset = std::min(job.upset + rules.upsetPercent, rules.mostUpsetPercent);
    }
    if (firstTime) play.tell(JobNews::PassengersUpset, commandersSeat);
}

} // namespace twinwake::game
