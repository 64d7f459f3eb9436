#include "pictures.hpp"
#include "support/meshes.hpp"
#include "twinwake/render/hull.hpp"

#include <doctest/doctest.h>

#include <bitset>

namespace twinwake::render {
namespace {

constexpr std::size_t silhouetteSide = 40;
using Silhouette = std::bitset<silhouetteSide * silhouetteSide>;

Silhouette silhouetteOf(const model::Mesh& mesh, const glm::mat3& axes) {
    DrawList list;
    drawShip(Canvas{list, {1280, 720}}, {0, 0, silhouetteSide, silhouetteSide}, mesh, axes, white,
             {.look = Look::Solid});
    Silhouette covered;
    for (std::size_t pixel = 0; pixel < covered.size(); ++pixel) {
        const std::size_t row = pixel / silhouetteSide;
        const Point at{pixel % silhouetteSide, row};
        covered[pixel] = test::lightness(test::colourAt(list, at + 0.5F)) > 0;
    }
    return covered;
}

double overlapOf(const Silhouette& one, const Silhouette& other) {
    return static_cast<double>((one & other).count()) / static_cast<double>((one | other).count());
}

} // namespace

TEST_CASE("at 40 pixels, from any side, no two duel hulls share two thirds of their outline") {
    for (const glm::mat3& axes : {onTurntable(0, 0), onTurntable(pi / 2, 0), onTurntable(pi, 0),
                                  onTurntable(pi, pi / 2), onTurntable(pi / 4, 0.5F)}) {
        std::vector<std::pair<std::string, Silhouette>> earlier;
        test::forEachDesign([&](const flight::Hull& hull, const model::Mesh& mesh) {
            if (!hull.inDuels) return;
            const Silhouette own = silhouetteOf(mesh, axes);
            for (const auto& other : earlier) {
                INFO(hull.id, " and ", other.first);
                CHECK(overlapOf(own, other.second) < 2.0 / 3);
            }
            earlier.emplace_back(hull.id, own);
        });
        CHECK(earlier.size() == 8);
    }
}

} // namespace twinwake::render
