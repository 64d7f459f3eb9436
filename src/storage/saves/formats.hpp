#pragma once

#include "twinwake/storage/commander_file.hpp"

namespace twinwake::storage {

inline constexpr std::size_t commanderFileLimit = megabyte;

// `origin` is for messages. Everything here refuses by throwing FileError.

[[nodiscard]] game::Commander fromJson(std::string_view text, const std::filesystem::path& origin);
[[nodiscard]] std::string toJson(const game::Commander& commander,
                                 const std::filesystem::path& origin);

/// The two share a layout, but number the missions differently.
enum class Classic : std::uint8_t { Bbc, NewKind };

inline constexpr game::Credits mostClassicCash{0xFFFF'FFFF};
inline constexpr int mostClassicKills = 0xFFFF;

/// These files hold no name.
[[nodiscard]] CommanderFile fromClassic(std::string_view bytes, Classic kind,
                                        const std::filesystem::path& origin);
[[nodiscard]] std::string toClassic(const game::Commander& commander, Classic kind);

} // namespace twinwake::storage
