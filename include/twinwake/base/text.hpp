#pragma once

#include <charconv>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twinwake {

// Only ASCII letters change case, so no result depends on the locale and UTF-8 passes through.

[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string upperCase(std::string_view text);
/// "open_space" becomes "Open space".
[[nodiscard]] std::string capitalised(std::string_view name);

/// Without the spaces, tabs and line ends at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// A line may end in LF, CR LF or CR.
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text);

/// "1 jump", "3 jumps".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// "a, b, c": the words for each item.
template <class Items, class Words>
[[nodiscard]] std::string commaList(const Items& items, Words wordsFor) {
    std::string list;
    for (const auto& item : items)
        list.append(list.empty() ? "" : ", ").append(std::invoke(wordsFor, item));
    return list;
}

/// None unless all of the text is one number, and that fits.
template <class Integer = int>
[[nodiscard]] std::optional<Integer> wholeNumber(std::string_view text, int base = 10) {
    Integer number{};
    const auto [stop, error] =
        std::from_chars(text.data(), text.data() + text.size(), number, base);
    if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
    return number;
}

} // namespace twinwake
