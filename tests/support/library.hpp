#pragma once

#include "support/files.hpp"
#include "twinwake/storage/library.hpp"

namespace twinwake::test {

/// A library whose data folder is its own, and starts empty.
struct Shelf {
    ScratchFolder folder;
    storage::Library library{{folder.path()}};

    /// Puts a pack in the data folder, in place of any with that id, and reloads.
    void install(const std::string& id, const std::string& toml) {
        folder.write("packs/" + id + "/pack.toml",
                     "version = 1\nid = \"" + id + "\"\ntitle = \"A pack\"\n" + toml);
        library.reload();
    }
    void uninstall(const std::string& id) {
        std::filesystem::remove_all(library.data().packs() / id);
        library.reload();
    }
    [[nodiscard]] game::SharedContent content() const { return library.content(library.recipe()); }
};

/// One with nothing of a player's in it, for tests that write nothing.
[[nodiscard]] inline const storage::Library& bareLibrary() {
    static const storage::Library library{{fixture("no such folder")}};
    return library;
}

} // namespace twinwake::test
