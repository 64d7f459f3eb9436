#include "twinwake/model/library.hpp"

#include <doctest/doctest.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <map>
#include <set>

namespace twinwake::model {
namespace {

using flight::ShipType;

struct Stated {
    float length, width, height;
    std::size_t vertices, edges, faces;
};

/// For the original's ships. Any of our own that come after them are left at zero.
// clang-format off
constexpr Table<ShipType, Stated> stated{{{
    {112, 24, 24, 17, 24, 9},     // Missile
    {320, 320, 320, 16, 28, 14},  // Coriolis station
    {48, 28, 28, 4, 6, 4},        // Escape pod
    {20, 34, 84, 4, 4, 1},        // Alloy plate
    {30, 48, 29, 10, 15, 7},      // Cargo canister
    {52, 58, 47, 7, 15, 10},      // Boulder
    {145, 150, 160, 9, 21, 14},   // Asteroid
    {26, 36, 67, 4, 6, 4},        // Splinter
    {62, 40, 40, 19, 30, 13},     // Shuttle
    {56, 66, 18, 37, 46, 14},     // Transporter
    {130, 256, 50, 28, 38, 13},   // Cobra Mk III
    {336, 192, 96, 11, 26, 13},   // Python
    {200, 124, 105, 13, 24, 13},  // Boa
    {312, 138, 100, 15, 25, 12},  // Anaconda
    {145, 150, 160, 9, 21, 14},   // Rock hermit
    {96, 96, 32, 15, 20, 7},      // Viper
    {64, 128, 32, 10, 15, 7},     // Sidewinder
    {96, 128, 16, 25, 28, 5},     // Mamba
    {144, 180, 36, 17, 21, 6},    // Krait
    {80, 60, 14, 18, 29, 15},     // Adder
    {70, 132, 22, 12, 17, 9},     // Gecko
    {98, 132, 24, 11, 18, 10},    // Cobra Mk I
    {60, 52, 24, 10, 16, 8},      // Worm
    {130, 256, 50, 28, 38, 13},   // Cobra Mk III (pirate)
    {128, 138, 32, 19, 28, 12},   // Asp Mk II
    {336, 192, 96, 11, 26, 13},   // Python (pirate)
    {160, 80, 32, 19, 27, 10},    // Fer-de-Lance
    {105, 120, 45, 14, 19, 9},    // Moray
    {328, 56, 328, 20, 26, 10},   // Thargoid
    {72, 18, 76, 10, 15, 7},      // Thargon
    {120, 108, 20, 17, 24, 10},   // Constrictor
    {107, 120, 28, 19, 25, 6},    // Cougar
    {392, 462, 486, 24, 34, 12},  // Dodo station
}}};
// clang-format on

template <class Check>
void forEachDesign(Check check) {
    for (const ShipType type : every<ShipType>) {
        INFO(std::string{nameOf(type)});
        check(type, Library::builtIn()[type]);
    }
}

glm::vec3 sizeOf(const Mesh& mesh, std::span<const Index> vertices) {
    glm::vec3 low{mesh.radius};
    glm::vec3 high{-mesh.radius};
    for (const Index vertex : vertices) {
        low = glm::min(low, mesh.vertices[vertex]);
        high = glm::max(high, mesh.vertices[vertex]);
    }
    return high - low;
}

glm::vec3 areaVectorOf(const Mesh& mesh, const Polygon& polygon) {
    const auto ring = mesh.cornersOf(polygon);
    glm::vec3 sum{};
    for (std::size_t i = 0; i < ring.size(); ++i)
        sum += glm::cross(mesh.vertices[ring[i]], mesh.vertices[ring[(i + 1) % ring.size()]]);
    return sum;
}

float worstHeight(const Mesh& mesh, const Polygon& polygon, const Plane& plane) {
    float worst = 0;
    for (const Index corner : mesh.cornersOf(polygon))
        worst =
            std::max(worst, std::abs(glm::dot(plane.normal, mesh.vertices[corner]) - plane.offset));
    return worst;
}

} // namespace

TEST_CASE("every design has its stated size and at least the original's detail") {
    forEachDesign([](ShipType type, const Mesh& mesh) {
        std::vector<Index> all = mesh.corners;
        for (const Line& line : mesh.lines)
            all.insert(all.end(), {line.from, line.to});
        const Stated& want = stated[type];
        if (want.vertices == 0) return;
        CHECK(glm::distance(sizeOf(mesh, all), {want.width, want.height, want.length}) < 0.25F);
        CHECK(mesh.vertices.size() >= want.vertices);
        CHECK(mesh.edges.size() + mesh.lines.size() >= want.edges);
        CHECK(mesh.faces.size() >= want.faces);
        CHECK(glm::length(mesh.gun) <= mesh.radius + 0.01F);
        if (familyOf(type) == flight::Family::Fighter) CHECK(mesh.hullVertices <= 30);
    });
}

TEST_CASE("every hull is closed: each side is matched by one running the other way") {
    forEachDesign([](ShipType, const Mesh& mesh) {
        std::map<std::pair<Index, Index>, int> balance;
        for (const Polygon& face : mesh.faces) {
            const auto ring = mesh.cornersOf(face);
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Index next = ring[(i + 1) % ring.size()];
                balance[std::minmax(ring[i], next)] += ring[i] < next ? 1 : -1;
            }
        }
        CHECK(std::ranges::all_of(balance, [](const auto& side) { return side.second == 0; }));
    });
}

