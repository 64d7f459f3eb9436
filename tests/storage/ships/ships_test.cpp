#include "model/shapes.hpp"
#include "support/content.hpp"
#include "support/files.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/ships.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

/// Knows of an old hull, the punt, that two of ours have taken over from.
struct PuntConverters : Converters {
    [[nodiscard]] std::vector<std::string> hullsReplacedBy(std::string_view name) const override {
        if (name != "punt") return {};
        return {"dory", "smack"};
    }
};

struct Shipyard {
    test::ScratchFolder folder;
    DataFolder data{folder.path() / "data"};
    PuntConverters converters;
    Library library{data, {}, converters};

    [[nodiscard]] ShipImport importFiles(const std::vector<std::filesystem::path>& files,
                                         std::string_view name = {}) const {
        return importShips(library, test::standard(), files, name);
    }
    void import(std::string_view name) const {
        CHECK(importFiles({folder.write("in.obj", test::pyramidObj)}, name).ships.size() == 1);
    }
    [[nodiscard]] model::Mesh meshFlownBy(std::string_view hull) const {
        return loadShips(library, test::standard()).library[test::ref<flight::Hull>(hull)];
    }
    /// The sample has five faces, and none of our ships has so few.
    [[nodiscard]] bool fliesImport(std::string_view hull) const {
        return meshFlownBy(hull).faces.size() == 5;
    }
    [[nodiscard]] std::string problemWith(std::string_view cutter) const {
        writeFile(data.ships() / "cutter.obj", cutter);
        CHECK_FALSE(fliesImport("cutter"));
        return loadShips(library, test::standard()).problems.at(0);
    }
};

} // namespace

TEST_CASE_FIXTURE(Shipyard, "an import replaces ours until it is switched off or removed") {
    CHECK(storedShips(library).empty());
    import("CUTTER");
    CHECK(fliesImport("cutter"));
    CHECK_FALSE(fliesImport("gig"));

    switchShip(data, "Cutter", false);
    CHECK_FALSE(fliesImport("cutter"));
    CHECK_FALSE(storedShips(library).at(0).on);
    switchShip(data, "cutter", true);
    CHECK(fliesImport("cutter"));

    switchShip(data, "cutter", false);
    import("cutter");
    CHECK(fliesImport("cutter"));
    removeShip(data, "cutter");
    CHECK(std::filesystem::is_empty(data.ships()));
    CHECK_THROWS_AS(removeShip(data, "cutter"), FileError);
}

TEST_CASE_FIXTURE(Shipyard, "an old name stands for its successors, unless they were imported") {
    import("punt");
    CHECK(fliesImport("dory"));
    CHECK(fliesImport("smack"));
    import("smack");
    switchShip(data, "smack", false);
    CHECK_FALSE(fliesImport("smack"));
}

TEST_CASE_FIXTURE(Shipyard, "a plain OBJ put into the folder is drawn at the size of its hull") {
    writeFile(data.ships() / "hoy.obj", test::replaced(test::cubeObj, "20", "1"));
    CHECK(meshFlownBy("hoy").radius > 150);
}

TEST_CASE_FIXTURE(Shipyard, "a refused file stores nothing, and earlier imports stay") {
    import("cutter");
    const auto good = folder.write("gig.obj", test::cubeObj);
    const auto empty = folder.write("empty.obj", "");
    const auto huge = folder.write("huge.obj", std::string(shipFileLimit + 1, '\0'));
    CHECK_THROWS_WITH(static_cast<void>(importFiles({good, empty})),
                      (empty.string() + ": has no faces or lines").c_str());
    CHECK_THROWS_WITH(static_cast<void>(importFiles({huge})),
                      (huge.string() + ": larger than the limit of 8192 kB").c_str());
    CHECK(storedShips(library).size() == 1);
    CHECK(fliesImport("cutter"));
}

TEST_CASE_FIXTURE(Shipyard, "a ship's name reaches nothing outside the ships folder") {
    const auto outside = folder.write("data/evil.obj", "kept");
    import("../evil");
    CHECK_THROWS_AS(removeShip(data, "../evil"), FileError);
    CHECK(readFile(outside, kilobyte) == "kept");
    CHECK(storedShips(library).size() == 1);
}

TEST_CASE_FIXTURE(Shipyard, "a damaged stored shape is reported, and ours is used") {
    import("cutter");
    const std::string file = (data.ships() / "cutter.obj").string();
    const std::string sound = readFile(file, megabyte);
    CHECK(problemWith(sound.substr(0, sound.rfind("\nf "))) ==
          file + ": is cut short: import it again");
    CHECK(problemWith(test::replaced(sound, "format 1", "format 2")) ==
          file + ": is in format 2, from a newer game");
    CHECK(
        problemWith(test::replaced(sound, "v 0 0 96", "v 0 0 ?")).starts_with(file + ": line 8:"));
    CHECK(problemWith("") == file + ": has no faces or lines");
    CHECK_FALSE(storedShips(library).at(0).mesh);
}

TEST_CASE_FIXTURE(Shipyard, "an OBJ's materials are read from beside it, or are ours") {
    folder.write("my paints.mtl", "newmtl soot\nKd 1 1 1\n");
    const auto whiteness = [&](const std::string& materials) {
        const auto file =
            folder.write("box.obj", "mtllib " + materials + "\nusemtl soot\n" + test::cubeObj);
        CHECK(importFiles({file}).ships.size() == 1);
        return storedShips(library).at(0).mesh->faces[0].paint.colour.x;
    };
    CHECK(whiteness("C:\\art\\my paints.mtl") > 0.99F);
    CHECK(whiteness("paints.mtl") < 0.2F);
}

TEST_CASE_FIXTURE(Shipyard, "a ship stored in format 1 still loads") {
    std::filesystem::create_directories(data.ships());
    std::filesystem::copy(test::fixture("ships/twinwake-1"), data.ships());
    const model::Mesh cutter = meshFlownBy("cutter");
    CHECK(cutter.faces.size() == 5);
    CHECK(test::facesOutwards(cutter));
    CHECK(cutter.gun == glm::vec3{0, 0, 76.10925F});
    CHECK(cutter.decals.at(0).paint.glows);
}

} // namespace twinwake::storage
