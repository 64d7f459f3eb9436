#include "saves/conversion.hpp"

#include "old_ids.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/game/missions.hpp"

#include <fmt/format.h>

namespace twinwake::legacy {
namespace {

using game::Commander;
using game::Content;

constexpr std::string_view oldChart = "release_0_1";
constexpr int oldGalaxies = 8;
constexpr int oldSystems = 256;
constexpr std::string_view oldHull = "cobra_mk_3";
constexpr std::string_view stageMark = "old_stage";
constexpr std::string_view trailMark = "old_trail";

/// The job that stands for a stage of a mission.
struct StageJob {
    Stage stage{};
    std::string_view mission;
    std::optional<galaxy::SystemId> to;
    Stage whenDone{};
};

constexpr auto stageJobs = std::to_array<StageJob>({
    {Stage::Hunting, "old_hunt", {{2, 193}}, Stage::HuntPaid},
    {Stage::WorkDone, "old_hunt_pay", std::nullopt, Stage::HuntPaid},
    {Stage::Summoned, "old_summons", {{3, 83}}, Stage::CarryingPlans},
    {Stage::CarryingPlans, "old_papers", {{3, 36}}, Stage::Complete},
});

std::string_view markOf(const Commander& commander, std::string_view key) {
    const auto mark = std::ranges::find(commander.marks, key, &game::Mark::key);
    return mark == commander.marks.end() ? std::string_view{} : mark->value;
}

/// A system as one number, which fits in a mark.
std::string numberOf(galaxy::SystemId system) {
    return std::to_string((system.galaxy - 1) * oldSystems + system.index);
}

std::optional<galaxy::SystemId> systemNumbered(std::string_view text) {
    const int number = wholeNumber(text).value_or(-1);
    if (number < 0 || number >= oldGalaxies * oldSystems) return std::nullopt;
    return {{number / oldSystems + 1, number % oldSystems}};
}

Ref<game::Outfit> outfitFor(EnergyUnit unit, const Content& content) {
    return rowOf(content.career.outfits, fmt::format("{}_energy_unit", nameOf(unit)));
}

/// A weapon of ours is taken for the laser that it looks like.
Laser laserLike(const flight::Weapon& weapon) {
    return named<Laser>(weapon.id).value_or(static_cast<Laser>(weapon.style));
}

void takeShip(OldCommander& old, const Commander& commander, const Content& content) {
    for (const flight::View mount : every<flight::View>)
        if (const auto weapon = commander.boat.weapons[mount])
            old.lasers[mount] = laserLike(content.flight.weapons[*weapon]);
    old.missiles = std::min(commander.boat.missiles, mostOldMissiles);
    for (const EnergyUnit unit : {EnergyUnit::Extra, EnergyUnit::Naval})
        if (commander.boat.outfits[outfitFor(unit, content)] > 0) old.energyUnit = unit;
    for (const Kit kit : every<Kit>)
        old.kit[kit] = commander.boat.outfits[rowOf(content.career.outfits, nameOf(kit))] > 0;
}

} // namespace

game::Recipe oldCareerRecipe() {
    return {.packs = {std::string{oldPack}}, .chart = std::string{oldChart}};
}

bool onOldChart(const Content& content) {
    return std::ranges::count(content.recipe.packs, oldPack) > 0 && !content.recipe.chartSeed &&
           content.galaxy.charts[content.chart.plan].id == oldChart;
}

Commander commanderFrom(const OldCommander& old, const Content& content) {
    Commander commander{
        .name = old.name,
        .system = old.system,
        .cash = {old.cash},
        .fuel = {old.fuel},
        .boat = {.hull = rowOf(content.flight.hulls, oldHull), .missiles = old.missiles},
        .market = {old.fluctuation},
        .offences = old.offences,
        .kills = old.kills,
        .jumps = old.jumps,
        .destination = old.destination,
        .routeKind = old.route};
    for (const flight::View mount : every<flight::View>)
        if (const auto laser = old.lasers[mount])
            commander.boat.weapons[mount] = rowOf(content.flight.weapons, nameOf(*laser));
    if (old.energyUnit != EnergyUnit::Standard)
        commander.boat.outfits[outfitFor(old.energyUnit, content)] = 1;
    for (const Kit kit : every<Kit>)
        commander.boat.outfits[rowOf(content.career.outfits, nameOf(kit))] = old.kit[kit] ? 1 : 0;

    for (std::size_t i = 0; i < oldGoods.size(); ++i) {
        const Ref<galaxy::Goods> goods = rowOf(content.galaxy.goods, oldGoods[i].id);
        stow(commander, goods, old.goods[i].held, {old.goods[i].paid});
        commander.market.stock[goods] = old.goods[i].stock;
    }

    if (old.stage != Stage::NotBegun)
        commander.marks.push_back({std::string{stageMark}, std::string{nameOf(old.stage)}});
    if (old.trail) commander.marks.push_back({std::string{trailMark}, numberOf(*old.trail)});
    for (const StageJob& job : stageJobs)
        if (job.stage == old.stage)
            assignJob(commander, rowOf(content.career.missions, job.mission), job.to, content);
    return commander;
}

OldCommander oldCommanderFrom(const Commander& commander, const Content& content,
                              std::vector<std::string>& losses) {
    OldCommander old{.name = commander.name,
                     .system = commander.system,
                     .cash = commander.cash.raw,
                     .fuel = commander.fuel.raw,
                     .offences = commander.offences,
                     .kills = commander.kills,
                     .jumps = commander.jumps,
                     .stage = stageReached(commander, content),
                     .trail = systemNumbered(markOf(commander, trailMark)),
                     .destination = commander.destination,
                     .route = commander.routeKind,
                     .fluctuation = commander.market.fluctuation};
    takeShip(old, commander, content);
    for (std::size_t i = 0; i < oldGoods.size(); ++i) {
        const Ref<galaxy::Goods> goods = rowOf(content.galaxy.goods, oldGoods[i].id);
        old.goods[i] = {std::min(commander.cargo[goods], mostOldHeld), commander.paid[goods].raw,
                        std::min(commander.market.stock[goods], mostOldStock)};
    }

    const Commander kept = commanderFrom(old, content);
    const auto lose = [&](bool lost, const char* sentence) {
        if (lost) losses.emplace_back(sentence);
    };
    lose(kept.boat.hull != commander.boat.hull,
         "It will load in the hull that a career begins in.");
    lose(kept.boat.weapons != commander.boat.weapons,
         "Each weapon becomes the laser most like it.");
    lose(kept.boat.outfits != commander.boat.outfits,
         "Equipment that is newer than the format is left out.");
    lose(kept.cargo != commander.cargo, "Cargo that the format has no place for is left out.");
    lose(kept.jobs.size() < commander.jobs.size(), "Jobs from the board are left out.");
    lose(!commander.laidUp.empty() || !commander.mates.empty(),
         "Boats that are laid up, and friends' boats, are left out.");
    return old;
}

Stage stageReached(const Commander& commander, const Content& content) {
    Stage stage = named<Stage>(markOf(commander, stageMark)).value_or(Stage::NotBegun);
    for (const StageJob& step : stageJobs) {
        const auto mission = content.career.missions.find(step.mission);
        if (mission && hasDone(commander, *mission)) stage = std::max(stage, step.whenDone);
        const auto slain = [&](const game::Job& job) {
            return job.mission == mission && step.stage == Stage::Hunting && job.left == 0;
        };
        if (std::ranges::any_of(commander.jobs, slain)) stage = std::max(stage, Stage::WorkDone);
    }
    return stage;
}

} // namespace twinwake::legacy
