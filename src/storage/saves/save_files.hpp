#pragma once

#include "twinwake/storage/saves.hpp"

// Where saves lie in their folder.

namespace twinwake::storage {

/// Where a commander of that name is first saved.
[[nodiscard]] std::filesystem::path fileFor(const DataFolder& data, std::string_view name);
[[nodiscard]] std::filesystem::path previousOf(std::filesystem::path file);

/// Whether the file or its previous one exists. Throws FileError if there is no telling.
[[nodiscard]] bool isOccupied(const std::filesystem::path& file);
[[nodiscard]] Save saveAt(const Library& library, const std::filesystem::path& file);

/// Keeps a file that will not load, which may be from a newer game or one slip away from whole.
void setAside(const std::filesystem::path& file);

} // namespace twinwake::storage
