#pragma once

#include "twinwake/game/invasion.hpp"

namespace twinwake::game {

/// Gives a seat a ship as good as new, with all that it has gained between waves.
void launchDefender(Invasion& invasion, flight::SeatIndex seat, const Pose& pose, Ticks shelter,
                    const Content& content);

/// The nearest other seat that is in a ship, or with `adrift`, in a lifeboat.
[[nodiscard]] const flight::Ship* nearestFriend(const Invasion& invasion, flight::SeatIndex seat,
                                                bool adrift);

/// After a tick at a lamp: puts lost seats into lifeboats, and marks those. One that a friend
/// reaches has a ship again for nothing, and one that waits in vain has it at the lamp's cost.
void tendLifeboats(Invasion& invasion, const Content& content, flight::Events& events);

} // namespace twinwake::game
