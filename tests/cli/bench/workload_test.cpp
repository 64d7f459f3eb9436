#include "bench/views.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>

namespace twinwake::cli {

TEST_CASE("view12 draws twelve wireframes, from 200 vertices or more into 100 lines or more") {
    const auto view = std::make_unique<View12>(
        test::shared(test::classic()),
        model::Library{test::classic().flight.hulls, test::builtInPacks().reader()});
    view->draw();
    const render::Scene& scene = view->still.scene;
    int ships = 0;
    std::size_t vertices = 0;
    for (const flight::Ship& ship : scene.world.ships) {
        if (!ship.flying() || ship.seat) continue;
        CHECK(verdictOf(scene, view->camera, view->projector.lens(), ship) ==
              render::Verdict::OnScreen);
        ++ships;
        vertices += scene.meshes[ship.hull].hullVertices;
    }
    const auto lines = std::ranges::count(view->still.picture.shapes, render::Shape::Kind::Line,
                                          &render::Shape::kind);
    CHECK(ships == 12);
    CHECK(vertices >= 200);
    CHECK(lines >= 100);
}

} // namespace twinwake::cli
