#include "session.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return twinwake::cli::run(argc, argv, std::cin, std::cout, std::cerr);
}
