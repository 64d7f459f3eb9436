#pragma once

#include "twinwake/base/text.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace twinwake::model {

/// Every byte that is neither printable ASCII nor a line end becomes a space, which disposes of
/// tabs, byte-order marks and the non-breaking spaces of copies from web pages.
[[nodiscard]] std::string plainText(std::string_view text);

/// Splits at each separator that is outside double quotes and brackets, and trims the parts.
[[nodiscard]] std::vector<std::string_view> fieldsOf(std::string_view line, char separator = ',');

struct Statement {
    std::string_view keyword; ///< The first word.
    std::string_view rest;
};

[[nodiscard]] Statement statementOf(std::string_view line);

} // namespace twinwake::model
