#include "career/encounters.hpp"

#include "career/scene.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

constexpr Vector groupSpacing = vectorOf(420, 110, 260);

/// As the commander sees it.
Vector placeIn(Quarter quarter, Random& random) {
    const auto aside = [&random](int least, int most) {
        const int distance = random.between(least, most);
        return Length::of(distance) * random.sign();
    };
    switch (quarter) {
    case Quarter::Ahead: return {aside(600, 1'800), aside(300, 900), Length::of(10'000)};
    case Quarter::Astern: return {aside(800, 2'500), aside(400, 1'500), Length::of(-6'000)};
    case Quarter::Bow: break;
    }
    return {aside(3'500, 6'500), aside(1'000, 4'000), Length::of(8'000)};
}

/// Those ahead meet the commander, and those astern follow.
flight::Ship* bringIn(Play play, const flight::Spawn& spawn, const Vector& seen) {
    Career& career = play.career;
    const Pose& viewer = commandersShip(career).pose;
    const flight::View way = seen.z > Length{} ? flight::View::Rear : flight::View::Front;
    const Pose pose{placedBy(viewer, seen), lookingOut(viewer.orientation, way)};
    const flight::Rules& rules = play.content.flight;
    return addShip(career.world, rules, arrivalOf(spawn, pose, rules, career.random));
}

void bringIn(Play play, const std::vector<ShipGroup>& groups) {
    Random& random = play.career.random;
    for (const ShipGroup& group : groups) {
        const Vector place = placeIn(group.from, random);
        const Vector spacing = place.x < Length{} ? -groupSpacing : groupSpacing;
        const int size = random.between(group.least, std::max(group.least, group.most));
        for (int member = 0; member < size; ++member)
            if (const flight::Spawn* spawn = random.pickWeighted(group.spawns))
                bringIn(play, *spawn, place + spacing * member);
    }
}

void stageEncounter(Play play, const Encounter& encounter) {
    bringIn(play, encounter.ships);
    play.career.encounters.lull = encounter.lull;
    if (!encounter.hail.empty()) play.tell(Hailed{play.content.career.encounters.refTo(encounter)});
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
        if (encounter.waters.has(waters) && commander.kills >= encounter.leastKills)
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

void flushQuarry(Play play) {
    Career& career = play.career;
    auto& about = career.encounters.quarry;
    about.removeIf([&](const Quarry& quarry) { return career.world.find(quarry.ship) == nullptr; });
    if (!about.empty() || watersOf(career) != Waters::Open) return;

    const Jobs& jobs = career.commander.jobs;
    for (const Job& job : jobs) {
        const std::optional<Hunt>& hunt = play.content.career.missions[job.mission].hunt;
        if (!hunt || job.quarryLeft == 0 || job.to != career.commander.system) continue;
        const Vector place = placeIn(Quarter::Bow, career.random);
        for (int member = 0; member < job.quarryLeft; ++member)
            if (const flight::Ship* ship =
                    bringIn(play, hunt->quarry, place + groupSpacing * member))
                about.add({ship->handle, static_cast<int>(&job - jobs.begin())});
        if (about.empty()) return;
        bringIn(play, hunt->escort);
        career.encounters.lull = 2;
        return play.tell(QuarrySighted{hunt->quarry.hull});
    }
}

void checkEncounters(Play play) {
    Encounters& encounters = play.career.encounters;
    encounters.untilCheck = play.figures().voyage.checkInterval;
    flushQuarry(play);
    // One fight at a time: the lull begins when it is over.
    if (nearestThreat(play.career.world, commandersSeat) != nullptr) return;
    if (encounters.lull > 0) {
        --encounters.lull;
    } else if (const Encounter* pursuers = drawPursuers(play)) {
        stageEncounter(play, *pursuers);
    } else if (const Encounter* drawn = drawEncounter(play)) {
        if (!drawn->raid || raidersDare(play)) stageEncounter(play, *drawn);
    }
}

void springAmbush(Play play) {
    if (const Encounter* drawn = drawEncounter(play)) stageEncounter(play, *drawn);
}

bool isQuarry(const Career& career, flight::Handle ship) {
    return std::ranges::count(career.encounters.quarry, ship, &Quarry::ship) > 0;
}

} // namespace twinwake::game
