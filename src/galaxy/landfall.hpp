#pragma once

#include "twinwake/galaxy/chart.hpp"

namespace twinwake::galaxy {

/// The system of a galaxy that is kindest to a newcomer.
struct Landfall {
    SystemId system;
    /// It is safe, joined to half of its galaxy, and has calm neighbours that pay for its goods.
    bool sound{};
};

[[nodiscard]] Landfall landfallIn(const Chart& chart, int galaxy);

} // namespace twinwake::galaxy
