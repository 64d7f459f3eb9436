#include "twinwake/app/run.hpp"

#include "arguments.hpp"
#include "window_loop.hpp"

#include <iostream>

namespace twinwake::app {

int run(const storage::Edition& edition, const storage::Converters& converters, int argc,
        const char* const* argv) {
    shell::CommandLine line{
        edition.program,
        "Dogfights and trade in split screen. With no arguments, it opens on the title.", edition,
        converters};
    Arguments arguments;
    describe(line.root(), arguments);
    line.root().onRun([&] { play(line.library(), arguments); });
    return line.run(argc, argv, std::cout, std::cerr);
}

} // namespace twinwake::app
