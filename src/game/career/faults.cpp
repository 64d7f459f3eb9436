#include "twinwake/game/content.hpp"

// What limits cannot express about a career's rows. These also run on rows that could not be read
// in full, so they look nothing up unchecked.

namespace twinwake::game {
namespace {

template <class Row>
void findLadderFault(const Rows<Row>& rows, int Row::*needed, const std::string& catalogue,
                     std::string_view wanted, RowFaults& faults) {
    const auto isFirstRung = [&](const Row& row) {
        return row.catalogue == catalogue && row.*needed == 0;
    };
    if (std::ranges::none_of(rows, isFirstRung))
        faults.push_back({"career.catalogue", "the catalogue in use needs " + std::string{wanted}});
}

void findHullFault(const Content& content, Ref<flight::Hull> hull, bool (*suits)(flight::Family),
                   const RowFault& fault, RowFaults& faults) {
    const Rows<flight::Hull>& hulls = content.flight.hulls;
    if (hull.raw < hulls.size() && !suits(hulls[hull].family)) faults.push_back(fault);
}

void findTargetFault(const Content& content, Ref<flight::Hull> hull, const std::string& key,
                     RowFaults& faults) {
    const auto mayAppear = [](flight::Family family) {
        return family != flight::Family::Station && family != flight::Family::Missile;
    };
    findHullFault(content, hull, mayAppear, {key, "a station or a missile cannot turn up here"},
                  faults);
}

void findGroupFaults(const Content& content, const std::vector<ShipGroup>& groups,
                     const std::string& key, RowFaults& faults) {
    for (const ShipGroup& group : groups) {
        if (std::ranges::none_of(group.spawns, [](const flight::Spawn& s) { return s.weight > 0; }))
            faults.push_back({key, "each group needs a spawn with some weight"});
        for (const flight::Spawn& spawn : group.spawns)
            findTargetFault(content, spawn.hull, key, faults);
    }
}

void findFigureFaults(const Content& content, RowFaults& faults) {
    const CareerRules& career = content.career;
    const CareerFigures& figures = career.figures;
    findLadderFault(career.ranks, &Rank::kills, figures.catalogue, "a rank at 0 kills", faults);
    findLadderFault(career.standings, &Standing::offences, figures.catalogue,
                    "a standing at 0 offences", faults);
    const std::string unflyable = "must be a hull that can be flown";
    findHullFault(content, figures.start.hull, flight::isCraft, {"career.start.hull", unflyable},
                  faults);
    findHullFault(content, figures.partner.hull, flight::isCraft,
                  {"career.partner.hull", unflyable}, faults);
    findTargetFault(content, figures.jobs.picket.hull, "career.jobs.picket", faults);
    if (figures.port.tradeInPercent + figures.port.goodwillPercent > 100)
        faults.push_back(
            {"career.port.goodwill_percent",
             "with trade_in_percent it passes 100, so a thing could be sold back at a profit"});
    findHullFault(content, figures.wingman.hull, flight::isCraft,
                  {"career.wingman.hull", unflyable}, faults);
    findHullFault(
        content, figures.harbour.tower,
        [](flight::Family family) { return family == flight::Family::Station; },
        {"career.harbour.tower", "must be a hull of the station family"}, faults);
}

void findOutfitFaults(const Outfit& outfit, RowFaults& faults) {
    const flight::Fitting& adds = outfit.fitting;
    const bool staysAboard =
        outfit.hold > 0 || outfit.berths > 0 || adds.pace.raw != 0 || adds.charging.raw > 0 ||
        adds.wake.raw > 0 || adds.burn.raw > 0 || !outfit.catches.empty() ||
        adds.recharge.raw > 0 || adds.shield.raw > 0 || adds.cooling.raw > 0 ||
        std::ranges::any_of(every<Ability>, [&](Ability ability) { return outfit.gives(ability); });
    if (std::ranges::count(std::array{outfit.weapon.has_value(), adds.missiles > 0, staysAboard},
                           true) > 1)
        faults.push_back({"outfits." + outfit.id + (outfit.weapon ? ".weapon" : ".missiles"),
                          "an outfit that is a weapon, or missiles, can be nothing else as well"});
}

void findMissionFaults(const Content& content, const Mission& mission, RowFaults& faults) {
    const std::string key = "missions." + mission.id;
    constexpr auto words = names("skipper", "from", "to", "pay");
    findFaultsIn(content.galaxy.prose, mission.brief, words, key + ".brief", faults);
    findFaultsIn(content.galaxy.prose, mission.debrief, words, key + ".debrief", faults);
    if (mission.board && !mission.to)
        faults.push_back(
            {key + ".board", "a job on the board needs a `to`, such as { jumps = 1 }"});
    if (const auto& to = mission.to; to && to->mostJumps && to->jumps > to->mostJumps)
        faults.push_back({key + ".to.most_jumps", "must be no less than `jumps`"});
    if (mission.to && mission.to->leastTech > mission.to->mostTech)
        faults.push_back({key + ".to.most_tech", "must be no less than `least_tech`"});
    const std::array works{mission.hunt.has_value(), mission.course.has_value(),
                           mission.landing.has_value(), mission.sale > 0};
    if (std::ranges::count(works, true) > 1)
        faults.push_back({key, "a job can have only one of hunt, course, landing and sale"});
    if (const auto& next = mission.reward.next;
        next && next->mission.raw < content.career.missions.size() &&
        content.career.missions[next->mission].relights())
        faults.push_back({key + ".reward.next", "a lane to relight must come from the board"});
    if (mission.course)
        findGroupFaults(content, mission.course->company, key + ".course.company", faults);
    if (!mission.hunt) return;
    if (mission.hunt->charge)
        findTargetFault(content, mission.hunt->charge->hull, key + ".hunt.charge", faults);
    findTargetFault(content, mission.hunt->quarry.hull, key + ".hunt.hull", faults);
    findGroupFaults(content, mission.hunt->escort, key + ".hunt.escort", faults);
}

void findLessonFaults(const Content& content, const Lesson& lesson, RowFaults& faults) {
    const std::string key = "lessons." + lesson.id + ".exercises";
    if (lesson.exercises.empty()) faults.push_back({key, "a lesson needs an exercise"});
    for (const Exercise& exercise : lesson.exercises) {
        if (hasTarget(exercise.aim) && !exercise.hull)
            faults.push_back(
                {key, "an exercise to " + std::string{nameOf(exercise.aim)} + " needs a `hull`"});
        if (exercise.hull) findTargetFault(content, *exercise.hull, key, faults);
    }
}

} // namespace

void findCareerFaults(const Content& content, RowFaults& faults) {
    const CareerRules& career = content.career;
    findFigureFaults(content, faults);
    for (const Outfit& outfit : career.outfits)
        findOutfitFaults(outfit, faults);
    for (const Encounter& encounter : career.encounters) {
        const std::string key = "encounters." + encounter.id;
        findGroupFaults(content, encounter.ships, key + ".ships", faults);
        if (encounter.call)
            findTargetFault(content, encounter.call->caller.hull, key + ".call", faults);
    }
    for (const Tiding& tiding : career.tidings)
        findFaultsIn(content.galaxy.prose, tiding.report, names("name", "goods"),
                     "tidings." + tiding.id + ".report", faults);
    for (const Mission& mission : career.missions)
        findMissionFaults(content, mission, faults);
    for (const Lesson& lesson : career.lessons)
        findLessonFaults(content, lesson, faults);
}

} // namespace twinwake::game
