#pragma once

#include "twinwake/game/content.hpp"
#include "twinwake/render/sky.hpp"

namespace twinwake::ui {

/// A system's colours and its planet's. The caller says where the planet and the sun are.
[[nodiscard]] inline render::Sky systemSky(const galaxy::System& system,
                                           const game::Content& content) {
    render::Sky sky{.look = render::seededLook(system.seed),
                    .planetLook =
                        render::planetLookOf(planetOf(system, content.surface), content.surface)};
    sky.planetLook.ringed = system.ringed;
    return sky;
}

} // namespace twinwake::ui
