#pragma once

#include "twinwake/files/toml.hpp"

namespace twinwake::storage {

/// Runs `read`, and notes its refusal instead of passing it on. A message is noted once.
template <class Read>
void noting(std::vector<std::string>& faults, Read read) {
    try {
        read();
    } catch (const FileError& fault) {
        if (std::ranges::count(faults, std::string_view{fault.what()}) == 0)
            faults.emplace_back(fault.what());
    }
}

inline void noteUnknownKeys(const TomlValue& root, std::vector<std::string>& faults) {
    constexpr std::size_t mostNamed = 100;
    for (const TomlValue& unknown : root.unread())
        if (faults.size() < mostNamed) faults.emplace_back(unknown.error("unknown key").what());
}

/// Whether there is something to read. A file that cannot even be looked at counts.
[[nodiscard]] inline bool isPresent(const std::filesystem::path& file) {
    std::error_code failure;
    return std::filesystem::exists(file, failure) || failure;
}

} // namespace twinwake::storage
