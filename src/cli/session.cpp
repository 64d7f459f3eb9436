#include "session.hpp"

namespace elite::cli {

int run(int argc, const char* const* argv, std::istream& in, std::ostream& out, std::ostream& err) {
    shell::CommandLine line{"elite-sim", "Elite without a window: run, record and measure games."};
    [[maybe_unused]] const Session session{in, out, err, line.data()};

    return line.run(argc, argv, out, err);
}

} // namespace elite::cli
