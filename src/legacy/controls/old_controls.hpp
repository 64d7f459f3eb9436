#pragma once

#include "twinwake/input/bindings.hpp"
#include "twinwake/input/pad_layout.hpp"
#include "twinwake/storage/data_folder.hpp"

// What can be carried over only once the devices are known.

namespace twinwake::legacy {

/// Release 0.1 named keys by label. Someone who rebound any keeps the very keys that they used.
/// Nothing for newer settings, or for the old defaults, which were always meant as places.
[[nodiscard]] std::optional<input::Bindings> oldKeysByPlace(const storage::DataFolder& data,
                                                            input::Bindings bindings,
                                                            const input::Keycaps& keycaps);

/// The layout that the old settings chose for other makes of pad, with the changes in `pads.toml`.
/// Nothing if the player did neither. Throws FileError.
[[nodiscard]] std::optional<input::PadLayout> oldPadLayout(const storage::DataFolder& data,
                                                           const input::RawPad& pad);

} // namespace twinwake::legacy
