#pragma once

#include "twinwake/model/mesh.hpp"
#include "twinwake/render/palette.hpp"
#include "twinwake/render/projector.hpp"

#include <glm/common.hpp>

namespace twinwake::render {

[[nodiscard]] inline Colour colourOfPaint(const glm::vec3& paint) {
    const glm::vec3 bytes = glm::min(paint, 1.F) * 255.F;
    return {static_cast<std::uint8_t>(bytes.r), static_cast<std::uint8_t>(bytes.g),
            static_cast<std::uint8_t>(bytes.b)};
}

/// One light of a mesh. However far off it is, it never shrinks to nothing.
void drawLight(const Projector& projector, const model::Light& light, const Placement& placement);

} // namespace twinwake::render
