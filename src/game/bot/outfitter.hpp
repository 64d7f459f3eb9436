#pragma once

#include "twinwake/game/bot.hpp"
#include "twinwake/game/equipment.hpp"

namespace twinwake::game {

/// Whether a boat has had enough spent on her to be risked in rough water, or against a toll.
[[nodiscard]] inline bool isFitToFight(const Boat& boat, const Content& content) {
    return loadoutOf(boat, content).extraShield > flight::Energy{};
}

/// In harbour: buys the hull and the outfits that do most for a way of living, as cash allows.
void fitOut(Runner& runner, Living living);

} // namespace twinwake::game
