#pragma once

#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/edition.hpp"

namespace twinwake::app {

/// The whole of a program with a window, from its arguments to its exit status.
[[nodiscard]] int run(const storage::Edition& edition, const storage::Converters& converters,
                      int argc, const char* const* argv);

} // namespace twinwake::app
