#include "session.hpp"
#include "twinwake/legacy/legacy.hpp"

int main(int argc, char** argv) {
    using namespace twinwake;
    return cli::run(legacy::simEdition(), legacy::simConverters(), argc, argv);
}
