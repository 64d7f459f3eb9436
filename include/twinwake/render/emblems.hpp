#pragma once

#include "twinwake/game/marks.hpp"
#include "twinwake/render/canvas.hpp"

namespace twinwake::render {

/// Of whatever is there to be taken.
inline constexpr Colour markAmber{255, 190, 84};

/// The sign for a kind of mark, in flight and in the menus alike. Each has a shape of its own, and
/// a lamp or a harbour bears the marker of its holder.
struct Emblem {
    game::MarkKind kind{};
    std::optional<flight::SeatIndex> holder;

    [[nodiscard]] Colour colourIn(const Palette& palette) const;
    void draw(const Canvas& canvas, Point centre, float radius, const Pen& pen) const;
};

} // namespace twinwake::render
