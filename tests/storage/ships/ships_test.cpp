#include "model/shapes.hpp"
#include "support/files.hpp"
#include "twinwake/storage/ships.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

using flight::ShipType;

struct Shipyard {
    test::ScratchFolder folder;
    DataFolder data{folder.path() / "data"};

    void import(std::string_view name) const {
        const auto file = folder.write("in.txt", test::replaced(test::pyramidText, "DART", name));
        CHECK(importShips(data, std::array{file}).ships.size() == 1);
    }
    /// The sample has five faces, and none of ours has so few.
    [[nodiscard]] bool fliesImport(ShipType type) const {
        return loadShips(data).library[type].faces.size() == 5;
    }
    [[nodiscard]] std::string problemWith(std::string_view viper) const {
        writeFile(data.ships() / "viper.obj", viper);
        CHECK_FALSE(fliesImport(ShipType::Viper));
        return loadShips(data).problems.at(0);
    }
};

} // namespace

TEST_CASE_FIXTURE(Shipyard, "an import replaces ours until it is switched off or removed") {
    CHECK(storedShips(data).empty());
    import("VIPER");
    CHECK(fliesImport(ShipType::Viper));
    CHECK_FALSE(fliesImport(ShipType::Mamba));

    switchShip(data, "Viper", false);
    CHECK_FALSE(fliesImport(ShipType::Viper));
    CHECK_FALSE(storedShips(data).at(0).on);
    switchShip(data, "viper", true);
    CHECK(fliesImport(ShipType::Viper));

    switchShip(data, "viper", false);
    import("viper");
    CHECK(fliesImport(ShipType::Viper));
    removeShip(data, "viper");
    CHECK(std::filesystem::is_empty(data.ships()));
    CHECK_THROWS_AS(removeShip(data, "viper"), FileError);
}

TEST_CASE_FIXTURE(Shipyard, "a plain ship stands in for its variant, unless that was imported") {
    import("cobra");
    CHECK(fliesImport(ShipType::PirateCobra));
    import("cobra_mk_3_p");
    switchShip(data, "cobra_mk_3_p", false);
    CHECK_FALSE(fliesImport(ShipType::PirateCobra));
}

TEST_CASE_FIXTURE(Shipyard, "a refused file stores nothing, and earlier imports stay") {
    import("viper");
    const auto good = folder.write("mamba.obj", test::cubeObj);
    const auto empty = folder.write("empty.txt", "");
    const auto huge = folder.write("huge.ssd", std::string(shipFileLimit + 1, '\0'));
    CHECK_THROWS_WITH(static_cast<void>(importShips(data, std::array{good, empty})),
                      (empty.string() + ": holds no ships").c_str());
    CHECK_THROWS_WITH(static_cast<void>(importShips(data, std::array{huge})),
                      (huge.string() + ": larger than the limit of 8192 kB").c_str());
    CHECK(storedShips(data).size() == 1);
    CHECK(fliesImport(ShipType::Viper));
}

TEST_CASE_FIXTURE(Shipyard, "a ship's name reaches nothing outside the ships folder") {
    const auto outside = folder.write("data/evil.obj", "kept");
    import("../evil");
    CHECK_THROWS_AS(removeShip(data, "../evil"), FileError);
    CHECK(readFile(outside, kilobyte) == "kept");
    CHECK(storedShips(data).size() == 1);
}

TEST_CASE_FIXTURE(Shipyard, "a damaged stored shape is reported, and ours is used") {
    import("viper");
    const std::string file = (data.ships() / "viper.obj").string();
    const std::string sound = readFile(file, megabyte);
    CHECK(problemWith(sound.substr(0, sound.rfind("\nf "))) ==
          file + ": is cut short: import it again");
    CHECK(problemWith(test::replaced(sound, "format 1", "format 2")) ==
          file + ": is in format 2, from a newer game");
    CHECK(
        problemWith(test::replaced(sound, "v 0 0 48", "v 0 0 ?")).starts_with(file + ": line 8:"));
    CHECK(problemWith("") == file + ": has no faces or lines");
    CHECK_FALSE(storedShips(data).at(0).mesh);
}

TEST_CASE_FIXTURE(Shipyard, "an OBJ's materials are read from beside it, or are ours") {
    folder.write("my paints.mtl", "newmtl black\nKd 1 1 1\n");
    const auto whiteness = [&](const std::string& materials) {
        const auto file =
            folder.write("box.obj", "mtllib " + materials + "\nusemtl black\n" + test::cubeObj);
        CHECK(importShips(data, std::array{file}).ships.size() == 1);
        return storedShips(data).at(0).mesh->faces[0].paint.colour.x;
    };
    CHECK(whiteness("C:\\art\\my paints.mtl") > 0.99F);
    CHECK(whiteness("ships.mtl") < 0.05F);
}

TEST_CASE("a ship stored in format 1 still loads") {
    const LoadedShips loaded = loadShips({test::fixture("ships/format-1")});
    const model::Mesh& viper = loaded.library[ShipType::Viper];
    CHECK(loaded.problems.empty());
    CHECK(viper.faces.size() == 5);
    CHECK(test::facesOutwards(viper));
    CHECK(viper.gun == glm::vec3{0, 0, 48});
    CHECK(viper.decals.at(0).paint.glows);
}

} // namespace twinwake::storage
