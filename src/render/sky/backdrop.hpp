#pragma once

#include "sky/engraving.hpp"
#include "twinwake/game/arena_rules.hpp"

namespace twinwake::render {

/// All that is at infinity but the sun: nebulae, stars and the seamark. It covers the whole view.
/// A `plain` one leaves a small view the time to draw a planet too.
void drawBackdrop(const Outlook& outlook, const game::ArenaLook& look, bool plain);

} // namespace twinwake::render
