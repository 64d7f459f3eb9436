#include "legacy/ships/samples.hpp"
#include "model/shapes.hpp"
#include "target.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/legacy/legacy.hpp"
#include "twinwake/model/painting_order.hpp"

namespace twinwake::fuzz {
namespace {

using Inputs = std::vector<std::string>;

/// An OBJ input is the shape, this byte, and its materials.
constexpr char beforeMaterials = '\f';

void useShip(const model::ImportedShip& ship) {
    require(ship.name.find_first_of("/\\.:") == std::string::npos, "a name is safe in a path");
    const model::ObjText stored = model::writeObj(ship.shape, "stored.mtl");
    const model::Mesh mesh = buildMesh(test::shapeFromObj(stored.obj, stored.mtl));
    require(std::isfinite(mesh.radius), "a mesh has a size");
    for (const model::Edge& edge : mesh.edges)
        require(std::max(edge.from, edge.to) < mesh.vertices.size() &&
                    std::ranges::max(edge.faces) < mesh.faces.size(),
                "an edge's vertices and faces exist");
    std::vector<model::Index> room(mesh.faces.size());
    for (const model::Index face : paintingOrder(mesh, {300, 400, 500}, room))
        require(mesh.faces[face].count >= 3, "a face is a polygon");
}

void importAs(std::string_view name, std::string_view bytes, std::string_view materials = {}) {
    model::Haul<model::ImportedShip> haul;
    try {
        haul = model::importShips(
            {name, bytes, [&](const std::string&) { return std::string{materials}; }},
            {.foreignShips = [](const auto& file) {
                return legacy::converters().foreignShips(file);
            }});
    } catch (const model::ShapeError& error) {
        throw FileError{name, error.what()};
    }
    std::ranges::for_each(haul.ships, useShip);
}

void importObj(std::string_view input) {
    const std::size_t cut = std::min(input.find(beforeMaterials), input.size());
    importAs("a.obj", input.substr(0, cut), input.substr(cut));
}

/// The first byte of the title, which the reader ignores, chooses the number of sides.
void importDisc(std::string_view input) {
    importAs(input.starts_with('2') ? "a.dsd" : "a.ssd", input);
}

Inputs objSeeds() {
    const std::string materials = "newmtl red\nKd 1 0 0\nKe 1 0 0\n";
    const std::string mended =
        "mtllib a.mtl\nusemtl Deck #1\nv 0 0 0 1 0 0\nv 9 0 0 0 1 0\nv 9 9 0\n"
        "v 0 9 0\nv 0 0 0\nf 1 2 3\nf 4 3 5\ng mast\nl 1 3\no muzzle\nv 0 0 9\np -1\n";
    return {
        mended + beforeMaterials + "\nnewmtl Deck #1\nKd 0.5\nd 0.5\nmap_Kd a.png\n", test::cubeObj,
        std::string{assets::text("packs/twinwake/meshes/gig.obj")} + beforeMaterials + materials};
}

Inputs rawSeeds() {
    const std::string ship = test::bytesOf(test::pyramidBlueprint());
    return {ship, test::tableOf(0x5600, 93, {{1, ""}, {2, ship}}),
            test::tableOf(0xD000, 102, {{1, ship}}), test::cassetteTable()};
}

Inputs discSeeds() {
    Inputs discs;
    for (const std::string& file : rawSeeds())
        if (file != rawSeeds().front()) discs.push_back(test::discOf({{"D.MOA", 0x1000, file}}));
    return discs;
}

} // namespace

std::vector<Target> shipTargets() {
    return {
        {"obj", objSeeds, importObj},
        {"colour-text", [] { return Inputs{test::pyramidText}; },
         [](std::string_view input) { importAs("a.txt", input); }},
        {"listing", [] { return Inputs{test::sampleListing()}; },
         [](std::string_view input) { importAs("a.asm", input); }},
        {"blueprint", rawSeeds, [](std::string_view input) { importAs("a.bin", input); }},
        {"disc", discSeeds, importDisc},
    };
}

} // namespace twinwake::fuzz
