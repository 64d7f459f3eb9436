#include "career/encounters.hpp"

#include "career/affairs.hpp"
#include "career/arrivals.hpp"
#include "career/scene.hpp"
#include "twinwake/flight/luring.hpp"
#include "twinwake/game/markets.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

void stageEncounter(Play play, const Encounter& encounter) {
    const Ref<Encounter> ref = play.content.career.encounters.refTo(encounter);
    const Arrivals ships = bringIn(play, encounter.ships);
    play.career.encounters.lull = encounter.lull;
    Affair& affair = play.career.encounters.affair;
    if (!ships.empty() && (encounter.call || encounter.demand))
        affair = {.encounter = ref, .quarry = ships};
    if (affair.encounter && encounter.demand) return makeDemand(play, *encounter.demand);
    if (encounter.call) affair.charge = bringInCharge(play, encounter.call->caller, ships);
    if (!encounter.hail.empty()) play.tell(Hailed{ref});
}

const Encounter* drawEncounter(Play play) {
    struct Candidate {
        const Encounter* encounter{};
        int weight{};
    };
    const Commander& commander = play.career.commander;
    const int suspicion = commander.offences + contraband(commander, play.content);
    const Waters waters = watersOf(play.career);
    FixedList<Candidate, Encounter::mostRows> candidates;
    for (const Encounter& encounter : play.content.career.encounters)
        if (encounter.waters.has(waters) && commander.kills >= encounter.leastKills &&
            !(encounter.until && hasDone(commander, *encounter.until)))
            candidates.add({&encounter, encounter.weight + encounter.weightPerOffence * suspicion});
    const Candidate* drawn = play.career.random.pickWeighted(candidates);
    return drawn != nullptr ? drawn->encounter : nullptr;
}

const Encounter* drawPursuers(Play play) {
    if (watersOf(play.career) != Waters::Open) return nullptr;
    for (const Job& job : play.career.commander.jobs) {
        const std::optional<Pursuit>& pursuit = play.content.career.missions[job.mission].pursuit;
        if (pursuit && play.career.random.chance({pursuit->percent, 100}))
            return &play.content.career.encounters[pursuit->encounter];
    }
    return nullptr;
}

bool raidersDare(Play play) {
    const galaxy::System& system = play.content.chart[play.career.commander.system];
    return play.career.random.chance(
        {play.content.galaxy.governments[system.government].danger, 100});
}

} // namespace

void meetArrival(Play play) {
    const Commander& commander = play.career.commander;
    stageWork(play);
    const auto news = newsAt(commander, commander.system, commander.jumps, play.content);
    if (!news || play.career.encounters.affair.underWay()) return;
    if (const auto encounter = play.content.career.tidings[news->tiding].encounter)
        stageEncounter(play, play.content.career.encounters[*encounter]);
}

void drawMoths(Play play) {
    constexpr Length lure = Length::of(2'500);
    flight::World& world = play.career.world;
    for (flight::Ship& ship : world.ships) {
        if (ship.family != flight::Family::Swarm || !ship.flying() || ship.seat ||
            !ship.mind.thinking || !ship.is(flight::Role::Hostile) ||
            ship.is(flight::Role::Armoured))
            continue;
        if (world.tick % beats(1) == Ticks{}) seekLure(world, ship, lure, play.content.flight);
        followLure(world, ship, play.content.flight);
    }
}

void checkEncounters(Play play) {
    Encounters& encounters = play.career.encounters;
    encounters.untilCheck = play.figures().voyage.checkInterval;
    stageWork(play);
    // One fight at a time: the lull begins when it is over.
    if (encounters.affair.underWay() || nearestThreat(play.career.world, commandersSeat) != nullptr)
        return;
    if (encounters.lull > 0) {
        --encounters.lull;
    } else if (const Encounter* pursuers = drawPursuers(play)) {
        stageEncounter(play, *pursuers);
    } else if (const Encounter* drawn = drawEncounter(play)) {
        if (!drawn->raid || raidersDare(play)) stageEncounter(play, *drawn);
    }
}

void answerFlare(Play play) {
    const std::optional<Ref<Encounter>> help = play.figures().voyage.answersFlare;
    if (!help || play.career.astray) return;
    // Only its ships and its hail, since whatever the flare was lit for is still going on.
    const Encounter& encounter = play.content.career.encounters[*help];
    if (!bringIn(play, encounter.ships).empty() && !encounter.hail.empty())
        play.tell(Hailed{*help});
}

void springAmbush(Play play) {
    if (const Encounter* drawn = drawEncounter(play)) stageEncounter(play, *drawn);
}

bool isQuarry(const Career& career, flight::Handle ship) {
    return std::ranges::count(career.encounters.affair.quarry, ship) > 0;
}

} // namespace twinwake::game
