#include "twinwake/programs/pilots.hpp"

namespace twinwake::programs {
namespace {

#ifdef _WIN32
constexpr bool backslashEscapes = false; // There it parts the folders of a path.
#else
constexpr bool backslashEscapes = true;
#endif

/// Whether a backslash that stands within `quote`, if any, takes the meaning from `next`.
bool escapes(char quote, char next) {
    if (!backslashEscapes || quote == '\'') return false;
    return quote == 0 || std::string_view{"\"\\$`"}.find(next) != std::string_view::npos;
}

} // namespace

std::string PilotChoice::name() const {
    return isProgram() ? "program" : std::string{nameOf(kind)};
}

PilotChoice pilotFrom(std::string_view typed) {
    if (lowerCase(typed).starts_with(programPrefix)) {
        typed.remove_prefix(programPrefix.size());
        if (wordsOf(typed).empty()) throw std::invalid_argument{"names no program"};
        return {.command = std::string{typed}};
    }
    if (const auto kind = named<flight::PilotKind>(typed)) return {*kind};
    throw std::invalid_argument{"is not one of " + choicesOf<flight::PilotKind>() +
                                " or exec:COMMAND"};
}

std::vector<std::string> wordsOf(std::string_view command) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char letter = command[at];
        const bool gap = quote == 0 && trimmed(command.substr(at, 1)).empty();
        if (!std::exchange(inWord, !gap) && !gap) words.emplace_back();
        if (gap) continue;
        if (letter == '\\' && at + 1 < command.size() && escapes(quote, command[at + 1]))
            words.back() += command[++at];
        else if (quote == 0 && (letter == '"' || letter == '\''))
            quote = letter;
        else if (quote != 0 && letter == quote)
            quote = 0;
        else
            words.back() += letter;
    }
    if (quote != 0) throw std::invalid_argument{"has a quote that is never closed"};
    return words;
}

} // namespace twinwake::programs
