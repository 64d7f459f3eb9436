#include "session.hpp"
#include "twinwake/legacy/legacy.hpp"

int main(int argc, char** argv) {
    return twinwake::cli::run({}, twinwake::legacy::converters(), argc, argv);
}
