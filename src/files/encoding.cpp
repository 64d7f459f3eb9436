#include "twinwake/files/encoding.hpp"

#include "twinwake/base/unicode.hpp"
#include "twinwake/files/files.hpp"

#include <algorithm>

namespace twinwake {

std::optional<int> lineNotInUtf8(std::string_view text) {
    for (int line = 1; !text.empty();) {
        const std::size_t before = text.size();
        const char32_t character = takeCharacter(text);
        if (character == unknownCharacter && before - text.size() == 1) return line;
        if (character == '\n') ++line;
    }
    return std::nullopt;
}

void refuseUtf16(std::string_view text, const std::filesystem::path& origin) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        std::ranges::count(text.substr(0, 2), '\0') == 1)
        throw FileError{origin, 1, "looks like UTF-16 text, and must be saved as UTF-8"};
}

void requireUtf8(std::string_view text, const std::filesystem::path& origin) {
    refuseUtf16(text, origin);
    if (const auto line = lineNotInUtf8(text)) throw FileError{origin, *line, notUtf8};
}

} // namespace twinwake
