#pragma once

#include "twinwake/flight/rules.hpp"
#include "twinwake/surface/world.hpp"

// A visit to the planet, by lander, in the middle of a career's flight. The ship waits in orbit,
// and space stands still. It begins with the command Descend. The commander's touchdown fills the
// ship's tank, a climb to orbitHeight brings the whole crew back, and the commander's crash is a
// loss.

namespace twinwake::game {

/// From the planet's centre.
inline constexpr Length descentRange = Length::of(38'000);
inline constexpr flight::Speed descentSpeed = flight::Speed::of(15);
inline constexpr Length orbitHeight = surface::tiles(36);

struct Descent {
    bool underWay{}; ///< Or ended in a crash that is still being watched.
    /// The commander's craft, and that of a wingman in the second seat. Others wait in orbit.
    surface::World world;

    static constexpr void fields(auto& field) {
        field("under_way", &Descent::underWay);
        field("world", &Descent::world);
    }
};

} // namespace twinwake::game
