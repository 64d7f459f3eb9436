#pragma once

#include "twinwake/shell/command_line.hpp"

#include <iosfwd>

namespace twinwake::cli {

/// What a command reads from and writes to. Results go to `out`, messages and progress to `err`.
struct Session {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    const shell::CommandLine& line;

    [[nodiscard]] const storage::Edition& edition() const { return line.edition(); }
    /// Only within `onRun`, since the flags decide what it holds.
    [[nodiscard]] const storage::Library& library() const { return line.library(); }
};

/// The whole of twinwake-sim. Gives the exit status.
[[nodiscard]] int run(const storage::Edition& edition, const storage::Converters& converters,
                      int argc, const char* const* argv, std::istream& in, std::ostream& out,
                      std::ostream& err);

} // namespace twinwake::cli
