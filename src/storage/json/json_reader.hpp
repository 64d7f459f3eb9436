#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/files/files.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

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

    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;

    template <class Integer>
    [[nodiscard]] Integer within(Integer least, Integer most) const {
        if (value.is_number_integer() && value.get<double>() >= static_cast<double>(least) &&
            value.get<double>() <= static_cast<double>(most))
            return value.get<Integer>();
        throw error(fmt::format("{} is not a whole number from {} to {}", shown(), least, most));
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
    [[nodiscard]] std::string pathTo(std::string_view key) const;
    [[nodiscard]] std::string shown() const;
};

} // namespace twinwake::storage
