#pragma once

#include "twinwake/game/bot.hpp"

namespace twinwake::game {

/// In harbour: buys the hull and the outfits that do most for a way of living, as cash allows.
void fitOut(Runner& runner, Living living);

} // namespace twinwake::game
