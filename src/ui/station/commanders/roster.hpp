#pragma once

#include "frame/screen.hpp"
#include "twinwake/storage/saves.hpp"

namespace twinwake::ui {

/// Plays a save. If it is damaged, says why and offers the one before it.
void resume(Context& context, const storage::Save& save);

/// Every save, to load or to export.
enum class RosterPurpose : std::uint8_t { Load, Export };
void openRoster(Context& context, RosterPurpose purpose);

/// Asks for a file. One with a saved commander's name gets a number after it.
void openImport(Context& context);
/// Asks which kind of file, and writes it in the exports folder.
void openExport(Context& context, const game::Commander& commander);

} // namespace twinwake::ui
