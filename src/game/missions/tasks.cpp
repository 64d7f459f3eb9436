#include "commander/wording.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/game/missions.hpp"

namespace twinwake::game {
namespace {

std::string huntingTask(const Job& job, const Hunt& hunt, const std::string& place,
                        const Wording& wording) {
    const std::string quarry = wording.someOf(hunt.quarry.hull, job.left);
    if (!hunt.charge) return "Destroy " + quarry + " off " + place + ".";
    return "Keep " + wording.oneOf(hunt.charge->hull) + " alive off " + place + ", against " +
           quarry + ".";
}

std::string rushTask(const Job& job, const Commander& commander, const std::string& place) {
    const std::int64_t left = job.due.value_or(0) - commander.ticksPlayed;
    if (left < 0) return "Dock at " + place + ". It is late, and will pay little.";
    return "Dock at " + place + " within " + std::to_string(left / ticksPerSecond) +
           " seconds of flying.";
}

} // namespace

std::string taskOf(const Job& job, const Commander& commander, const Content& content) {
    if (job.failed) return "It has failed, and is struck off at the next harbour.";
    const std::optional<galaxy::SystemId> goal = goalOf(job, commander, content);
    if (!goal) return "Report at any harbour.";
    const Mission& mission = missionOf(job, content);
    const Wording wording{content};
    std::string place = wording.name(*goal);
    if (goal->galaxy != job.from.galaxy) place += ", in reach " + std::to_string(goal->galaxy);
    if (mission.hunt) return huntingTask(job, *mission.hunt, place, wording);
    if (job.lane)
        return "Fly the dark lane from " + wording.name(job.lane->one) + " to " +
               wording.name(job.lane->other) + ", with a second ship.";

    const std::string left = std::to_string(job.left);
    switch (kindOf(mission)) {
    case JobKind::Survey: return "Fly through " + counted(job.left, "ring") + " off " + place + ".";
    case JobKind::Salvage:
        return "Pick up " + counted(job.left, "piece") + " of wreckage off " + place + ".";
    case JobKind::Rescue:
        return "Take the skiff down to " + place + ", and bring " + left + " ashore.";
    case JobKind::Raid:
        return "Take the skiff down to " + place + ", and shoot out " + counted(job.left, "lamp") +
               ".";
    case JobKind::Trade: return "Buy " + left + " t of any goods, and sell them at " + place + ".";
    case JobKind::Smuggling: return "Dock at " + place + ", keeping clear of its pickets.";
    case JobKind::Rush: return rushTask(job, commander, place);
    case JobKind::Passengers:
        return "Take " + counted(mission.passengers, "passenger") + " to " + place + ", gently.";
    case JobKind::Freight: return "Take " + std::to_string(mission.tonnes) + " t to " + place + ".";
    default: return "Dock at " + place + ".";
    }
}

std::string wordsFor(std::string_view text, const Job& job, const Commander& commander,
                     const Content& content) {
    const Wording wording{content};
    const auto words =
        std::to_array<galaxy::Word>({{"skipper", commander.name},
                                     {"from", wording.name(job.from)},
                                     {"to", job.to ? wording.name(*job.to) : "any harbour"},
                                     {"pay", wording.money(job.pay)}});
    return expanded(content.galaxy.prose, text,
                    Hasher{}.add(missionOf(job, content).id, job.from, job.to).value(), words);
}

} // namespace twinwake::game
