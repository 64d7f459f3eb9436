#pragma once

#include "elite/render/draw_list.hpp"

#include <string>

namespace elite::render {

/// The picture as an SVG document.
[[nodiscard]] std::string toSvg(const DrawList& list);

} // namespace elite::render
