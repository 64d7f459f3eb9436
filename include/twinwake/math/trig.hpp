#pragma once

#include "twinwake/math/units.hpp"

namespace twinwake {

// All are good to 1e-7, and give the same bits on every machine.

[[nodiscard]] Ratio sine(Angle angle);
[[nodiscard]] Ratio cosine(Angle angle);

/// The angle from the x axis to (x, y), from -halfTurn to halfTurn; 0 at the origin.
[[nodiscard]] Angle arcTangent(std::int64_t y, std::int64_t x);

template <class Tag, class Rep, int Bits>
[[nodiscard]] Angle arcTangent(Quantity<Tag, Rep, Bits> y, Quantity<Tag, Rep, Bits> x) {
    return arcTangent(y.raw, x.raw);
}

[[nodiscard]] Angle arcCosine(Ratio value);

/// The same direction, from -halfTurn up to halfTurn.
[[nodiscard]] Angle wrapped(Angle angle);

/// The largest whole number whose square does not exceed `value`.
[[nodiscard]] std::uint32_t squareRoot(std::uint64_t value);

} // namespace twinwake
