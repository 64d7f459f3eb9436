#pragma once

#include "twinwake/base/fields.hpp"
#include "twinwake/math/random.hpp"

#include <ranges>
#include <variant>

namespace twinwake {

/// Folds game state into 64 bits, field by field, so that padding and byte order play no part.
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
        if constexpr (std::is_same_v<Value, char>) {
            addOne(static_cast<unsigned char>(value)); // Its sign differs between processors.
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            state_ = scrambled(state_ + static_cast<std::uint64_t>(value) + 1);
        } else if constexpr (requires { value.raw; }) {
            addOne(value.raw);
        } else if constexpr (std::ranges::range<Value>) {
            addOne(std::ranges::distance(value));
            for (const auto& element : value)
                addOne(element);
        } else if constexpr (requires { value.has_value(); }) {
            addOne(value.has_value());
            if (value) addOne(*value);
        } else if constexpr (requires { value.valueless_by_exception(); }) {
            addOne(value.index());
            std::visit([this](const auto& held) { this->addOne(held); }, value);
        } else {
            forEachField(value, [this](auto /*key*/, const auto& member, auto /*limits*/) {
                this->addOne(member);
            });
        }
    }

    std::uint64_t state_{};
};

[[nodiscard]] constexpr std::uint64_t hashOf(const auto& value) {
    return Hasher{}.add(value).value();
}

} // namespace twinwake
