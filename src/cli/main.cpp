#include "session.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return twinwake::cli::run({}, twinwake::storage::noConverters(), argc, argv, std::cin,
                              std::cout, std::cerr);
}
