#pragma once

#include <span>
#include <string_view>

namespace twinwake::assets {

/// A file from assets/, compiled into the program.
struct Asset {
    std::string_view name; ///< Its path below assets/, such as "rules/modern.toml".
    std::string_view text;
};

[[nodiscard]] std::span<const Asset> all();

/// Throws std::out_of_range for a name that is not built in.
[[nodiscard]] std::string_view text(std::string_view name);

} // namespace twinwake::assets
