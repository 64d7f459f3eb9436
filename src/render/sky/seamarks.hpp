#pragma once

#include "sky/engraving.hpp"
#include "twinwake/game/arena_rules.hpp"

namespace twinwake::render {

/// Ahead of one of a duel's two starts, as the sun is of the other.
inline constexpr glm::vec3 seamarkWay{0.4F, 0.16F, 0.9024F};
inline constexpr glm::vec3 arenaSunWay{0.48F, 0.22F, -0.8492F};

/// A soft light at infinity.
struct Gleam {
    glm::vec3 way;
    float radius; ///< In radians.
    Colour colour;
};

/// The large thing in a sky that pilots steer by.
struct SeamarkPicture {
    std::vector<Gleam> behind;
    Engraving lines;
    std::vector<Gleam> before;

    SeamarkPicture(const game::ArenaLook& look, Grain grain);
    void draw(const Outlook& outlook) const;
};

} // namespace twinwake::render
