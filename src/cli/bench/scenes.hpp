#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace twinwake::cli {

/// One unit of a scene's work. It owns what it works on, and can be called any number of times.
using Iteration = std::function<void()>;

struct BenchScene {
    std::string_view name;
    std::string_view work;  ///< What one iteration is.
    Iteration (*prepare)(); ///< Is not timed.
};

[[nodiscard]] std::span<const BenchScene> benchScenes();

[[nodiscard]] Iteration prepareFight12();
[[nodiscard]] Iteration prepareBattle64();
[[nodiscard]] Iteration prepareView12();
[[nodiscard]] Iteration prepareWireFrame();
[[nodiscard]] Iteration prepareSolidFrame();
[[nodiscard]] Iteration prepareSurface2();

} // namespace twinwake::cli
