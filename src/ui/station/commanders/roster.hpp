#pragma once

#include "common/services.hpp"
#include "twinwake/storage/saves.hpp"

namespace twinwake::ui {

/// Plays a save. If it is damaged, says why and offers the one before it.
void resume(Frame& frame, Services& services, const storage::Save& listed);

/// Says that `ours` has a new name because another program has saved as `formerName`, and offers
/// to play either.
void tellOfOtherSave(Frame& frame, Services& services, const std::string& formerName,
                     const storage::SavedCareer& ours);

/// Newest first. If the folder cannot be read there are none, and the player is told.
[[nodiscard]] std::vector<storage::Save> savesToShow(Frame& frame, const Services& services);

/// Every save, to load or to export.
enum class RosterPurpose : std::uint8_t { Load, Export };
void openRoster(Frame& frame, Services& services, RosterPurpose purpose);

/// Asks for a file. One with a saved commander's name gets a number after it.
void openImport(Frame& frame, Services& services);
/// For a save that loads. Asks which kind of file, and writes it in the exports folder.
void openExport(Frame& frame, Services& services, const storage::Save& save);

} // namespace twinwake::ui
