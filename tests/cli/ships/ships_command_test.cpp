#include "model/shapes.hpp"
#include "sim.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {

TEST_CASE("ships import reports totals and rejected names") {
    const ScratchFolder data;
    const std::string text = pyramidText + ":\nWreck\n0\n";
    const SimResult result = sim(data, {"ships", "import", data.write("a.txt", text).string(),
                                        data.write("b.txt", pyramidText).string()});
    CHECK(result.status == 0);
    CHECK(replaced(result.out, " ", "") ==
          R"({"totals":{"ships":1,"vertices":8,"edges":11,"faces":6},"rejected":["wreck"],)"
          "\"imported\":[\"dart\"]}\n");
    CHECK(result.err.find("a.txt: line 29: the shape has no \"vertices\"") != std::string::npos);
}

TEST_CASE("imported ships are renamed, listed, switched and removed") {
    const ScratchFolder data;
    const auto rows = [&] {
        const std::string csv = sim(data, {"ships", "list", "--format", "csv"}).out;
        return csv.substr(csv.find('\n') + 1);
    };
    const std::string file = data.write("box.obj", cubeObj).string();
    CHECK(sim(data, {"ships", "import", file, "--as", "Worm"}).status == 0);
    CHECK(rows() == "worm,on,Worm,8,12,6\n");
    CHECK(sim(data, {"ships", "off", "--all"}).status == 0);
    CHECK(rows() == "worm,off,Worm,8,12,6\n");
    CHECK(sim(data, {"ships", "on", "WORM"}).status == 0);
    CHECK(rows() == "worm,on,Worm,8,12,6\n");
    CHECK(sim(data, {"ships", "remove"}).status == 2);
    CHECK(sim(data, {"ships", "remove", "worm"}).status == 0);
    CHECK(rows().empty());
}

TEST_CASE("ships import refuses a file with no ships, by name") {
    const ScratchFolder data;
    const SimResult result = sim(data, {"ships", "import", data.write("a.ssd", "").string()});
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    CHECK(result.err.ends_with("a.ssd: holds no ships\n"));
}

} // namespace twinwake::test
