#include "twinwake/base/nearest_name.hpp"

#include "twinwake/base/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace twinwake {
namespace {

constexpr std::size_t longestName = 64;

/// Letters added, dropped, changed, or exchanged with a neighbour.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    using Line = std::array<std::size_t, longestName + 1>;
    std::array<Line, 3> lines{};
    std::iota(lines[0].begin(), lines[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        Line& line = lines[i % 3];
        const Line& above = lines[(i + 2) % 3];
        const Line& twoAbove = lines[(i + 1) % 3];
        line[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            line[j] = std::min({above[j] + 1, line[j - 1] + 1, changed});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                line[j] = std::min(line[j], twoAbove[j - 2] + 1);
        }
    }
    return lines[a.size() % 3][b.size()];
}

} // namespace

std::optional<std::string_view> nearestName(std::string_view typed, NameList names) {
    if (typed.size() > longestName) return std::nullopt;
    const std::string wanted = lowerCase(typed);
    std::optional<std::string_view> nearest;
    const std::size_t mostSlips = 1 + wanted.size() / 4;
    std::size_t tooMany = mostSlips + 1;
    for (const std::string_view name : names) {
        if (name.size() > longestName) continue;
        // A part of a name, such as "speed" for "top_speed", does if nothing is closer.
        const bool isPart = wanted.size() >= 4 && name.find(wanted) != std::string_view::npos;
        if (isPart && !nearest) nearest = name;
        if (name.size() >= wanted.size() + tooMany || wanted.size() >= name.size() + tooMany)
            continue;
        if (const std::size_t slips = slipsBetween(wanted, name); slips < tooMany) {
            nearest = name;
            tooMany = slips;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view typed, NameList names) {
    const auto nearest = nearestName(typed, names);
    return nearest ? "; did you mean \"" + std::string{*nearest} + "\"?" : "";
}

std::string someOf(NameList names) {
    constexpr std::size_t mostListed = 64;
    const NameList listed = names.first(std::min(names.size(), mostListed));
    std::string list = commaList(listed, std::identity{});
    if (listed.size() == names.size()) return list;
    return list + " and " + std::to_string(names.size() - listed.size()) + " more";
}

std::string notOneOf(std::string_view typed, NameList names) {
    return "\"" + std::string{typed} + "\" is not one of " + someOf(names) +
           suggestion(typed, names);
}

} // namespace twinwake
