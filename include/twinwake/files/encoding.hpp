#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace twinwake {

inline constexpr std::string_view notUtf8 =
    "has a letter in another encoding, and must be saved as UTF-8";

/// The first line, counted from 1, with bytes that are not UTF-8, as from Windows-1252.
[[nodiscard]] std::optional<int> lineNotInUtf8(std::string_view text);

// These throw FileError, which says that the file must be UTF-8.

void refuseUtf16(std::string_view text, const std::filesystem::path& origin);
void requireUtf8(std::string_view text, const std::filesystem::path& origin);

} // namespace twinwake
