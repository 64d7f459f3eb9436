#pragma once

#include "twinwake/game/duel.hpp"

namespace twinwake::game {

/// The frame of one of so many starts in a ring, which looks across the centre.
[[nodiscard]] Orientation frameOfStart(std::int64_t number, std::int64_t starts);

/// Where an entrant starts. No place is better than another.
[[nodiscard]] Pose startingPose(const DuelSetup& setup, const Entrant& entrant,
                                const DuelRules& rules);

/// Adds an arena's obstacles, lanes and conditions to a world that holds only its seats.
void furnish(flight::World& world, const Arena& arena, std::uint64_t seed,
             const flight::Rules& rules);

/// The boundary's radius after some time of fighting.
[[nodiscard]] std::optional<Length> boundaryAfter(Ticks fighting, const BoundaryRules& rules);

} // namespace twinwake::game
