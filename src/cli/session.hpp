#pragma once

#include "output/json.hpp"
#include "output/progress.hpp"
#include "twinwake/shell/command_line.hpp"

#include <iosfwd>

namespace twinwake::cli {

/// Whether messages go to a terminal, where progress is worth showing.
enum class Watched : bool { No, Yes };

/// What a command reads from and writes to.
class Session {
public:
    Session(const shell::CommandLine& line, std::istream& input, std::ostream& results,
            std::ostream& messages, Watched watched)
        : in{input}, out{results}, line_{line}, messages_{messages}, watched_{watched} {}

    [[nodiscard]] const storage::Edition& edition() const { return line_.edition(); }
    /// Only within `onRun`, since the flags decide what it holds.
    [[nodiscard]] const storage::Library& library() const { return line_.library(); }

    /// One result, at once and in one piece, so that an interruption leaves whole lines. Throws if
    /// nobody is reading any more.
    void print(const Json& result) const;
    /// One line for a person, with any control codes spelt out.
    void tell(std::string_view message) const;
    [[nodiscard]] Progress progressOf(std::size_t games) const {
        return {watched_ == Watched::Yes ? &messages_ : nullptr, games};
    }

    std::istream& in;
    std::ostream& out; ///< For tables.

private:
    const shell::CommandLine& line_;
    std::ostream& messages_;
    Watched watched_;
};

/// The whole of twinwake-sim. Gives the exit status.
[[nodiscard]] int run(const storage::Edition& edition, const storage::Converters& converters,
                      int argc, const char* const* argv, std::istream& in, std::ostream& out,
                      std::ostream& err, Watched watched = Watched::No);
/// The same, on the process's own streams.
[[nodiscard]] int run(const storage::Edition& edition, const storage::Converters& converters,
                      int argc, const char* const* argv);

} // namespace twinwake::cli
