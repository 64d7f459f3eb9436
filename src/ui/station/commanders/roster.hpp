#pragma once

#include "common/services.hpp"
#include "twinwake/storage/saves.hpp"

namespace twinwake::ui {

/// Plays a save. If it is damaged, says why and offers the one before it.
void resume(Frame& frame, Services& services, const storage::Save& save);

/// Every save, to load or to export.
enum class RosterPurpose : std::uint8_t { Load, Export };
void openRoster(Frame& frame, Services& services, RosterPurpose purpose);

/// Asks for a file. One with a saved commander's name gets a number after it.
void openImport(Frame& frame, Services& services);
/// For a save that loads. Asks which kind of file, and writes it in the exports folder.
void openExport(Frame& frame, Services& services, const storage::Save& save);

} // namespace twinwake::ui
