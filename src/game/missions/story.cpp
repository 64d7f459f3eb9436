#include "twinwake/game/story.hpp"

#include "twinwake/base/text.hpp"

namespace twinwake::game {
namespace {

bool follows(const Mission& mission, const MissionList& done) {
    const auto isDone = [&](Ref<Mission> other) { return std::ranges::count(done, other) > 0; };
    return std::ranges::all_of(mission.when.after, isDone) &&
           std::ranges::none_of(mission.when.unless, isDone);
}

/// The story's missions that wait on no other, whatever else they may wait for.
std::vector<Ref<Mission>> chaptersOpen(const MissionList& done, const Content& content) {
    std::vector<Ref<Mission>> open;
    for (const Mission& mission : content.career.missions) {
        const Ref<Mission> ref = content.career.missions.refTo(mission);
        if (mission.story && std::ranges::count(done, ref) == 0 && follows(mission, done))
            open.push_back(ref);
    }
    return open;
}

std::string waitFor(const Mission& mission, const Commander& commander) {
    if (const int days = mission.when.leastJumps - commander.jumps; days > 0)
        return "Nothing for now. Make a living: " + mission.sender + " will send word in " +
               counted(days, "jump") + ".";
    return "Try the board at another harbour, for word from " + mission.sender + ".";
}

} // namespace

StoryProgress storyOf(const Commander& commander, const Content& content) {
    const auto inStory = [&](const MissionList& list) {
        return static_cast<int>(std::ranges::count_if(
            list, [&](Ref<Mission> mission) { return content.career.missions[mission].story; }));
    };
    // Whatever is no part of the story is taken as done, since a chapter may wait on it.
    MissionList whole = commander.done;
    for (const Mission& mission : content.career.missions)
        if (const auto ref = content.career.missions.refTo(mission);
            !mission.story && !hasDone(commander, ref))
            whole.add(ref);
    for (auto open = chaptersOpen(whole, content); !open.empty();
         open = chaptersOpen(whole, content))
        whole.add(open.front());
    return {inStory(commander.done), inStory(whole)};
}

std::string nextInStory(const Commander& commander, const Content& content) {
    for (const Job& job : commander.jobs)
        if (missionOf(job, content).story)
            return missionOf(job, content).title + ". " + taskOf(job, commander, content);

    std::vector<std::string> offers;
    const std::vector<Ref<Mission>> open = chaptersOpen(commander.done, content);
    for (const Ref<Mission> mission : open)
        if (offerOf(mission, commander, content))
            offers.push_back('"' + content.career.missions[mission].title + '"');
    if (offers.size() == 1) return "Take " + offers[0] + " from the job board.";
    if (offers.size() > 1)
        return "Choose on the job board: " + offers[0] + " or " + offers[1] +
               ". It cannot be both.";
    if (!open.empty()) return waitFor(content.career.missions[open.front()], commander);
    return "The story is told. There is still work on every board, and other reaches to see.";
}

} // namespace twinwake::game
