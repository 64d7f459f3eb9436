#pragma once

#include "session.hpp"
#include "support/files.hpp"
#include "twinwake/legacy/legacy.hpp"
#include "twinwake/storage/library.hpp"

#include <sstream>

namespace twinwake::test {

/// A file that release 0.1 wrote or read.
[[nodiscard]] inline std::filesystem::path released(std::string_view name) {
    return fixture("release-0.1") / name;
}

/// Twinwake, with a data folder of its own.
struct Today {
    ScratchFolder folder;
    storage::Library library{{folder.path()}, {}, legacy::converters()};
    game::SharedContent content = library.content(library.recipe());
};

struct Printed {
    int status{};
    std::string out;
    std::string err;
};

enum class Program : std::uint8_t { TwinwakeSim, EliteSim };

inline Printed runProgram(Program program, const std::filesystem::path& data,
                          const std::vector<std::string>& arguments,
                          const std::string& input = {}) {
    const std::string folder = data.string();
    std::vector<const char*> argv{"sim", "--data-dir", folder.c_str()};
    for (const std::string& argument : arguments)
        argv.push_back(argument.c_str());
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const bool old = program == Program::EliteSim;
    const int status = cli::run(old ? legacy::simEdition() : storage::Edition{},
                                old ? legacy::simConverters() : legacy::converters(),
                                static_cast<int>(argv.size()), argv.data(), in, out, err);
    return {status, out.str(), err.str()};
}

} // namespace twinwake::test
