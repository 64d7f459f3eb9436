#include "words.hpp"

#include "twinwake/base/text.hpp"

#include <fmt/format.h>

namespace twinwake::packs {

std::string plainName(std::string_view name) {
    std::string plain = lowerCase(name);
    std::ranges::replace_if(
        plain, [](char c) { return c == ' ' || c == '-'; }, '_');
    return plain;
}

std::string checkedId(std::string_view written, const TomlValue& place, bool ofPack) {
    std::string id = lowerCase(written);
    const auto fits = [ofPack](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-' ||
               (ofPack && c == '.');
    };
    if (!id.empty() && id.size() <= longestId && std::ranges::all_of(id, fits)) return id;
    throw place.error(
        fmt::format("an id must be 1 to {} letters, digits, hyphens or underscores", longestId));
}

Limits textLimits(Limits limits) {
    constexpr std::int64_t longestText = 10'000;
    return {std::max<std::int64_t>(limits.least, 0), std::min(limits.most, longestText)};
}

std::string checkedText(const TomlValue& value, Limits limits) {
    limits = textLimits(limits);
    std::string text = value.text();
    if (std::ssize(text) < limits.least || std::ssize(text) > limits.most)
        throw value.error(fmt::format("must be text of {} to {} bytes, and has {}", limits.least,
                                      limits.most, text.size()));
    constexpr std::int64_t longestLine = 200; // What may be longer is prose, and may have breaks.
    std::string oneLine = text;
    if (limits.most > longestLine) std::ranges::replace(oneLine, '\n', ' ');
    if (printable(oneLine) != oneLine)
        throw value.error("must not hold a tab, a line break or any other control code");
    return text;
}

} // namespace twinwake::packs
