#pragma once

#include <filesystem>

namespace twinwake::legacy {

/// If there is no `folder`, and release 0.1's lies beside it, makes it a copy of that. Whatever
/// goes wrong, even a kill, there is then the whole copy or none, and the old folder is only read.
/// Throws FileError.
void carryOverTo(const std::filesystem::path& folder);

} // namespace twinwake::legacy
