#pragma once

#include "twinwake/shell/command_line.hpp"

#include <iosfwd>

namespace twinwake::cli {

/// What a command reads from and writes to. Results go to `out`, messages and progress to `err`.
struct Session {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    const storage::DataFolder& data;
};

/// The whole of twinwake-sim. Gives the exit status.
[[nodiscard]] int run(int argc, const char* const* argv, std::istream& in, std::ostream& out,
                      std::ostream& err);

} // namespace twinwake::cli
