#pragma once

#include <compare>
#include <cstdint>

namespace twinwake {

/// A fixed-point number of one unit. Different tags do not mix, so heat cannot be added to speed.
template <class Tag, class Rep, int FractionBits = 0>
struct Quantity {
    using Raw = Rep;
    static constexpr int fractionBits = FractionBits;
    static constexpr std::int64_t rawPerUnit = std::int64_t{1} << FractionBits;

    Rep raw{};

    [[nodiscard]] static constexpr Quantity fromRaw(std::int64_t value) {
        return {static_cast<Rep>(value)};
    }
    /// `Speed::of(3)` is three; `Speed::of(3, 2)` is one and a half.
    [[nodiscard]] static constexpr Quantity of(std::int64_t count, std::int64_t divisor = 1) {
        return fromRaw(count * rawPerUnit / divisor);
    }
    /// Whole units, rounded down.
    [[nodiscard]] constexpr Rep whole() const { return raw >> FractionBits; }

    constexpr auto operator<=>(const Quantity&) const = default;

    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }

    friend constexpr Quantity operator-(Quantity a) { return {-a.raw}; }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.raw + b.raw}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.raw - b.raw}; }
    friend constexpr Quantity operator%(Quantity a, Quantity b) { return {a.raw % b.raw}; }
    friend constexpr Quantity operator*(Quantity a, std::int64_t n) { return fromRaw(a.raw * n); }
    friend constexpr Quantity operator/(Quantity a, std::int64_t n) { return fromRaw(a.raw / n); }
    /// How many whole times `b` goes into `a`.
    friend constexpr Rep operator/(Quantity a, Quantity b) { return a.raw / b.raw; }
    friend constexpr Quantity abs(Quantity a) { return a.raw < 0 ? -a : a; }
};

/// A pure number from -2 up to 2: a cosine, a share, or one component of a unit vector.
using Ratio = Quantity<struct RatioTag, std::int32_t, 30>;
inline constexpr Ratio unity = Ratio::of(1);

/// Scales any quantity, rounding to the nearest step.
template <class Tag, class Rep, int Bits>
[[nodiscard]] constexpr Quantity<Tag, Rep, Bits> operator*(Quantity<Tag, Rep, Bits> a, Ratio by) {
    constexpr int shift = Ratio::fractionBits;
    constexpr std::int64_t half = Ratio::rawPerUnit / 2;
    if constexpr (sizeof(Rep) < sizeof(std::int64_t)) {
        return {static_cast<Rep>((std::int64_t{a.raw} * by.raw + half) >> shift)};
    } else {
        // The full product can pass 64 bits, so the high and low parts are scaled separately.
        const std::int64_t high = a.raw >> shift;
        const std::int64_t low = a.raw & (Ratio::rawPerUnit - 1);
        return {high * by.raw + ((low * by.raw + half) >> shift)};
    }
}

/// `part / whole`, held within -1 to 1. `whole` must be positive.
template <class Tag, class Rep, int Bits>
[[nodiscard]] constexpr Ratio share(Quantity<Tag, Rep, Bits> part, Quantity<Tag, Rep, Bits> whole) {
    if (abs(part) >= whole) return part.raw < 0 ? -unity : unity;
    std::int64_t top = part.raw;
    std::int64_t bottom = whole.raw;
    while (bottom >> 32 != 0) {
        top /= 2;
        bottom /= 2;
    }
    return Ratio::of(top, bottom);
}

/// The value `progress` of the way from `from` to `to`.
template <class Value>
[[nodiscard]] constexpr Value mix(Value from, Value to, Ratio progress) {
    return from + (to - from) * progress;
}

/// For the layers outside the core, which work in floating point: `as<float>(speed)`.
template <class Real, class Tag, class Rep, int Bits>
[[nodiscard]] constexpr Real as(Quantity<Tag, Rep, Bits> value) {
    return static_cast<Real>(value.raw) / static_cast<Real>(std::int64_t{1} << Bits);
}

} // namespace twinwake
