#pragma once

#include "twinwake/render/projector.hpp"

namespace twinwake::render {

struct Bubble {
    glm::vec3 centre;
    float radius;
};

/// A bubble that is lit on the side `towards`, with a ripple that spreads from there as `strength`
/// falls from 1. `glare` is how much of the flash is wanted.
void drawShield(const Projector& projector, const Bubble& bubble, const glm::vec3& towards,
                float strength, float glare);

/// A broken ring that turns round a ship which nothing can hurt yet.
void drawShelter(const Projector& projector, const Bubble& bubble, float seconds);

} // namespace twinwake::render
