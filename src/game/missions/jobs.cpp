#include "twinwake/game/equipment.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/game/lanes.hpp"
#include "twinwake/game/missions.hpp"

namespace twinwake::game {
namespace {

void changeLanes(Commander& commander, const Reward& reward, const Content& content) {
    for (int count = 0; count < reward.darkens; ++count)
        if (const auto lane =
                laneToLose(commander, 1, luckFor(commander, commander.jobsDone, count), content))
            darken(commander, *lane, content);
    if (!reward.steadies) return;
    commander.darkLanes.clear();
    for (Job& job : commander.jobs)
        if (job.lane) job.left = 0;
}

void settle(Commander& commander, const Job& job, std::span<const flight::SeatIndex> friends,
            const Content& content) {
    const Reward& reward = missionOf(job, content).reward;
    const Credits share = friendsShareOf(job, content);
    for (const flight::SeatIndex seat : friends)
        earn(commander, share, seat);
    earn(commander, job.pay - share * std::ssize(friends));
    for (const Ref<Outfit> outfit : reward.outfits)
        award(commander, outfit, content);
    addTo(commander.kills, reward.kills);
    addGoodwill(commander, reward.goodwill);
    if (reward.pardon) commander.offences = 0;
    addTo(commander.jobsDone, 1);
    changeLanes(commander, reward, content);
    if (!hasDone(commander, job.mission)) commander.done.add(job.mission);
    if (!reward.next) return;
    const bool needsPlace = content.career.missions[reward.next->mission].work() > 0;
    std::optional<galaxy::SystemId> to = reward.next->to;
    if (to && !content.chart.has(*to)) to.reset(); // It was written for a larger chart.
    assignJob(commander, reward.next->mission, to || !needsPlace ? to : commander.system, content);
}

int menaceOf(Ref<flight::Hull> hull, const Content& content) {
    const flight::Hull& row = content.flight.hulls[hull];
    return row.energy.whole() * row.gunDamage.whole();
}

int menaceOf(const std::vector<ShipGroup>& groups, const Content& content) {
    int menace = 0;
    for (const ShipGroup& group : groups)
        menace += menaceOf(group.spawns.front().hull, content) * std::max(group.least, group.most);
    return menace;
}

} // namespace

WhyNot whyNotCarry(const Commander& commander, const Mission& mission, const Content& content) {
    if (commander.jobs.full()) return Hindrance::TooManyJobs;
    const int spare = std::max(holdSize(commander, content) - holdUsed(commander, content), 0);
    if (mission.tonnes > spare) return HoldTooSmall{mission.tonnes, spare};
    if (mission.passengers == 0) return std::nullopt;
    const int people = passengersAboard(commander, content) + mission.passengers;
    const int berths = ratingOf(commander.boat, content).berths;
    if (people > berths) return Shortfall{Shortfall::Of::Berths, people, berths};
    return std::nullopt;
}

bool assignJob(Commander& commander, Ref<Mission> mission, std::optional<galaxy::SystemId> to,
               const Content& content, std::optional<Credits> pay) {
    const Mission& row = content.career.missions[mission];
    return commander.jobs.add({.mission = mission,
                               .from = commander.system,
                               .to = to,
                               .pay = pay.value_or(row.pay),
                               .left = to ? row.work() : 0});
}

std::optional<galaxy::SystemId> goalOf(const Job& job, const Commander& commander,
                                       const Content& content) {
    if (job.failed || (missionOf(job, content).work() > 0 && job.left == 0)) return std::nullopt;
    if (!job.lane) return job.to;
    return job.lane->touches(commander.system) ? job.lane->farEndFrom(commander.system)
                                               : job.lane->one;
}

std::optional<galaxy::SystemId> nextGoal(const Commander& commander, const Content& content) {
    const galaxy::JumpCounts away =
        jumpCountsFrom(content.chart, commander.system, commander.darkLanes);
    std::optional<galaxy::SystemId> first;
    std::pair<std::int64_t, int> least;
    for (const Job& job : commander.jobs) {
        const auto goal = goalOf(job, commander, content);
        if (!goal || goal == commander.system || goal->galaxy != commander.system.galaxy) continue;
        const std::optional<int> jumps = away[goal->index];
        const bool pressing = job.due >= commander.ticksPlayed;
        const std::pair rank{pressing ? job.due.value_or(0) : INT64_MAX, jumps.value_or(0)};
        if (!jumps || (first && least <= rank)) continue;
        first = goal;
        least = rank;
    }
    return first;
}

Credits payDue(const Job& job, const Commander& commander, const Content& content) {
    if (job.failed) return {};
    const bool late = job.due && commander.ticksPlayed > *job.due;
    return job.pay * (late ? content.career.figures.jobs.latePercent : 100) / 100 *
           (100 - job.upset) / 100;
}

Credits friendsShareOf(const Job& job, const Content& content) {
    return job.pay * content.career.figures.jobs.sharePercent / 100;
}

Jobs finishJobs(Commander& commander, const Content& content,
                std::span<const flight::SeatIndex> friends) {
    const auto isOver = [&](const Job& job) {
        return job.failed ||
               (job.left == 0 &&
                goalOf(job, commander, content).value_or(commander.system) == commander.system);
    };
    Jobs finished;
    for (const Job& job : commander.jobs)
        if (isOver(job)) finished.add(job);
    commander.jobs.removeIf(isOver);
    for (Job& job : finished) {
        job.pay = payDue(job, commander, content);
        if (!job.failed) settle(commander, job, friends, content);
    }
    return finished;
}

bool hasDone(const Commander& commander, Ref<Mission> mission) {
    return std::ranges::count(commander.done, mission) > 0;
}

JobKind kindOf(const Mission& mission) {
    using enum JobKind;
    if (mission.hunt) return mission.hunt->charge ? Escort : Bounty;
    if (mission.course)
        return Table<CourseKind, JobKind>{{Survey, Salvage, Relighting}}[mission.course->kind];
    if (mission.landing) return mission.landing->kind == LandingKind::Rescue ? Rescue : Raid;
    if (mission.sale > 0) return Trade;
    if (mission.contraband > 0) return Smuggling;
    if (mission.rush) return Rush;
    if (mission.passengers > 0) return Passengers;
    return mission.tonnes > 0 ? Freight : Errand;
}

galaxy::Danger oppositionTo(const Mission& mission, const Boat& boat, const Content& content) {
    int menace = mission.course ? menaceOf(mission.course->company, content) : 0;
    if (const auto& hunt = mission.hunt)
        menace +=
            menaceOf(hunt->quarry.hull, content) * hunt->count + menaceOf(hunt->escort, content);
    if (mission.pursuit)
        menace += menaceOf(content.career.encounters[mission.pursuit->encounter].ships, content);
    const int odds = menace / std::max(ratingOf(boat, content).shield.whole(), 1);
    using enum galaxy::Danger;
    if (odds >= 7) return odds >= 16 ? Extreme : High;
    return odds >= 2 || mission.contraband > 0 ? Moderate : Low;
}

galaxy::Danger riskOf(const Job& job, const Commander& commander, const Content& content) {
    galaxy::Danger risk = oppositionTo(missionOf(job, content), commander.boat, content);
    if (const auto goal = goalOf(job, commander, content))
        for (const galaxy::Jump& jump :
             routeTo(commander, *goal, content).value_or(galaxy::Route{}))
            risk = std::max(risk, content.chart[jump.to].danger);
    return risk;
}

} // namespace twinwake::game
