#pragma once

#include "twinwake/game/invasion.hpp"

namespace twinwake::game {

[[nodiscard]] inline const InvasionRules& wavesOf(const InvasionSetup& setup,
                                                  const Content& content) {
    return setup.lamp ? content.arena.defence.waves : content.arena.invasion;
}

/// Brings in the next of the wave's ships, in a group, if the fight has room for them.
void sendAttackers(Invasion& invasion, const Content& content);

/// What they launch does not count: it goes when the wave is cleared.
[[nodiscard]] int attackersFlying(const flight::World& world);

} // namespace twinwake::game
