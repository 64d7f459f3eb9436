#include "commander/wording.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/math/hash.hpp"

namespace twinwake::game {
namespace {

void settle(Commander& commander, const Job& job, const Content& content) {
    const Reward& reward = content.career.missions[job.mission].reward;
    earn(commander, job.pay);
    for (const Ref<Outfit> outfit : reward.outfits)
        award(commander, outfit, content);
    addTo(commander.kills, reward.kills);
    if (reward.pardon) commander.offences = 0;
    addTo(commander.jobsDone, 1);
    if (!hasDone(commander, job.mission)) commander.done.add(job.mission);
    if (!reward.next) return;
    const bool needsPlace = content.career.missions[reward.next->mission].hunt.has_value();
    std::optional<galaxy::SystemId> to = reward.next->to;
    if (to && !content.chart.has(*to)) to.reset(); // It was written for a larger chart.
    assignJob(commander, reward.next->mission, to || !needsPlace ? to : commander.system, content);
}

} // namespace

bool assignJob(Commander& commander, Ref<Mission> mission, std::optional<galaxy::SystemId> to,
               const Content& content, std::optional<Credits> pay) {
    const Mission& row = content.career.missions[mission];
    return commander.jobs.add({.mission = mission,
                               .from = commander.system,
                               .to = to,
                               .pay = pay.value_or(row.pay),
                               .quarryLeft = row.hunt && to ? row.hunt->count : 0});
}

std::optional<galaxy::SystemId> goalOf(const Job& job, const Content& content) {
    const bool huntOver = content.career.missions[job.mission].hunt && job.quarryLeft == 0;
    return huntOver ? std::nullopt : job.to;
}

Jobs finishJobs(Commander& commander, const Content& content) {
    const auto isDone = [&](const Job& job) {
        return job.quarryLeft == 0 &&
               goalOf(job, content).value_or(commander.system) == commander.system;
    };
    Jobs finished;
    for (const Job& job : commander.jobs)
        if (isDone(job)) finished.add(job);
    commander.jobs.removeIf(isDone);
    for (const Job& job : finished)
        settle(commander, job, content);
    return finished;
}

bool hasDone(const Commander& commander, Ref<Mission> mission) {
    return std::ranges::count(commander.done, mission) > 0;
}

StoryProgress storyOf(const Commander& commander, const Content& content) {
    StoryProgress progress;
    for (const Mission& mission : content.career.missions) {
        if (!mission.story) continue;
        ++progress.total;
        if (hasDone(commander, content.career.missions.refTo(mission))) ++progress.done;
    }
    return progress;
}

std::string taskOf(const Job& job, const Content& content) {
    const std::optional<galaxy::SystemId> goal = goalOf(job, content);
    if (!goal) return "Report at any harbour.";
    const Mission& mission = content.career.missions[job.mission];
    const Wording wording{content};
    std::string place = wording.name(*goal);
    if (goal->galaxy != job.from.galaxy) place += ", in reach " + std::to_string(goal->galaxy);
    if (mission.hunt) {
        const std::string more =
            job.quarryLeft > 1 ? " and " + std::to_string(job.quarryLeft - 1) + " more" : "";
        return "Destroy " + wording.oneOf(mission.hunt->quarry.hull) + more + " off " + place + ".";
    }
    if (mission.tonnes > 0)
        return "Take " + std::to_string(mission.tonnes) + " t to " + place + ".";
    return "Dock at " + place + ".";
}

std::string wordsFor(std::string_view text, const Job& job, const Commander& commander,
                     const Content& content) {
    const Wording wording{content};
    const auto words =
        std::to_array<galaxy::Word>({{"skipper", commander.name},
                                     {"from", wording.name(job.from)},
                                     {"to", job.to ? wording.name(*job.to) : "any harbour"},
                                     {"pay", wording.money(job.pay)}});
    const std::string& id = content.career.missions[job.mission].id;
    return expanded(content.galaxy.prose, text, Hasher{}.add(id, job.from, job.to).value(), words);
}

} // namespace twinwake::game
