#pragma once

#include "twinwake/render/effects.hpp"

namespace twinwake::render {

// The effects of flight in space. Each throws particles from a ship as it was last observed.

/// Blue off a shield, and flame off a bare hull.
void throwSparks(Particles& particles, const ShipEffects& ship);
void leaveTrail(Particles& particles, const ShipEffects& missile);
/// Sparks off the hull of a ship that is sliding, or streaming back from one that is riding.
void showMoves(Particles& particles, const ShipEffects& ship, flight::Moves moves);
/// Where a shot or a mine has ended.
void burst(Particles& particles, const Vector& place, bool mine);
/// Where something has been won.
void throwGlitter(Particles& particles, const Vector& place);
void throwFireball(Particles& particles, const ShipEffects& ship, const model::Mesh& mesh);
/// A shock wave, embers, and every face of the hull as a tumbling piece.
void breakUp(Particles& particles, const ShipEffects& ship, const model::Mesh& mesh,
             const flight::Party& who);

} // namespace twinwake::render
