#include "sim.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {

TEST_CASE("help and version go to standard output") {
    CHECK(sim({"--help"}).out.find("--data-dir") != std::string::npos);
    CHECK(sim({"--version"}).out.starts_with("twinwake-sim "));
    CHECK(sim({"--version"}).status == 0);
}

TEST_CASE("an unknown argument is named") {
    const SimResult result = sim({"dance"});
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK(result.err.find("dance") != std::string::npos);
}

} // namespace twinwake::test
