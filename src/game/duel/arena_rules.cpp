#include "twinwake/game/arena_rules.hpp"

#include "duel/arena_layout.hpp"
#include "duel/contest.hpp"
#include "twinwake/flight/wake.hpp"
#include "twinwake/game/content.hpp"

namespace twinwake::game {
namespace {

/// What is left of the slots is for the seats and their missiles.
constexpr int mostFurniture = 52;
constexpr std::size_t mostArenaLanes = 4;
/// Keeps any two places of a lane near enough for `addLane`.
constexpr Length furthestLane = Length::of(14'000);

void findFaultsIn(const Repeats& repeats, const std::string& key, RowFaults& faults) {
    for (const Repeat& repeat : repeats) {
        if (repeat.axis == Vector{}) faults.push_back({key, "an axis cannot be [0, 0, 0]"});
        if (!repeat.axis && repeat.step == Vector{})
            faults.push_back({key, "a repeat needs an axis or a step"});
    }
}

void findFaultsIn(const ArenaLane& lane, const std::string& key, RowFaults& faults) {
    const std::size_t before = faults.size();
    findFaultsIn(lane.repeats, key, faults);
    const std::int64_t places = std::ssize(lane.places) * copiesMadeBy(lane.repeats);
    const auto most = static_cast<std::int64_t>(flight::maxWakePoints) - (lane.loop ? 1 : 0);
    if (places < 2 || places > most)
        faults.push_back({key, "a lane needs 2 to " + std::to_string(most) +
                                   " places with its repeats, and has " + std::to_string(places)});
    if (faults.size() > before) return;
    const auto inReach = [](const Vector& place) { return within(place, furthestLane); };
    if (!std::ranges::all_of(courseOf(lane, {}), inReach))
        faults.push_back({key, "a lane must stay within " + std::to_string(furthestLane.whole()) +
                                   " of the centre"});
}

void findFaultsIn(const Arena& arena, RowFaults& faults) {
    const std::string key = "arenas." + arena.id;
    std::int64_t things = 0;
    for (const Landmark& landmark : arena.landmarks) {
        things += copiesMadeBy(landmark.repeats);
        findFaultsIn(landmark.repeats, key + ".landmarks", faults);
        if (landmark.roof == Vector{} || landmark.nose == Vector{})
            faults.push_back({key + ".landmarks", "a roof or a nose cannot be [0, 0, 0]"});
    }
    for (const Scatter& scatter : arena.scatter)
        things += scatter.count;
    if (things > mostFurniture)
        faults.push_back({key + (arena.scatter.empty() ? ".landmarks" : ".scatter"),
                          "an arena holds at most " + std::to_string(mostFurniture) + " things"});

    if (arena.lanes.size() > mostArenaLanes)
        faults.push_back(
            {key + ".lanes", "an arena has at most " + std::to_string(mostArenaLanes) + " lanes"});
    for (const ArenaLane& lane : arena.lanes)
        findFaultsIn(lane, key + ".lanes", faults);
}

void findFaultsIn(const Rows<Raider>& raiders, const flight::Rules& rules, RowFaults& faults) {
    for (const Raider& raider : raiders)
        if (!isCraft(rules.hulls[raider.spawn.hull].family))
            faults.push_back({"raiders." + raider.id + ".hull",
                              "it must be a fighter, freighter, shuttle or swarm"});
    const auto opens = [](const Raider& raider) {
        return !raider.habit && raider.fromWave <= 1 && raider.spawn.weight > 0;
    };
    if (std::ranges::none_of(raiders, opens))
        faults.push_back({"raiders", "the first wave needs one with a weight above 0"});
}

} // namespace

void findFaults(const ArenaRules& rules, const Content& content, RowFaults& faults) {
    if (rules.arenas.size() == 0) faults.push_back({"arenas", "there are none"});
    for (const Arena& arena : rules.arenas)
        findFaultsIn(arena, faults);
    for (const PlayMode& mode : rules.modes)
        if (findContest(mode.contest) == nullptr)
            faults.push_back(
                {"modes." + mode.id + ".contest", "it must be one of " + contestNames()});
    if (rules.modes.size() == 0 || !rules.modes[rules.duel.mode].versus)
        faults.push_back({"duel.mode", "it must be a versus mode"});
    findFaultsIn(rules.raiders, content.flight, faults);
}

} // namespace twinwake::game
