#pragma once

#include "session.hpp"
#include "support/files.hpp"

#include <sstream>
#include <string>
#include <vector>

namespace twinwake::test {

struct SimResult {
    int status{};
    std::string out;
    std::string err;
};

/// Runs twinwake-sim in this process, with `data` as its data folder.
inline SimResult sim(const ScratchFolder& data, const std::vector<std::string>& arguments,
                     const std::string& input = {}) {
    const std::string folder = data.path().string();
    std::vector<const char*> argv{"twinwake-sim", "--data-dir", folder.c_str()};
    for (const std::string& argument : arguments)
        argv.push_back(argument.c_str());
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run({}, storage::noConverters(), static_cast<int>(argv.size()),
                                argv.data(), in, out, err);
    return {status, out.str(), err.str()};
}

inline SimResult sim(const std::vector<std::string>& arguments) {
    return sim(ScratchFolder{}, arguments);
}

} // namespace twinwake::test
