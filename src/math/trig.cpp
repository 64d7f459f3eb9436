#include "twinwake/math/trig.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace twinwake {
namespace {

/// The Taylor series, by Horner's rule, for an angle within a quarter turn of zero.
Ratio sineSeries(Angle angle) {
    const std::int64_t squared = (angle.raw * angle.raw) >> Angle::fractionBits;
    std::int64_t sum = Angle::rawPerUnit;
    for (const int divisor : {12 * 13, 10 * 11, 8 * 9, 6 * 7, 4 * 5, 2 * 3})
        sum = Angle::rawPerUnit - ((sum * squared) >> Angle::fractionBits) / divisor;
    return std::clamp(Ratio::fromRaw(angle.raw * sum / Angle::rawPerUnit), -unity, unity);
}

/// For a slope from 0 to 1.
Angle arcTangentSeries(Ratio slope) {
    // Measuring from 45 degrees keeps the slope small enough for the series to converge quickly.
    const bool steep = slope > Ratio::of(5, 12);
    const Ratio x =
        steep ? Ratio::of(slope.raw - unity.raw, std::int64_t{slope.raw} + unity.raw) : slope;
    const Ratio squared = x * x;
    Ratio sum{};
    for (const int power : {17, 15, 13, 11, 9, 7, 5, 3, 1})
        sum = Ratio::of(1, power) - sum * squared;
    return Angle{(x * sum).raw} + (steep ? quarterTurn / 2 : Angle{});
}

} // namespace

Angle wrapped(Angle angle) {
    const Angle turned = (angle + halfTurn) % fullTurn;
    return turned < Angle{} ? turned + halfTurn : turned - halfTurn;
}

Ratio sine(Angle angle) {
    const Angle near = wrapped(angle);
    if (near > quarterTurn) return sineSeries(halfTurn - near);
    if (near < -quarterTurn) return sineSeries(-halfTurn - near);
    return sineSeries(near);
}

Ratio cosine(Angle angle) {
    return sine(angle + quarterTurn);
}

Angle arcTangent(std::int64_t y, std::int64_t x) {
    if (x == 0 && y == 0) return {};
    const Length across{std::abs(x)};
    const Length up{std::abs(y)};
    Angle angle = up <= across ? arcTangentSeries(share(up, across))
                               : quarterTurn - arcTangentSeries(share(across, up));
    if (x < 0) angle = halfTurn - angle;
    return y < 0 ? -angle : angle;
}

Angle arcCosine(Ratio value) {
    const std::int64_t x = std::clamp(value, -unity, unity).raw;
    const auto rest = static_cast<std::uint64_t>(Ratio::rawPerUnit * Ratio::rawPerUnit - x * x);
    return arcTangent(squareRoot(rest), x);
}

std::uint32_t squareRoot(std::uint64_t value) {
    if (value == 0) return 0;
    // Newton's method falls towards the root from any first guess above it.
    const int bits = 64 - std::countl_zero(value);
    std::uint64_t root = std::uint64_t{1} << ((bits + 1) / 2);
    while (true) {
        const std::uint64_t better = (root + value / root) / 2;
        if (better >= root) return static_cast<std::uint32_t>(root);
        root = better;
    }
}

} // namespace twinwake
