#pragma once

#include "twinwake/flight/pilot.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::surface {

enum class Errand : std::uint8_t {
    Fight,     ///< Attacks the rival if there is one, or else what scores, and goes home for fuel.
    RoundTrip, ///< Flies roundTripDistance out, comes back and lands.
};

inline constexpr Length roundTripDistance = tiles(30);

/// Flies a craft with classic handling through the same controls as a person. Its memory and
/// randomness are its own and no part of the world, so a recording plays back without it.
class Pilot {
public:
    /// Rookies, veterans and aces fly alike, but the better they are, the longer their bursts.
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
    Ticks burst_; ///< Of fire, in each second of a dogfight.
    Random random_;
    Direction course_; ///< The way out, and the way to wander when there is nothing to shoot.
    bool homeward_{};
    std::optional<Cell> target_;
    Vector station_; ///< Where it wants to be, relative to its rival.
    Ticks patience_; ///< Until it picks another target or station.
    flight::Controls held_;
};

} // namespace twinwake::surface
