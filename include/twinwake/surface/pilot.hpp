#pragma once

#include "twinwake/flight/pilot.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::surface {

enum class Errand : std::uint8_t {
    Fight,     ///< Plays whichever game the world is set for, and goes home for fuel.
    RoundTrip, ///< Flies roundTripDistance out, comes back and lands.
};

inline constexpr Length roundTripDistance = tiles(30);

enum class Grade : std::uint8_t { Rookie, Veteran, Ace };

/// Flies a craft through the same controls as a person: with assisted handling in a race or a
/// rescue, and otherwise with classic. Its memory and randomness are its own and no part of the
/// world, so a recording plays back without it.
class Pilot {
public:
    Pilot(Errand errand, flight::PilotKind skill, Random random);

    /// Called once a tick.
    [[nodiscard]] flight::Controls fly(const World& world, SeatIndex seat, const Rules& rules);

private:
    [[nodiscard]] flight::Controls decide(const World& world, SeatIndex seat, const Rules& rules);
    [[nodiscard]] bool shouldGoHome(const World& world, const Craft& craft,
                                    const Rules& rules) const;
    [[nodiscard]] flight::Controls dogfight(const World& world, SeatIndex seat, const Craft& rival,
                                            const Rules& rules);
    [[nodiscard]] flight::Controls strafe(const World& world, SeatIndex seat, const Rules& rules);

    Errand errand_;
    Grade grade_;
    Random random_;
    Direction course_; ///< The way out, and the way to wander when there is nothing to shoot.
    bool homeward_{};
    std::optional<Cell> target_;
    Vector station_; ///< Where it wants to be, relative to its rival.
    Ticks patience_; ///< Until it picks another target or station.
    flight::Controls held_;
};

} // namespace twinwake::surface
