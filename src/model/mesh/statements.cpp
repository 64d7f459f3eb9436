#include "statements.hpp"

#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace twinwake::model {

Statements::Statements(std::string_view text) : unread_{text} {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        (text.size() > 3 && (text[0] == '\0') != (text[1] == '\0')))
        throw ShapeError{"is UTF-16: save it as UTF-8"};
    scanner_.imbue(std::locale::classic());
}

std::string_view Statements::takeLine() {
    const auto end = std::ranges::find_if(unread_, [](char c) { return c == '\r' || c == '\n'; });
    const std::string_view taken{unread_.begin(), end};
    unread_.remove_prefix(taken.size());
    unread_.remove_prefix(unread_.starts_with("\r\n") ? 2 : unread_.empty() ? 0 : 1);
    ++linesTaken_;
    return taken;
}

bool Statements::next() {
    const auto isPrinting = [](char c) { return c >= '!' && c <= '~'; };
    while (!unread_.empty()) {
        const std::string_view whole = takeLine();
        const auto start = std::ranges::find_if(whole, isPrinting);
        if (start == whole.end() || *start == '#') continue;
        const auto end = std::find_if_not(start, whole.end(), isPrinting);
        line_ = linesTaken_;
        keyword_ = lowerCase({start, end});
        rest_ = trimmed({end, whole.end()});
        return true;
    }
    return false;
}

std::string Statements::fields() {
    const auto bare = [](std::string_view part) {
        return plainText(part.substr(0, part.find('#')));
    };
    std::string words{trimmed(bare(rest_))};
    while (words.ends_with('\\')) {
        words.back() = ' ';
        words += trimmed(bare(takeLine()));
    }
    return words;
}

std::vector<float> Statements::numbersIn(const std::string& words) {
    constexpr std::size_t most = 6;
    scanner_.clear();
    scanner_.str(words);
    std::vector<float> numbers;
    numbers.reserve(most);
    float number{};
    while (numbers.size() < most && scanner_ >> number &&
           (scanner_.eof() || scanner_.peek() == ' '))
        numbers.push_back(number);
    return numbers;
}

std::string quotedName(std::string_view name) {
    return fmt::format("\"{:.80}\"", name);
}

} // namespace twinwake::model
