#pragma once

#include "session.hpp"

#include <functional>
#include <span>
#include <string_view>

namespace twinwake::cli {

/// One unit of a scene's work. It owns what it works on, and can be called any number of times.
using Iteration = std::function<void()>;

struct BenchScene {
    std::string_view name;
    std::string_view work;                        ///< What one iteration is.
    Iteration (*prepare)(const Session& session); ///< Is not timed.
};

[[nodiscard]] std::span<const BenchScene> benchScenes();

[[nodiscard]] Iteration prepareFight12(const Session& session);
[[nodiscard]] Iteration prepareBattle64(const Session& session);
[[nodiscard]] Iteration prepareRollback(const Session& session);
[[nodiscard]] Iteration prepareView12(const Session& session);
[[nodiscard]] Iteration prepareWireFrame(const Session& session);
[[nodiscard]] Iteration prepareSolidFrame(const Session& session);
[[nodiscard]] Iteration prepareFrame4(const Session& session);
[[nodiscard]] Iteration prepareWorstFrame4(const Session& session);
[[nodiscard]] Iteration prepareSurface2(const Session& session);

} // namespace twinwake::cli
