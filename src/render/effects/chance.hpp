#pragma once

#include "twinwake/math/random.hpp"
#include "twinwake/render/camera.hpp"

namespace twinwake::render {

[[nodiscard]] inline float between(Random& random, float low, float high) {
    return low + (high - low) * as<float>(random.fraction());
}

/// A point spread evenly through the ball of radius 1, never quite at its centre.
[[nodiscard]] inline glm::vec3 inBall(Random& random) {
    for (;;) {
        // Braces fix the order of the draws.
        const glm::vec3 point{between(random, -1, 1), between(random, -1, 1),
                              between(random, -1, 1)};
        const float squared = glm::dot(point, point);
        if (squared <= 1 && squared > 1e-4F) return point;
    }
}

} // namespace twinwake::render
