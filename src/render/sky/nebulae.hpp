#pragma once

#include "sky/engraving.hpp"
#include "sky/relief.hpp"
#include "twinwake/game/arena_rules.hpp"

namespace twinwake::render {

/// The sky as a sea chart: banks in tinted contours, deeps in dashed ones, and soundings.
class Nebulae {
public:
    explicit Nebulae(const game::ArenaLook& look);

    /// Covers the whole view. A small view that is `plain` has only the bolder contours.
    void draw(const Outlook& outlook, bool plain) const;

private:
    void drawWater(const Projector& projector, const glm::mat3& viewerAxes) const;

    Relief relief_;
    std::array<Colour, 256> tints_; ///< From a height of -1 to one of 1.
    Engraving plain_, coarse_, fine_;
};

} // namespace twinwake::render
