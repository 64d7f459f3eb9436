#include "twinwake/storage/commander_file.hpp"

#include "saves/save_format.hpp"
#include "twinwake/storage/converters.hpp"

namespace twinwake::storage {

CommanderFile inspectCommanderFile(const Library& library, const std::filesystem::path& file) {
    return parseCommander(library, readFile(file, largestCommanderFile), file);
}

SavedCareer readCommanderFile(const Library& library, const std::filesystem::path& file) {
    const CommanderFile read = inspectCommanderFile(library, file);
    if (!read.damage.empty()) throw FileError{file, read.damage};
    return read.career;
}

std::vector<std::string> writeCommanderFile(const Library& library,
                                            const std::filesystem::path& file,
                                            const SavedCareer& career) {
    std::vector<std::string> losses;
    const std::optional<std::string> foreign = library.converters().exported(career, file, losses);
    writeFile(file, foreign ? *foreign : formatCommander(career, file));
    return losses;
}

} // namespace twinwake::storage
