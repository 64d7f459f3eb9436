#include "twinwake/game/missions.hpp"

#include "missions/gossip.hpp"

namespace twinwake::game {
namespace {

constexpr int killsForHunt = 256;
constexpr int killsForSummons = 1280;
constexpr int killsAwarded = 256;
constexpr Credits huntReward = galaxy::credits(5'000);
constexpr int plansGalaxy = 3;

std::optional<Briefing> briefingDue(const Commander& commander) {
    const auto when = [](bool due, Briefing briefing) {
        return due ? std::optional{briefing} : std::nullopt;
    };
    const int galaxy = commander.system.galaxy;
    switch (commander.mission) {
    case Mission::NotBegun:
        return when(galaxy <= orarra.galaxy && commander.kills >= killsForHunt, Briefing::Hunt);
    case Mission::ConstrictorDestroyed: return Briefing::HuntReward;
    case Mission::HuntPaid:
        return when(galaxy == plansGalaxy && commander.kills >= killsForSummons, Briefing::Summons);
    case Mission::Summoned: return when(commander.system == ceerdi, Briefing::Plans);
    case Mission::CarryingPlans: return when(commander.system == birera, Briefing::PlansReward);
    case Mission::Hunting:
    case Mission::Complete: break;
    }
    return std::nullopt;
}

/// How far each briefing takes a commander.
constexpr std::array stageAfter{Mission::Hunting, Mission::HuntPaid, Mission::Summoned,
                                Mission::CarryingPlans, Mission::Complete};

std::string killsWanted(const Commander& commander, int kills) {
    return std::to_string(kills) + " kills (you have " + std::to_string(commander.kills) + ")";
}

std::string whereToLook(const Commander& commander) {
    const std::optional<Lead> lead = latestLead(commander);
    const int galaxyNow = commander.system.galaxy;
    if (lead && lead->heardAt.galaxy == galaxyNow)
        return "The latest news is from " + galaxy::systemAt(lead->heardAt).name + ": " +
               std::string{lead->words};
    return std::string{galaxyNow == 1 && !lead ? "Its trail begins at Reesdice. "
                                               : "It is somewhere in galaxy 2. "} +
           "Dock along the trail, and any news of it will be here.";
}

std::string taskOf(const Commander& commander) {
    const std::optional<Briefing> due = briefingDue(commander);
    if (due == Briefing::Hunt || due == Briefing::Summons)
        return "The Navy has noticed you. Expect orders when you next dock in this galaxy.";
    switch (commander.mission) {
    case Mission::NotBegun:
        return "No orders. The Navy takes notice of pilots who dock in galaxy 1 or 2 with " +
               killsWanted(commander, killsForHunt) + ".";
    case Mission::Hunting:
        return "Find the stolen Constrictor and destroy it. Of all lasers, only a military one can "
               "harm it. " +
               whereToLook(commander);
    case Mission::ConstrictorDestroyed: return "Dock at any station to claim your reward.";
    case Mission::HuntPaid:
        return "No orders. The Navy will call again when you dock in galaxy 3 with " +
               killsWanted(commander, killsForSummons) + ".";
    case Mission::Summoned: return "Report to Naval Intelligence at Ceerdi, in galaxy 3.";
    case Mission::CarryingPlans:
        return "Carry the plans to Birera, in galaxy 3. Expect Thargoids all the way.";
    case Mission::Complete: break;
    }
    return "The Navy has nothing more to ask of you.";
}

std::optional<galaxy::SystemId> goalOf(const Commander& commander) {
    if (const std::optional<Lead> lead = latestLead(commander)) return lead->goal;
    // Wherever there is talk of it, the start of the trail is old news.
    if (commander.mission == Mission::Hunting && !gossipFor(commander)) return reesdice;
    if (commander.mission == Mission::Summoned) return ceerdi;
    if (commander.mission == Mission::CarryingPlans) return birera;
    return std::nullopt;
}

} // namespace

std::optional<Briefing> advanceMissions(Commander& commander) {
    const std::optional<Briefing> briefing = briefingDue(commander);
    if (briefing) commander.mission = stageAfter[static_cast<std::size_t>(*briefing)];
    followTrail(commander);
    if (briefing == Briefing::HuntReward) commander.cash += huntReward;
    if (briefing == Briefing::PlansReward) commander.ship.energyUnit = flight::EnergyUnit::Naval;
    if (briefing == Briefing::HuntReward || briefing == Briefing::PlansReward)
        commander.kills += killsAwarded;
    return briefing;
}

MissionLog missionLogOf(const Commander& commander) {
    MissionLog log{.task = taskOf(commander), .goal = goalOf(commander)};
    if (log.goal && (log.goal->galaxy != commander.system.galaxy || log.goal == commander.system))
        log.goal.reset();
    for (std::size_t i = 0; i < stageAfter.size(); ++i)
        if (commander.mission >= stageAfter[i]) log.received.push_back(static_cast<Briefing>(i));
    return log;
}

} // namespace twinwake::game
