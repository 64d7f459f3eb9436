#include "outline.hpp"
#include "shapes.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/model/library.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

namespace twinwake::model {
namespace {

/// A pack in memory, which notes each path that it is asked for.
struct MemoryPack {
    std::map<std::string, std::string> files;
    Rows<flight::Hull> hulls;
    std::vector<std::string> asked;

    flight::Hull& add(const std::string& shape, int targetRadius = 20) {
        return hulls.rows.emplace_back(
            flight::Hull{.shape{"mod", shape}, .targetRadius = Length::of(targetRadius)});
    }

    Library load() {
        return {hulls, [this](const PackFile& file) {
                    asked.push_back(file.path);
                    if (!files.contains(file.path)) throw FileError{file.path, "no such file"};
                    return files.at(file.path);
                }};
    }
};

constexpr Ref<flight::Hull> firstHull{0};
constexpr Ref<flight::Hull> secondHull{1};

} // namespace

TEST_CASE_FIXTURE(MemoryPack, "a thousand hulls of one shape read it once, and share few meshes") {
    files["box.obj"] = test::cubeObj;
    for (int hull = 0; hull < 1000; ++hull)
        add("box.obj", 20 + hull);
    const Library library = load();
    CHECK(asked == std::vector<std::string>{"box.obj"});
    std::set<const Mesh*> meshes;
    for (const flight::Hull& hull : hulls)
        meshes.insert(&library[hulls.refTo(hull)]);
    CHECK(meshes.size() < 50);
    CHECK(&library[firstHull] == &library[secondHull]);
}

TEST_CASE_FIXTURE(MemoryPack, "replacing a mesh changes one hull, in one copy of the library") {
    files["box.obj"] = test::cubeObj;
    add("box.obj");
    add("box.obj");
    const Library library = load();
    Library copy = library;
    copy.replace(firstHull, Mesh{.radius = 7});
    CHECK(copy[firstHull].radius == 7);
    CHECK(copy[secondHull].radius == doctest::Approx(34.641));
    CHECK(library[firstHull].radius == doctest::Approx(34.641));
}

TEST_CASE_FIXTURE(MemoryPack, "a shape in any units is drawn at the size of its hull") {
    add("box.obj", 80);
    for (const char* half : {"0.001", "1", "9000"}) {
        files["box.obj"] = test::replaced(test::cubeObj, "20", half);
        const Mesh mesh = load()[firstHull];
        CHECK(Box{mesh.vertices}.longestSide() == doctest::Approx(160).epsilon(0.05));
        CHECK(mesh.faces.size() == 6);
    }
    files["box.obj"] = test::replaced(test::cubeObj, "20", "50");
    CHECK(Box{load()[firstHull].vertices}.longestSide() == 100);
}

TEST_CASE_FIXTURE(MemoryPack, "a shape far from its origin is centred") {
    files["box.obj"] = test::replaced(test::replaced(test::cubeObj, " 20", " 540"), "-20", "500");
    add("box.obj");
    CHECK(Box{load()[firstHull].vertices}.centre() == glm::vec3{});
}

TEST_CASE_FIXTURE(MemoryPack, "a shape for a hull with a body takes its width, and stands on it") {
    files["mast.obj"] = "v -1 0 0\nv 1 0 0\nv 0 20 0\nf 1 2 3\n";
    add("mast.obj").body.add({Length::of(-100), Length::of(2000), Length::of(128)});
    const Box box{load()[firstHull].vertices};
    CHECK(box.high.x == doctest::Approx(128));
    CHECK(box.low.y == doctest::Approx(-228));
}

TEST_CASE_FIXTURE(MemoryPack, "each row turns a shape its own way, and the gun goes to the nose") {
    files["dart.obj"] = test::pyramidObj;
    add("dart.obj", 64);
    add("dart.obj", 64).facing.nose = flight::Axis::MinusZ;
    const Library library = load();
    CHECK(library[firstHull].gun == glm::vec3{0, 0, 96});
    CHECK(library[secondHull].gun == glm::vec3{0, 0, 32});
    CHECK(Box{library[secondHull].vertices}.low.z == -96);
    CHECK(library.warnings().size() == 1);
    CHECK(library.faults().empty());
}

TEST_CASE_FIXTURE(MemoryPack, "rows cannot multiply a large shape without limit") {
    files["heap.obj"] = test::cubeObj;
    for (int face = 0; face < 8000; ++face)
        files["heap.obj"] += "f 1 2 3 4\n";
    for (int doubling = 2; doubling < 12; ++doubling)
        add("heap.obj", 20 << doubling);
    const Library library = load();
    REQUIRE(library.faults().size() == 1);
    CHECK(library.faults()[0].cause.starts_with("is over the limit of 262144 corners in a pack"));
    CHECK(library[firstHull].faces.size() == 8);
}

TEST_CASE_FIXTURE(MemoryPack, "a faulty shape is reported once, and a buoy is drawn for it") {
    files["bad.obj"] = test::cubeObj + "f 1 2 9\n";
    add("bad.obj");
    add("bad.obj", 900);
    add("lost.obj");
    const Library library = load();
    REQUIRE(library.faults().size() == 2);
    CHECK(library.faults()[0].file == PackFile{"mod", "bad.obj"});
    CHECK(library.faults()[0].line == 15);
    CHECK(library.faults()[0].cause == "there is no vertex 9");
    CHECK(library.faults()[1].line == 0);
    CHECK(library.faults()[1].cause == "no such file");
    CHECK(library[firstHull].faces.size() == 8);
    CHECK(test::facesOutwards(library[firstHull]));
}

TEST_CASE_FIXTURE(MemoryPack, "materials come from inside the pack, or are ours, or are grey") {
    files["art/red.mtl"] = "newmtl soot\nKd 1 0 0\n";
    add("meshes/box.obj");
    const auto redness = [&](const std::string& materials) {
        files["meshes/box.obj"] = "mtllib " + materials + "\nusemtl soot\n" + test::cubeObj;
        const Library library = load();
        CHECK(library.faults().empty());
        return library[firstHull].faces[0].paint.colour.x;
    };
    CHECK(redness("..\\art\\red.mtl") > 0.99F);
    CHECK(redness("paints.mtl") < 0.2F);
    CHECK(redness("lost.mtl") == Paint{}.colour.x);
}

TEST_CASE_FIXTURE(MemoryPack, "materials outside the pack are a fault, and are never asked for") {
    add("meshes/box.obj");
    for (const std::string outside : {"../../red.mtl", "/art/red.mtl", "C:/art/red.mtl"}) {
        files["meshes/box.obj"] =
            std::string{"\nmtllib "}.append(outside).append("\n").append(test::cubeObj);
        const Library library = load();
        REQUIRE(library.faults().size() == 1);
        CHECK(library.faults()[0].line == 2);
        CHECK(library.faults()[0].cause ==
              "the materials \"" + outside + "\" are outside the pack");
    }
    CHECK(std::ranges::count(asked, "meshes/box.obj") == std::ssize(asked));
}

TEST_CASE("scenery is modelled in tiles, and a shape in other units is a fault") {
    const Rows<surface::Scenery> scenery{{{.shape{"mod", "2"}}, {.shape{"mod", "200"}}}};
    const auto sailOfHeight = [](const PackFile& file) {
        return "v 0 0 0\nv 1 0 0\nv 0 " + file.path + " 0\nf 1 2 3\n";
    };
    const Library library{{}, sailOfHeight, scenery};
    CHECK(library.shared({0})->radius == doctest::Approx(512));
    CHECK(library.shared({1})->radius == doctest::Approx(256));
    REQUIRE(library.faults().size() == 1);
    CHECK(library.faults()[0].file.path == "200");
    CHECK(library.faults()[0].cause.find("tiles") != std::string::npos);
}

} // namespace twinwake::model
