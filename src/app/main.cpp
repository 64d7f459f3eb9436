#include "twinwake/app/run.hpp"
#include "twinwake/legacy/legacy.hpp"

int main(int argc, char** argv) {
    return twinwake::app::run({}, twinwake::legacy::converters(), argc, argv);
}
