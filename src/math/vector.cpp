#include "twinwake/math/vector.hpp"

#include "twinwake/math/trig.hpp"

#include <bit>

namespace twinwake {
namespace {

/// A vector shifted until its largest part has 31 bits: precise, yet safe to square.
struct Rescaled {
    std::int64_t x{}, y{}, z{};
    int shiftedDownBy{};

    explicit Rescaled(const Vector& v) {
        const auto spread = static_cast<std::uint64_t>(abs(v.x).raw | abs(v.y).raw | abs(v.z).raw);
        shiftedDownBy = 33 - std::countl_zero(spread);
        x = shifted(v.x.raw, -shiftedDownBy);
        y = shifted(v.y.raw, -shiftedDownBy);
        z = shifted(v.z.raw, -shiftedDownBy);
    }

    static std::int64_t shifted(std::int64_t value, int up) {
        return up >= 0 ? value << up : value >> -up;
    }

    [[nodiscard]] std::int64_t size() const {
        const auto squared = [](std::int64_t part) {
            return static_cast<std::uint64_t>(part * part);
        };
        return squareRoot(squared(x) + squared(y) + squared(z));
    }
};

} // namespace

Length length(const Vector& offset) {
    const Rescaled v{offset};
    return {Rescaled::shifted(v.size(), v.shiftedDownBy)};
}

Direction directionOf(const Vector& offset) {
    const Rescaled v{offset};
    const std::int64_t size = v.size();
    if (size == 0) return forward;
    return {Ratio::of(v.x, size), Ratio::of(v.y, size), Ratio::of(v.z, size)};
}

Direction normalised(const Direction& rough) {
    return directionOf({{rough.x.raw}, {rough.y.raw}, {rough.z.raw}});
}

} // namespace twinwake
