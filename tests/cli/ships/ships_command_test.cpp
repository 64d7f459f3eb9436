#include "model/shapes.hpp"
#include "sim.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {

TEST_CASE("ships import reports totals, and says what it resized or has no use for") {
    const ScratchFolder data;
    const SimResult result =
        sim(data, {"ships", "import", data.write("dart.obj", pyramidObj).string(),
                   data.write("hoy.obj", cubeObj).string()});
    CHECK(result.status == 0);
    CHECK(replaced(result.out, " ", "") ==
          R"({"totals":{"ships":2,"vertices":16,"edges":23,"faces":12},"rejected":[],)"
          "\"imported\":[\"dart\",\"hoy\"]}\n");
    CHECK(result.err == "dart: no ship has this name, so it is only in the gallery\n"
                        "hoy: scaled to the size of that ship\n");
}

TEST_CASE("imported ships are renamed, listed, switched and removed") {
    const ScratchFolder data;
    const auto rows = [&] {
        const std::string csv = sim(data, {"ships", "list", "--format", "csv"}).out;
        return csv.substr(csv.find('\n') + 1);
    };
    const std::string file = data.write("box.obj", cubeObj).string();
    CHECK(sim(data, {"ships", "import", file, "--as", "Dory"}).status == 0);
    CHECK(rows() == "dory,on,Dory,8,12,6\n");
    CHECK(sim(data, {"ships", "off", "--all"}).status == 0);
    CHECK(rows() == "dory,off,Dory,8,12,6\n");
    CHECK(sim(data, {"ships", "on", "DORY"}).status == 0);
    CHECK(rows() == "dory,on,Dory,8,12,6\n");
    CHECK(sim(data, {"ships", "remove"}).status == 2);
    CHECK(sim(data, {"ships", "remove", "dory"}).status == 0);
    CHECK(rows().empty());
}

TEST_CASE("ships import refuses a file with no ships, by name") {
    const ScratchFolder data;
    const SimResult result = sim(data, {"ships", "import", data.write("a.obj", "").string()});
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    CHECK(result.err.ends_with("a.obj: has no faces or lines\n"));
}

} // namespace twinwake::test
