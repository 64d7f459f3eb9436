#include "bench/scenes.hpp"

#include <array>

namespace elite::cli {

std::span<const BenchScene> benchScenes() {
    static constexpr auto scenes = std::to_array<BenchScene>({
        {"fight12", "a tick: 12 hostile ships and a weaving, firing player", prepareFight12},
        {"battle64", "a tick: 60 hostile ships and four such players", prepareBattle64},
    });
    return scenes;
}

} // namespace elite::cli
