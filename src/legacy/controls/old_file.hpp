#pragma once

#include "twinwake/files/toml.hpp"

namespace twinwake::legacy {

/// As much of the file as is TOML, or nothing if there is no file. Throws FileError.
[[nodiscard]] inline std::optional<TomlValue> salvagedIfThere(const std::filesystem::path& file) {
    std::error_code unknown;
    if (!std::filesystem::exists(file, unknown)) return std::nullopt;
    std::vector<std::string> ignored;
    return TomlValue::salvage(readFile(file, TomlValue::sizeLimit), file, ignored);
}

[[nodiscard]] inline std::optional<TomlValue>
entryIn(const std::optional<TomlValue>& root, std::string_view section, std::string_view key) {
    const auto table = root ? root->find(section) : std::nullopt;
    return table ? table->find(key) : std::nullopt;
}

} // namespace twinwake::legacy
