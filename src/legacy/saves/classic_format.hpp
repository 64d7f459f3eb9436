#pragma once

#include "saves/old_commander.hpp"
#include "twinwake/game/content.hpp"

#include <filesystem>

// The commander files of Elite for the BBC Micro, and of Elite: The New Kind.

namespace twinwake::legacy {

/// The two share a layout, but number the missions differently.
enum class Classic : std::uint8_t { Bbc, NewKind };

inline constexpr std::int64_t mostClassicCash = 0xFFFF'FFFF;
inline constexpr int mostClassicKills = 0xFFFF;

struct ClassicFile {
    OldCommander commander; ///< These files hold no name.
    bool checksumOk{};      ///< The primary one, which decides whether the original loads it.
    std::string damage;
};

/// `content` is on release 0.1's chart. Throws FileError.
[[nodiscard]] ClassicFile fromClassic(std::string_view bytes, Classic kind,
                                      const game::Content& content,
                                      const std::filesystem::path& origin);
[[nodiscard]] std::string toClassic(const OldCommander& commander, Classic kind,
                                    const galaxy::Chart& chart);

} // namespace twinwake::legacy
