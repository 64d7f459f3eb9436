#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace twinwake {

using NameList = std::span<const std::string_view>;

/// The name that was most likely meant, if any is within a few slips of the fingers.
[[nodiscard]] std::optional<std::string_view> nearestName(std::string_view typed, NameList names);

/// `; did you mean "coble"?`, or nothing.
[[nodiscard]] std::string suggestion(std::string_view typed, NameList names);

/// "a, b, c", cut short if there are dozens.
[[nodiscard]] std::string someOf(NameList names);

/// `"cobel" is not one of coble, dory; did you mean "coble"?`
[[nodiscard]] std::string notOneOf(std::string_view typed, NameList names);

} // namespace twinwake
