#pragma once

#include "common/toolkit.hpp"

namespace twinwake::ui {

/// What a seat should do now, at the foot of its glass and between the corners' panels. Gives the
/// room that the words took.
Rect drawOrdersLine(const Canvas& glass, std::string_view line, render::Colour colour,
                    float cornerWidth);

} // namespace twinwake::ui
