#pragma once

#include "twinwake/game/content.hpp"
#include "twinwake/packs/fault.hpp"

#include <functional>
#include <memory>

namespace twinwake::music {
struct Book;
}

namespace twinwake::packs {

/// Gives the bytes of a file within a pack, or throws FileError.
using FileReader = std::function<std::string(const PackFile&)>;

/// What is wrong with a file that a row names.
struct FileFault {
    PackFile file;
    int line{}; ///< 0 for the file as a whole.
    std::string cause;
    bool onlyWarns{}; ///< The file can be used all the same.
};

/// Meshes are understood only by a later layer, which judges them through this.
using FileCheck = std::function<std::vector<FileFault>(const game::Content&, const FileReader&)>;

/// Where packs come from, beside the game's own.
struct Sources {
    std::vector<std::string> builtIn;         ///< Ids of embedded packs that are always in use.
    std::filesystem::path installed;          ///< The folder that holds the player's packs, if any.
    std::vector<std::filesystem::path> added; ///< Packs for this run alone.
    FileCheck checkFiles;
};

/// A pack that was found on disk.
struct Entry {
    std::string id; ///< Its folder's name, if it has none that can be read.
    std::string title;
    std::string description;
    std::filesystem::path folder;
    bool added{}; ///< For this run alone, so it has no switch.
    bool switchedOn = true;
    Faults faults;

    [[nodiscard]] bool inUse() const { return switchedOn && faults.empty(); }
};

struct RuleSetName {
    std::string id;
    std::string title;
};

/// Every pack within reach, and the content that can be made from them. Packs are read whole when
/// they are found, so an edit changes nothing until `reload`. Threads may share a const one.
class Catalogue {
public:
    /// A faulty installed pack is left out. A faulty added one throws FaultyContent.
    explicit Catalogue(Sources sources = {});
    Catalogue(Catalogue&& other) noexcept;
    Catalogue& operator=(Catalogue&& other) noexcept;
    ~Catalogue();

    /// In order of loading.
    [[nodiscard]] const std::vector<Entry>& entries() const;
    /// A line for each pack that is switched on and yet left out.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// For a new game: the packs in use, under the standard rule set. One that holds only music
    /// is left out, so that no save or replay comes to need it.
    [[nodiscard]] game::Recipe recipe() const;
    /// A recipe may name any sound pack, even one that is switched off. The result never changes,
    /// and outlives a reload. Throws MissingContent or FaultyContent.
    [[nodiscard]] game::SharedContent content(const game::Recipe& recipe) const;
    [[nodiscard]] std::vector<RuleSetName> ruleSets(const game::Recipe& recipe) const;
    /// Of all the packs in use. It is the same value until a reload.
    [[nodiscard]] std::shared_ptr<const music::Book> music() const;

    /// `recipe`, changed by a rules file of the current version. Its `base`, if it has one,
    /// replaces the rule set. Throws FaultyContent, with `origin` as the name of the file.
    [[nodiscard]] game::Recipe withRules(game::Recipe recipe, std::string text,
                                         const std::filesystem::path& origin) const;

    /// Throws FileError for anything that is not a file of that pack.
    [[nodiscard]] std::string read(const PackFile& file) const;
    /// As `read`, for as long as the catalogue lasts.
    [[nodiscard]] FileReader reader() const;

    /// Every fault of the pack in a folder, under every rule set. It is loaded after the built-in
    /// packs, the added ones and those that it needs.
    [[nodiscard]] Faults check(const std::filesystem::path& folder) const;
    /// The same, and adds to `cautions` what is dropped or guessed in reading its meshes.
    [[nodiscard]] Faults check(const std::filesystem::path& folder, Faults& cautions) const;

    /// Switches an installed pack, and stores the choice. Throws FileError if that fails.
    void switchPack(std::string_view id, bool on);
    /// Finds and reads every pack afresh. An added pack that has become faulty is left out.
    void reload();

private:
    struct State;
    std::unique_ptr<State> state_;
};

inline constexpr int rulesFileVersion = 2;

} // namespace twinwake::packs
