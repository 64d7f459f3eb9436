#pragma once

#include "twinwake/render/draw_list.hpp"

namespace twinwake::render {

/// The picture as red, green and blue bytes, row by row from the top, drawn without a display. It
/// has no bloom.
[[nodiscard]] std::vector<std::uint8_t> toPixels(const DrawList& list);

} // namespace twinwake::render
