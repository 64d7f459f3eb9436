#pragma once

#include "twinwake/game/career.hpp"
#include "twinwake/surface/world.hpp"

// A visit to the planet, by lander, in the middle of a career's flight. The ship waits in orbit and
// the career is not stepped meanwhile, so one that never descends is not touched by any of this.

namespace twinwake::game {

/// From the planet's centre.
inline constexpr Length descentRange = Length::of(38'000);
inline constexpr flight::Speed descentSpeed = flight::Speed::of(15);
/// A commander who climbs to this is back in orbit.
inline constexpr Length orbitHeight = surface::tiles(36);

enum class DescentRefusal : std::uint8_t { NotFlying, TooFar, Busy, UnderThreat, TooFast };

[[nodiscard]] std::string sentenceFor(DescentRefusal refusal);
[[nodiscard]] std::optional<DescentRefusal> whyNotDescend(const Career& career);

struct Descent {
    enum class Stage : std::uint8_t { Down, BackInOrbit, Lost };

    /// The commander's lander, and that of a wingman in the second seat. Others wait in orbit.
    surface::World world;
    Stage stage = Stage::Down;
};

/// There must be no reason not to.
[[nodiscard]] Descent descend(const Career& career, surface::Handling handling);

/// Advances one tick. The commander's touchdown fills the ship's tank, a climb to orbitHeight
/// brings the whole crew back to their ships, and the commander's crash ends the career.
void step(Descent& descent, Career& career, const flight::SeatControls& controls,
          const Rules& rules, surface::Events& events);

} // namespace twinwake::game
