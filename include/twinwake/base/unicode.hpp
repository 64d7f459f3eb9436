#pragma once

#include <string>
#include <string_view>

namespace twinwake {

inline constexpr char32_t unknownCharacter = U'\uFFFD';

/// Takes one character off UTF-8 text, which must not be empty. A byte that starts no character is
/// taken alone, and gives `unknownCharacter`.
[[nodiscard]] char32_t takeCharacter(std::string_view& text);

/// One line that cannot drive a terminal or reorder what follows it. Control codes and marks of
/// direction are spelt out as in JSON, and bytes that are not UTF-8 as `\xff`.
[[nodiscard]] std::string printable(std::string_view text);

} // namespace twinwake
