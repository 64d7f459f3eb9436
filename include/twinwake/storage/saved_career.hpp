#pragma once

#include "twinwake/game/commander.hpp"
#include "twinwake/game/content.hpp"

namespace twinwake::storage {

/// A commander, and the content that their rows and places belong to. A file holds its recipe.
struct SavedCareer {
    game::SharedContent content;
    game::Commander commander;
};

/// A commander's file as it was found.
struct CommanderFile {
    SavedCareer career;
    bool checksumOk = true; ///< For a format that has one.
    std::string damage;     ///< Why it must not be played, if it can be read but not trusted.
};

/// Another game's format, in which a commander can be written.
struct CommanderFormat {
    std::string title;    ///< For menus.
    std::string fileName; ///< What a file of it for this commander would be called.
};

} // namespace twinwake::storage
