#pragma once

#include "twinwake/game/surface.hpp"
#include "twinwake/surface/pilot.hpp"

namespace twinwake::game {

/// The computer pilots of one game over a planet.
class SurfacePilots {
public:
    /// Puts a pilot in a seat, whose handling must be classic.
    void seat(flight::SeatIndex seat, std::uint64_t seed,
              flight::PilotKind skill = flight::PilotKind::Veteran,
              surface::Errand errand = surface::Errand::Fight);

    /// The people's controls, with the pilots' in place of the rest.
    [[nodiscard]] flight::SeatControls fill(flight::SeatControls controls,
                                            const surface::World& world);

private:
    std::array<std::optional<surface::Pilot>, surface::maxCraft> pilots_;
};

/// A game with a computer pilot in every seat.
class UnmannedSurfaceGame {
public:
    /// The set-up's handling is ignored.
    explicit UnmannedSurfaceGame(SurfaceSetup setup,
                                 surface::Errand errand = surface::Errand::Fight);

    void tick();

    [[nodiscard]] const SurfaceGame& game() const { return game_; }
    // Of the latest tick.
    [[nodiscard]] const flight::SeatControls& controls() const { return controls_; }
    [[nodiscard]] const surface::Events& events() const { return events_; }

private:
    SurfaceGame game_;
    SurfacePilots pilots_;
    flight::SeatControls controls_{};
    surface::Events events_;
};

/// Any of the 2,048, for a game that lets its seed choose.
[[nodiscard]] galaxy::SystemId systemForSeed(std::uint64_t seed);

} // namespace twinwake::game
