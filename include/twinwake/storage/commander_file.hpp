#pragma once

#include "twinwake/files/files.hpp"
#include "twinwake/game/commander.hpp"

#include <vector>

// Commanders as single files outside the saves folder: ours (.json), Elite: The New Kind's (.nkc),
// and the BBC Micro's (any other name).

namespace twinwake::storage {

struct CommanderFile {
    game::Commander commander;
    bool checksumOk = true; ///< The primary one, which decides whether the original loads it.
    std::string damage;     ///< Why it must not be played, if it can be read but not trusted.
};

/// For looking at a file, even one whose checksum is wrong. Throws FileError.
[[nodiscard]] CommanderFile inspectCommanderFile(const std::filesystem::path& file);

/// For playing: this refuses a wrong checksum too. Throws FileError.
[[nodiscard]] game::Commander readCommanderFile(const std::filesystem::path& file);

/// Gives a sentence for each thing that the format cannot hold. Throws FileError.
std::vector<std::string> writeCommanderFile(const std::filesystem::path& file,
                                            const game::Commander& commander);

/// What the original would call this commander: up to seven capitals and digits.
[[nodiscard]] std::string classicName(const game::Commander& commander);

} // namespace twinwake::storage
