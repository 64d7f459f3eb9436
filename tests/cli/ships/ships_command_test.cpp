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
    CHECK(result.err.starts_with("dart: warning: 6 faces with no colour left grey\n"
                                 "dart: no ship has this name, so it is only in the gallery\n"
                                 "hoy: warning: scaled by "));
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

TEST_CASE("a ship that faces backwards is turned on import, or afterwards") {
    const ScratchFolder data;
    const std::string file = data.write("dart.obj", pyramidObj).string();
    const auto tipIsAhead = [&] {
        return readFile(data.path() / "ships/dart.obj", megabyte).find("v 0 0 96\n") !=
               std::string::npos;
    };
    CHECK(sim(data, {"ships", "import", file, "--nose", "-z"}).status == 0);
    CHECK_FALSE(tipIsAhead());
    CHECK(sim(data, {"ships", "turn", "dart"}).status == 0);
    CHECK(tipIsAhead());
    CHECK(sim(data, {"ships", "turn", "dart", "--nose", "+x", "--roof", "-x"})
              .err.ends_with("cannot have its nose along +x and its roof along -x\n"));
    CHECK(tipIsAhead());
}

TEST_CASE("a material file in another letter case is used, and named") {
    const ScratchFolder data;
    data.write("BOX.MTL", "newmtl a\nKd 1 0 0\n");
    const auto file = data.write("box.obj", "mtllib box.mtl\nusemtl a\n" + cubeObj);
    const SimResult result = sim(data, {"ships", "import", file.string()});
    CHECK(readFile(data.path() / "ships/box.mtl", kilobyte).starts_with("newmtl paint_ff0000"));
    if (!std::filesystem::exists(data.path() / "box.mtl"))
        CHECK(result.err.starts_with(
            R"(box: warning: the material file "box.mtl" is taken to be "BOX.MTL")"));
}

TEST_CASE("run --svg draws an import, as the window would, and reports the same") {
    const ScratchFolder data;
    const std::string scenario =
        data.write("s.toml", "[[ship]]\ntype = \"coble\"\nseat = 1\n"
                             "[[ship]]\ntype = \"cutter\"\nposition = [0, 0, 900]\n")
            .string();
    const auto svg = data.path() / "a.svg";
    const auto run = [&] {
        const std::string report = sim(data, {"run", scenario, "--svg", svg.string()}).out;
        return std::pair{report, readFile(svg, 16 * megabyte)};
    };
    const auto ours = run();
    CHECK(sim(data, {"ships", "import", data.write("cutter.obj", cubeObj).string()}).status == 0);
    CHECK(run().first == ours.first);
    CHECK(run().second != ours.second);
    CHECK(sim(data, {"ships", "off", "cutter"}).status == 0);
    CHECK(run() == ours);
}

TEST_CASE("content check shows what a mesh loses, and still passes") {
    const ScratchFolder data;
    data.write("mod/box.obj", "mtllib lost.mtl\n" + cubeObj);
    data.write("mod/pack.toml", "id = \"mod\"\n[hulls.box]\nlike = \"coble\"\n"
                                "shape = \"box.obj\"\nfacing = { nose = \"-Z\" }\n");
    const SimResult result = sim(data, {"content", "check", (data.path() / "mod").string()});
    CHECK(result.status == 0);
    CHECK(result.err.find("box.obj: line 1: warning: the material file \"lost.mtl\" is missing") !=
          std::string::npos);
}

} // namespace twinwake::test
