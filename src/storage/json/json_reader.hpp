#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/files/files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <span>

namespace twinwake::storage {

// Everything here refuses by throwing FileError. `origin` is for messages.

[[nodiscard]] nlohmann::json parseJson(std::string_view text, const std::filesystem::path& origin);

/// A value in a JSON file, which knows where it came from. Each reading is checked, and keys match
/// in any letter case.
struct JsonValue {
    const nlohmann::json& value;
    const std::filesystem::path& origin;
    std::string path;

    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
    [[nodiscard]] JsonValue operator[](std::string_view key) const;
    [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> members() const;
    [[nodiscard]] std::vector<JsonValue> elements() const;
    [[nodiscard]] std::vector<JsonValue> elements(std::size_t fewest, std::size_t most) const;
    /// Of an object whose only key is one of `names`: which it is, and its value.
    [[nodiscard]] std::pair<std::size_t, JsonValue>
    alternative(std::span<const std::string_view> names) const;

    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;
    /// Of so many bytes.
    [[nodiscard]] std::string text(std::int64_t fewest, std::int64_t most) const;
    /// Any whole number from 0 that fits in 64 bits.
    [[nodiscard]] std::uint64_t bits() const;

    template <class Integer>
    [[nodiscard]] Integer within(Integer least, Integer most) const {
        return static_cast<Integer>(whole(least, most));
    }

    template <class Enum>
    [[nodiscard]] Enum choice() const {
        if (const auto member = named<Enum>(text())) return *member;
        throw error(shown() + " is not one of " + choicesOf<Enum>());
    }

    /// Refuses a format's version that is later than `newest`.
    void version(int newest) const;

    [[nodiscard]] FileError error(std::string_view cause) const;

private:
    [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::string pathTo(std::string_view key) const;
    [[nodiscard]] std::string shown() const;
};

} // namespace twinwake::storage
