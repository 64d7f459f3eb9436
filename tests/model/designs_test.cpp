#include "outline.hpp"
#include "support/meshes.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include <map>

namespace twinwake::model {
namespace {

void checkEachDesign(auto check) {
    test::forEachDesign([&](const flight::Hull& hull, const Mesh& mesh) {
        INFO(hull.id);
        check(hull, mesh);
    });
}

Box boxRound(const Mesh& mesh, const Polygon& polygon) {
    std::vector<glm::vec3> corners;
    for (const Index corner : mesh.cornersOf(polygon))
        corners.push_back(mesh.vertices[corner]);
    return Box{corners};
}

bool isAmber(const Light& light) {
    return glm::distance(light.colour, {1, 0.69F, 0.19F}) < 0.02F;
}

std::ptrdiff_t drivesOf(const Mesh& mesh) {
    return std::ranges::count_if(mesh.decals, [&](const Decal& decal) {
        return decal.paint.glows && mesh.planes[decal.face].normal.z < -0.99F;
    });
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

TEST_CASE("every design loads, is lean, and is about as large as the target that it makes") {
    CHECK(test::ourMeshes().faults().empty());
    checkEachDesign([](const flight::Hull& hull, const Mesh& mesh) {
        CHECK(glm::length(mesh.gun) <= mesh.radius + 0.01F);
        CHECK(mesh.sketch.strokes.size() >= 8);
        if (hull.family == flight::Family::Station) return;
        CHECK(mesh.hullVertices <= 72);
        const float size = Box{mesh.vertices}.longestSide() / as<float>(hull.targetRadius);
        CHECK(size > 1.3F);
        CHECK(size < 2.6F);
    });
}

TEST_CASE("every hull is closed: each side is matched by one running the other way") {
    checkEachDesign([](const flight::Hull&, const Mesh& mesh) {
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
    checkEachDesign([](const flight::Hull&, const Mesh& mesh) {
        float volume = 0;
        for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
            const glm::vec3 area = areaVectorOf(mesh, mesh.faces[face]);
            CHECK(glm::dot(glm::normalize(area), mesh.planes[face].normal) > 0.999F);
            CHECK(worstHeight(mesh, mesh.faces[face], mesh.planes[face]) < 0.02F);
            volume += glm::length(area) * mesh.planes[face].offset / 6;
        }
        CHECK(volume > -1); // What is all sheets encloses nothing.
    });
}

TEST_CASE("every design can be painted in an exact order, with its decals on their faces") {
    checkEachDesign([](const flight::Hull&, const Mesh& mesh) {
        CHECK(std::ranges::count(mesh.pieces, Piece::Kind::Tangled, &Piece::kind) == 0);
        CHECK(std::ranges::is_sorted(mesh.decals, {}, &Decal::face));
        for (const Decal& decal : mesh.decals)
            CHECK(worstHeight(mesh, decal, mesh.planes[decal.face]) < 0.2F);
    });
}

TEST_CASE("the hull's edges need only the hull's vertices") {
    checkEachDesign([](const flight::Hull&, const Mesh& mesh) {
        CHECK(std::ranges::all_of(std::span{mesh.edges}.first(mesh.hullEdges), [&](Edge edge) {
            return std::max(edge.from, edge.to) < mesh.hullVertices;
        }));
    });
}

TEST_CASE("each duel hull has an amber lantern at the bow and a pair of drives") {
    checkEachDesign([](const flight::Hull& hull, const Mesh& mesh) {
        if (!hull.inDuels) return;
        REQUIRE(mesh.lights.size() == 1);
        CHECK(isAmber(mesh.lights[0]));
        CHECK(mesh.lights[0].centre.x == 0);
        CHECK(mesh.lights[0].centre.z > Box{mesh.vertices}.high.z / 2);
        CHECK(drivesOf(mesh) == 2);
    });
}

TEST_CASE("a rock's corners lie close to the skin of its body") {
    checkEachDesign([](const flight::Hull& hull, const Mesh& mesh) {
        if (hull.family != flight::Family::Rock || hull.body.empty()) return;
        for (const glm::vec3& corner : std::span{mesh.vertices}.first(mesh.hullVertices)) {
            float gap = mesh.radius;
            for (const flight::Capsule& part : hull.body) {
                const float y = std::clamp(corner.y, as<float>(part.bottom), as<float>(part.top));
                gap = std::min(gap, glm::distance(corner, {0, y, 0}) - as<float>(part.radius));
            }
            CHECK(std::abs(gap) < 110); // A little over half of a coble's width.
        }
    });
}

TEST_CASE("the lamp tower is drawn where its body and its mouth are") {
    const flight::Hull& hull = test::standard().flight.hulls[test::ref<flight::Hull>("lamp_tower")];
    const Mesh& mesh = test::meshOf("lamp_tower");
    const auto mouth = std::ranges::find_if(
        mesh.decals, [](const Decal& decal) { return glm::length(decal.paint.colour) < 0.25F; });
    REQUIRE(mouth != mesh.decals.end());
    CHECK(mesh.planes[mouth->face].normal.z > 0.999F);
    const Vector& place = hull.mouth.place;
    CHECK(boxRound(mesh, *mouth).centre() ==
          glm::vec3{as<float>(place.x), as<float>(place.y), as<float>(place.z)});

    const auto topOf = [](const flight::Capsule& part) {
        return as<float>(part.top + part.radius);
    };
    constexpr float finial = 120; // Too thin to hit.
    const Box box{mesh.vertices};
    CHECK(box.high.y == topOf(std::ranges::max(hull.body, {}, topOf)) + finial);
    CHECK(box.longestSide() > 20 * Box{test::meshOf("dory").vertices}.longestSide());
}

TEST_CASE("the lamp tower has a lamp aloft, and a lantern to each side of the way in") {
    const Mesh& mesh = test::meshOf("lamp_tower");
    REQUIRE(mesh.lights.size() == 3);
    CHECK(isAmber(mesh.lights[0]));
    CHECK(mesh.lights[0].centre.y > 2000);
    const auto [one, other] = std::pair{mesh.lights[1].centre, mesh.lights[2].centre};
    CHECK(std::abs(one.x) > 200);
    CHECK(other == one * glm::vec3{-1, 1, 1});
}

} // namespace twinwake::model
