#pragma once

#include "twinwake/storage/library.hpp"
#include "twinwake/storage/replay_file.hpp"

// Version 1 replays: the eight bytes ELITERPL, the number 1, then five sections. These throw
// FileError.

namespace twinwake::legacy {

[[nodiscard]] bool isOldReplay(std::string_view bytes);

[[nodiscard]] storage::ReplaySummary oldReplaySummary(std::string_view bytes,
                                                      const std::filesystem::path& origin);

/// With its track made over into today's, from which alone it can be played.
[[nodiscard]] storage::Replay oldReplay(std::string_view bytes, const std::filesystem::path& origin,
                                        const storage::Library& library);

} // namespace twinwake::legacy
