#pragma once

#include "shipyard/gallery.hpp"

namespace twinwake::ui {

/// Its size, and how it flies and fights against the best of its kind.
void drawFigures(const Canvas& canvas, Rect area, const Gallery::Exhibit& exhibit,
                 const game::Content& content);

} // namespace twinwake::ui
