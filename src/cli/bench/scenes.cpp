#include "bench/scenes.hpp"

#include <array>

namespace twinwake::cli {

std::span<const BenchScene> benchScenes() {
    static constexpr auto scenes = std::to_array<BenchScene>({
        {"fight12", "a tick: 12 hostile ships and a weaving, firing player", prepareFight12},
        {"battle64", "a tick: 60 hostile ships and four such players", prepareBattle64},
        {"rollback", "restoring a four-seat fight and stepping it 30 ticks", prepareRollback},
        {"view12", "one view's ships: those 12 as wireframes", prepareView12},
        {"frame_wire", "a whole two-seat picture of 12 ships, as wireframes", prepareWireFrame},
        {"frame_solid", "the same picture in the solid look", prepareSolidFrame},
        {"frame4", "a whole four-seat picture in the busiest arena", prepareFrame4},
        {"frame4_worst", "the fullest picture in the whole of that duel", prepareWorstFrame4},
        {"surface2", "a draw list: a duel over a planet, in split screen", prepareSurface2},
    });
    return scenes;
}

} // namespace twinwake::cli
