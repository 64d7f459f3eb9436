#pragma once

#include "twinwake/game/arena_rules.hpp"
#include "twinwake/render/draw_list.hpp"

namespace twinwake::render {

/// A planet or a sun.
struct Body {
    Vector position;
    Length radius = Length::of(24'576);
    bool atInfinity{}; ///< Its position is from the viewer, wherever that is: it never nears.
};

enum class Markings : std::uint8_t { Belts, IceCaps };

/// The backdrop. Leave both bodies out for a ship that is off the lane.
struct Sky {
    std::optional<Body> planet;
    std::optional<Body> sun;
    Markings markings = Markings::Belts;
    std::uint32_t geography{};          ///< Seeds the coasts that show as the planet nears.
    std::optional<Colour> planetColour; ///< Otherwise the palette's.
    bool sparse{};                      ///< No stars, and little dust.
};

[[nodiscard]] Sky duelSky(const game::Arena& arena = {});

} // namespace twinwake::render