TEST_CASE("every hull is wound outwards, with flat faces") {
    forEachDesign([](ShipType type, const Mesh& mesh) {
        float volume = 0;
        for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
            const glm::vec3 area = areaVectorOf(mesh, mesh.faces[face]);
            CHECK(glm::dot(glm::normalize(area), mesh.planes[face].normal) > 0.999F);
            CHECK(worstHeight(mesh, mesh.faces[face], mesh.planes[face]) < 0.01F);
            volume += glm::length(area) * mesh.planes[face].offset / 6;
        }
        const Stated& box = stated[type];
        if (type != ShipType::Plate) CHECK(volume > box.length * box.width * box.height / 50);
    });
}

TEST_CASE("every design can be painted in an exact order, with its decals on their faces") {
    forEachDesign([](ShipType, const Mesh& mesh) {
        CHECK(std::ranges::count(mesh.pieces, Piece::Kind::Tangled, &Piece::kind) == 0);
        CHECK(std::ranges::is_sorted(mesh.decals, {}, &Decal::face));
        for (const Decal& decal : mesh.decals)
            CHECK(worstHeight(mesh, decal, mesh.planes[decal.face]) < 0.2F);
    });
}

TEST_CASE("the hull's edges need only the hull's vertices") {
    forEachDesign([](ShipType, const Mesh& mesh) {
        CHECK(std::ranges::all_of(std::span{mesh.edges}.first(mesh.hullEdges), [&](Edge edge) {
            return std::max(edge.from, edge.to) < mesh.hullVertices;
        }));
    });
}

TEST_CASE("every ship has an engine that glows astern") {
    using enum flight::Family;
    forEachDesign([](ShipType type, const Mesh& mesh) {
        if (!std::set{Missile, Shuttle, Freighter, Fighter}.contains(familyOf(type))) return;
        CHECK(std::ranges::any_of(mesh.decals, [&](const Decal& decal) {
            return decal.paint.glows && mesh.planes[decal.face].normal.z < -0.5F;
        }));
    });
}

TEST_CASE("a station's slot is on its nose, with its long side along the roof") {
    for (const ShipType type : {ShipType::Coriolis, ShipType::Dodo}) {
        const Mesh& mesh = Library::builtIn()[type];
        const auto slot = std::ranges::find_if(
            mesh.decals, [](const Decal& decal) { return glm::length(decal.paint.colour) < 0.1F; });
        REQUIRE(slot != mesh.decals.end());
        CHECK(mesh.planes[slot->face].normal.z > 0.999F);
        const glm::vec3 size = sizeOf(mesh, mesh.cornersOf(*slot));
        CHECK(size.y > 2 * size.x);
    }
}

TEST_CASE("a mesh is replaced by name, in a copy of the library only") {
    Library library = Library::builtIn();
    CHECK(library.replace("Cobra_Mk_3", Mesh{.radius = 7}));
    CHECK_FALSE(library.replace("teapot", Mesh{}));
    CHECK(library[ShipType::CobraMk3].radius == 7);
    CHECK(Library::builtIn()[ShipType::CobraMk3].radius > 100);
}

} // namespace twinwake::model
