#include "twinwake/game/arena_rules.hpp"

#include "twinwake/game/content.hpp"

namespace twinwake::game {
namespace {

/// What is left of the slots is for the seats and their missiles.
constexpr int mostFurniture = 52;

void findFaultsIn(const Arena& arena, RowFaults& faults) {
    auto things = static_cast<std::int64_t>(arena.landmarks.size());
    for (const Scatter& scatter : arena.scatter)
        things += scatter.count;
    if (things > mostFurniture)
        faults.push_back({"arenas." + arena.id + ".scatter",
                          "an arena holds at most " + std::to_string(mostFurniture) + " things"});
}

void findFaultsIn(const Rows<Raider>& raiders, const flight::Rules& rules, RowFaults& faults) {
    for (const Raider& raider : raiders)
        if (!isCraft(rules.hulls[raider.spawn.hull].family))
            faults.push_back({"raiders." + raider.id + ".hull",
                              "it must be a fighter, freighter, shuttle or swarm"});
    const auto opens = [](const Raider& raider) {
        return raider.fromWave <= 1 && raider.spawn.weight > 0;
    };
    if (std::ranges::none_of(raiders, opens))
        faults.push_back({"raiders", "the first wave needs one with a weight above 0"});
}

} // namespace

void findFaults(const ArenaRules& rules, const Content& content, RowFaults& faults) {
    if (rules.arenas.size() == 0) faults.push_back({"arenas", "there are none"});
    for (const Arena& arena : rules.arenas)
        findFaultsIn(arena, faults);
    if (rules.modes.size() == 0 || !rules.modes[rules.duel.mode].versus)
        faults.push_back({"duel.mode", "it must be a versus mode"});
    findFaultsIn(rules.raiders, content.flight, faults);
}

} // namespace twinwake::game
