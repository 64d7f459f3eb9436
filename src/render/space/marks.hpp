#pragma once

#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// Where a mark is drawn: between ticks if it is carried, and a lantern part of the way to whoever
/// is drawing it off.
[[nodiscard]] Vector shownPlaceOf(const Scene& scene, const game::PlayMark& mark);

/// A lamp or a harbour has its holder's colour. Whatever is there to be taken is amber.
[[nodiscard]] Colour colourOfMark(const game::PlayMark& mark, const Palette& palette);

/// One of the scene's marks, as a thing in space.
void drawMark(const Projector& projector, const Scene& scene, const Camera& camera,
              std::size_t index);

} // namespace twinwake::render
