#pragma once

#include "twinwake/render/draw_list.hpp"

#include <string>

namespace twinwake::render {

/// The picture as an SVG document.
[[nodiscard]] std::string toSvg(const DrawList& list);

} // namespace twinwake::render
