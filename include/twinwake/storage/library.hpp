#pragma once

#include "twinwake/files/files.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/packs/catalogue.hpp"
#include "twinwake/storage/data_folder.hpp"
#include "twinwake/storage/edition.hpp"

namespace twinwake::storage {

class Converters;
enum class TextKind : std::uint8_t;
[[nodiscard]] const Converters& noConverters();

/// A file that is whole, but needs a pack or a row that is not to be had.
class MissingContent : public FileError {
public:
    using FileError::FileError;
};

/// All that one run of a program can read: its data folder, its packs and the formats it knows.
class Library {
public:
    /// `converters` must outlive it. `packFolders` are packs for this run only.
    explicit Library(DataFolder data, Edition edition = {},
                     const Converters& converters = noConverters(),
                     std::vector<std::filesystem::path> packFolders = {});

    [[nodiscard]] const DataFolder& data() const { return data_; }
    [[nodiscard]] const Edition& edition() const { return edition_; }
    [[nodiscard]] const Converters& converters() const { return *converters_; }
    [[nodiscard]] const packs::Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] packs::Catalogue& catalogue() { return catalogue_; }

    /// For a new game: the edition's packs and rule set, and the packs that are switched on.
    /// rules_file.hpp adds another rule set, and the player's changes to it.
    [[nodiscard]] game::Recipe recipe() const;

    /// The latest few are kept, so asking again is cheap. Any thread may ask. Throws as the
    /// catalogue does.
    [[nodiscard]] game::SharedContent content(const game::Recipe& recipe) const {
        return catalogue_.content(recipe);
    }
    /// For a recipe that `file` holds: throws MissingContent, which names the file and the cause.
    [[nodiscard]] game::SharedContent contentFor(const game::Recipe& recipe,
                                                 const std::filesystem::path& file) const;

    /// A file's text, in the current version of its kind. Throws FileError.
    [[nodiscard]] std::string currentText(TextKind kind, const std::filesystem::path& file,
                                          std::size_t limit) const;

    /// Looks at the packs on disk afresh. Games in play keep the content that they have.
    void reload() { catalogue_.reload(); }

private:
    DataFolder data_;
    Edition edition_;
    const Converters* converters_;
    packs::Catalogue catalogue_;
};

} // namespace twinwake::storage
