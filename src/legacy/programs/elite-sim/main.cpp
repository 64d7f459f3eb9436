#include "session.hpp"
#include "twinwake/legacy/legacy.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace twinwake;
    return cli::run(legacy::simEdition(), legacy::simConverters(), argc, argv, std::cin, std::cout,
                    std::cerr);
}
