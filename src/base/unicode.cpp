#include "twinwake/base/unicode.hpp"

#include <array>
#include <bit>

namespace twinwake {
namespace {

bool isControl(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    return within(0, 0x1F) || within(0x7F, 0x9F) || within(0x2028, 0x202E) ||
           within(0x2066, 0x2069);
}

std::string hexDigits(char32_t number, int count) {
    std::string digits;
    while (count-- > 0)
        digits += "0123456789abcdef"[number >> (4 * count) & 0xF];
    return digits;
}

} // namespace

char32_t takeCharacter(std::string_view& text) {
    constexpr std::array<char32_t, 3> leastOfLength{0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const auto more = static_cast<std::size_t>(std::countl_one(lead) - 1);
    if (more == 0 || more > leastOfLength.size() || more > text.size()) return unknownCharacter;
    char32_t character = lead & (0x3FU >> more);
    for (const char byte : text.substr(0, more)) {
        if ((byte & 0xC0) != 0x80) return unknownCharacter;
        character = character << 6 | (byte & 0x3F);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < leastOfLength[more - 1] || character > 0x10FFFF || surrogate)
        return unknownCharacter;
    text.remove_prefix(more);
    return character;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        std::string_view bytes = text;
        const char32_t character = takeCharacter(text);
        bytes.remove_suffix(text.size());
        if (character == '\n')
            shown += "\\n";
        else if (isControl(character))
            shown.append("\\u").append(hexDigits(character, 4));
        else if (character == unknownCharacter && bytes.size() == 1)
            shown.append("\\x").append(hexDigits(static_cast<unsigned char>(bytes[0]), 2));
        else
            shown += bytes;
    }
    return shown;
}

} // namespace twinwake
