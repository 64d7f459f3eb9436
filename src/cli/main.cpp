#include "session.hpp"
#include "twinwake/legacy/legacy.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return twinwake::cli::run({}, twinwake::legacy::converters(), argc, argv, std::cin, std::cout,
                              std::cerr);
}
