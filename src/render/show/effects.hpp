#pragma once

#include "twinwake/render/show.hpp"

namespace twinwake::render {

// The effects of flight in space. Each throws particles from a ship as it was last observed.

void throwSparks(Particles& particles, const ShipShow& ship, bool heavy);
void leaveTrail(Particles& particles, const ShipShow& missile);
/// A fireball, a shock wave, and every face of the hull as a tumbling piece.
void breakUp(Particles& particles, const ShipShow& ship, const model::Mesh& mesh,
             const flight::Party& who);

} // namespace twinwake::render
