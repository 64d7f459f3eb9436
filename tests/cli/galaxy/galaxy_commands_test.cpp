#include "../sim.hpp"
#include "twinwake/storage/commander_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {

TEST_CASE("near and route list jumps in tenths") {
    CHECK(sim({"near", "LAVE", "--format", "csv"})
              .out.starts_with("index,name,distance\n147,Diso,36\n55,Leesti,38\n"));
    CHECK(sim({"route", "7", "isinor", "--format", "csv"}).out ==
          "index,name,distance\n129,Zaonce,57\n154,Isinor,57\n");
}

TEST_CASE("galaxy lists all eight unless told which") {
    CHECK(std::ranges::count(sim({"galaxy", "--format", "csv"}).out, '\n') == 2049);
    CHECK(std::ranges::count(sim({"galaxy", "--galaxy", "8"}).out, '\n') == 257);
}

TEST_CASE("market takes a system or an economy, and trade puts the best deal first") {
    CHECK(sim({"market", "lave"}).out == sim({"market", "--economy", "5"}).out);
    CHECK(sim({"market"}).status == 2);
    CHECK(sim({"market", "lave", "--economy", "5"}).status == 2);
    CHECK(sim({"trade", "lave", "--format", "json"})
              .out.starts_with("[\n{\"goods\": \"Furs\", \"index\": 129"));
}

TEST_CASE("a system in another galaxy is pointed to") {
    const SimResult result = sim({"near", "Birera"});
    CHECK(result.status == 1);
    CHECK(result.err == "twinwake-sim: galaxy 1 has no system \"Birera\": try --galaxy 3\n");
}

TEST_CASE("an import never silently replaces another commander") {
    const ScratchFolder data;
    const std::string file = (data.path() / "E.MAX").string();
    const std::string copy = (data.path() / "copy.nkc").string();
    const auto savedKills = [&](const std::string& name) {
        REQUIRE(sim(data, {"commander", "export", name, copy}).status == 0);
        return storage::readCommanderFile(copy).kills;
    };
    storage::writeCommanderFile(file, {.kills = 1});
    CHECK(sim(data, {"commander", "import", file}).status == 0);
    CHECK(sim(data, {"commander", "import", file}).status == 0);

    storage::writeCommanderFile(file, {.kills = 2});
    CHECK(sim(data, {"commander", "import", file}).err.find("--replace") != std::string::npos);
    CHECK(savedKills("max") == 1);
    CHECK(sim(data, {"commander", "import", file, "--as", "Min"}).status == 0);
    CHECK(savedKills("Min") == 2);
    CHECK(sim(data, {"commander", "import", file, "--replace"}).status == 0);
    CHECK(savedKills("MAX") == 2);
    CHECK(sim(data, {"commander", "restore", "MAX"}).status == 0);
    CHECK(savedKills("MAX") == 1);
    CHECK(std::ranges::count(sim(data, {"commander", "list"}).out, '\n') == 3);
}

} // namespace twinwake::test
