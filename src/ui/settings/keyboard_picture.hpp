#pragma once

#include "common/toolkit.hpp"
#include "twinwake/input/snapshot.hpp"

namespace twinwake::ui {

/// The keys that are lit.
using KeyColours = Table<input::Key, std::optional<render::Colour>>;

/// A keyboard without its keypad, as large as fits in `area`.
void drawKeyboard(const Canvas& canvas, const Rect& area, const input::Snapshot& devices,
                  const KeyColours& colours);

} // namespace twinwake::ui
