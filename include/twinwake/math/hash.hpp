#pragma once

#include "twinwake/math/random.hpp"

#include <ranges>
#include <type_traits>

namespace twinwake {

/// Folds game state into 64 bits, value by value, so that padding and byte order play no part.
class Hasher {
public:
    template <class... Values>
    constexpr Hasher& add(const Values&... values) {
        (addOne(values), ...);
        return *this;
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

private:
    template <class Value>
    constexpr void addOne(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            state_ = scrambled(state_ + static_cast<std::uint64_t>(value) + 1);
        } else if constexpr (std::ranges::range<Value>) {
            for (const auto& element : value)
                add(element);
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) add(*value);
        } else if constexpr (requires { value.raw; }) {
            add(value.raw);
        } else {
            hashInto(*this, value); // Each type's own, found beside the type.
        }
    }

    std::uint64_t state_{};
};

template <class Part>
constexpr void hashInto(Hasher& hasher, const Triple<Part>& v) {
    hasher.add(v.x, v.y, v.z);
}

constexpr void hashInto(Hasher& hasher, const Pose& pose) {
    hasher.add(pose.position, pose.orientation.side, pose.orientation.roof, pose.orientation.nose);
}

constexpr void hashInto(Hasher& hasher, const Random& random) {
    hasher.add(random.state);
}

} // namespace twinwake
