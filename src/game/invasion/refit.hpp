#pragma once

#include "twinwake/game/invasion.hpp"

namespace twinwake::game {

/// Up to three upgrades that would each do something for this defender.
[[nodiscard]] Offers offersFor(const Defender& defender, Random random);

/// Fits the offer that `buttons` pick, if they pick one.
void takeOffer(Invasion& invasion, Defender& defender, flight::Buttons buttons);

} // namespace twinwake::game
