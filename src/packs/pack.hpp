#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/base/rows.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/packs/fault.hpp"

#include <map>

namespace twinwake::packs {

inline constexpr std::string_view ownPack = "twinwake";
inline constexpr int packVersion = 1;
/// What pack.toml says of the pack itself.
inline constexpr auto headingKeys =
    names("version", "id", "title", "description", "author", "needs");

struct StoredFile {
    std::string path; ///< From the pack's folder, with slashes.
    std::string bytes;
};

struct PackDocument {
    std::string path;
    TomlValue root;
};

struct Need {
    std::string id;
    TomlValue place;
};

/// A pack's files, held in memory so that nothing later needs the disk, and its TOML parsed.
struct Pack {
    std::string id;
    std::string title;
    std::string description;
    std::vector<Need> needs;

    std::filesystem::path folder; ///< For messages.
    bool builtIn{};
    std::map<std::string, StoredFile> meshes; ///< By path, in lower case.
    std::vector<PackDocument> documents;      ///< pack.toml, and then by path.
    Faults faults;                            ///< Those that need no other pack to be seen.

    /// In any letter case. Null for a path that is not there, or that leads out of the pack.
    [[nodiscard]] const StoredFile* mesh(std::string_view path) const;
    /// The mesh that a value in one of its documents names. Throws FileError.
    [[nodiscard]] PackFile meshNamed(const TomlValue& value, std::string_view document) const;
};

// These keep what goes wrong in the pack's `faults`.
[[nodiscard]] Pack packOf(std::vector<StoredFile> files, const std::filesystem::path& folder,
                          const Faults& soFar = {});
[[nodiscard]] Pack packIn(const std::filesystem::path& folder);

/// Null if no embedded pack has that id.
[[nodiscard]] const Pack* builtInPack(std::string_view id);

} // namespace twinwake::packs
