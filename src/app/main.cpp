#include "arguments.hpp"
#include "window_loop.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace twinwake;
    const shell::CommandLine line{
        "twinwake",
        "Dogfights and trade in split screen. With no arguments, it opens on the title."};
    app::Arguments arguments;
    app::describe(line.root(), arguments);
    line.root().onRun([&] { app::play(line.data(), arguments); });
    return line.run(argc, argv, std::cout, std::cerr);
}
