#pragma once

#include "twinwake/base/fields.hpp"
#include "twinwake/math/orientation.hpp"

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace twinwake {

/// The finaliser of SplitMix64 (Steele, Lea and Flood): every input bit affects every output bit.
[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// Odds such as 35 in 256.
struct Odds {
    int favourable{};
    int total{256};

    constexpr bool operator==(const Odds&) const = default;

    static constexpr void fields(auto& field) {
        field("times", &Odds::favourable, {0, 1'000'000});
        field("in", &Odds::total, {1, 1'000'000});
    }
};

/// A stream of random numbers that is a plain value and the same on every machine.
///
/// Draw at most once in a function's argument list: compilers evaluate arguments in any order.
struct Random {
    std::uint64_t state{};

    /// One of many independent streams from a seed, so that no user's draws disturb another's.
    [[nodiscard]] static constexpr Random stream(std::uint64_t seed, std::uint64_t number = 0) {
        return {scrambled(scrambled(seed + 1) + number)};
    }

    constexpr std::uint64_t next() { return scrambled(state += 0x9E3779B97F4A7C15); }

    /// From 0 up to, not including, `limit`.
    constexpr int below(int limit) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(limit)) >> 32);
    }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(Odds odds) { return below(odds.total) < odds.favourable; }
    constexpr int sign() { return below(2) * 2 - 1; }
    /// From 0 up to 1.
    constexpr Ratio fraction() { return {static_cast<std::int32_t>(next() >> 34)}; }

    template <class Tag, class Rep, int Bits>
    constexpr auto between(Quantity<Tag, Rep, Bits> low, Quantity<Tag, Rep, Bits> high) {
        return mix(low, high, fraction());
    }

    template <class Choices>
    constexpr decltype(auto) pick(const Choices& choices) {
        return choices[static_cast<std::size_t>(below(static_cast<int>(std::size(choices))))];
    }

    /// One of `choices`, each as likely as its `weight`. Null if none has any.
    template <class Choices>
    constexpr auto pickWeighted(const Choices& choices) -> decltype(&*std::begin(choices)) {
        int total = 0;
        for (const auto& choice : choices)
            total += choice.weight;
        int left = below(total);
        for (const auto& choice : choices) {
            left -= choice.weight;
            if (left < 0) return &choice;
        }
        return nullptr;
    }

    /// Evenly over the sphere.
    Direction direction();
    Orientation orientation();

    constexpr bool operator==(const Random&) const = default;

    static constexpr void fields(auto& field) { field("state", &Random::state); }
};

} // namespace twinwake
