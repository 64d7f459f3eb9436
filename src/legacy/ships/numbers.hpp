#pragma once

#include "rings.hpp"

#include <string_view>

namespace twinwake::legacy {

/// A number as BBC BASIC and its assemblers write them: decimal or `&` hex terms joined by `+` or
/// `-`, such as "&1D-14". A formula in double quotes counts as 0.
[[nodiscard]] std::optional<int> numberIn(std::string_view field);

/// The numbers in exactly `count` fields. Throws ShapeError.
[[nodiscard]] std::vector<int> numbersIn(std::span<const std::string_view> fields,
                                         std::size_t count);

/// The first three numbers as a point or normal. Throws ShapeError if one is out of range.
[[nodiscard]] Whole wholeFrom(std::span<const int> numbers);

} // namespace twinwake::legacy
