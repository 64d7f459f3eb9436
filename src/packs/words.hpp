#pragma once

#include "twinwake/base/fields.hpp"
#include "twinwake/files/toml.hpp"

namespace twinwake::packs {

inline constexpr std::size_t longestId = 40;

/// One spelling for all the names that `sameName` takes for the same.
[[nodiscard]] std::string plainName(std::string_view name);

/// `written` as an id, in lower case. Only a pack's may have dots. Throws FileError at `place`.
[[nodiscard]] std::string checkedId(std::string_view written, const TomlValue& place,
                                    bool ofPack = false);

/// The bytes that a text field takes.
[[nodiscard]] Limits textLimits(Limits limits);

/// Text of the right length, without control codes. Throws FileError.
[[nodiscard]] std::string checkedText(const TomlValue& value, Limits limits);

} // namespace twinwake::packs
