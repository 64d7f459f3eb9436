#pragma once

#include "twinwake/base/names.hpp"

namespace twinwake {

/// Only the letters and digits, in lower case: "E.C.M. System" gives "ecmsystem".
[[nodiscard]] inline std::string bareLetters(std::string_view text) {
    std::string bare;
    for (const char c : text) {
        if (c >= 'A' && c <= 'Z') bare += static_cast<char>(c - 'A' + 'a');
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) bare += c;
    }
    return bare;
}

/// A more forgiving `named`. Punctuation, spaces and a plural do not matter, and three letters or
/// more will do if only one name starts with them.
template <class Enum>
[[nodiscard]] std::optional<Enum> namedLoosely(std::string_view typed) {
    const std::string wanted = bareLetters(typed);
    std::optional<Enum> begun;
    int begunCount = 0;
    for (const Enum member : every<Enum>) {
        const std::string name = bareLetters(nameOf(member));
        if (wanted == name || wanted == name + 's') return member;
        if (!name.starts_with(wanted)) continue;
        begun = member;
        ++begunCount;
    }
    return begunCount == 1 && wanted.size() >= 3 ? begun : std::nullopt;
}

} // namespace twinwake
