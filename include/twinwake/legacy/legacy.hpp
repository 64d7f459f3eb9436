#pragma once

#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/edition.hpp"

// All that release 0.1 stored, and the files of the games that it could read.

namespace twinwake::legacy {

/// For Twinwake, in which an old ship or laser is the nearest of ours.
[[nodiscard]] const storage::Converters& converters();

/// `elite-sim`: release 0.1's pack, defaults and words.
[[nodiscard]] storage::Edition simEdition();
/// For that edition, in which old ids stand and commanders are exported as they used to be.
[[nodiscard]] const storage::Converters& simConverters();

} // namespace twinwake::legacy
