#include "bench/scenes.hpp"
#include "twinwake/game/surface_pilots.hpp"
#include "twinwake/render/surface.hpp"

namespace twinwake::cli {

Iteration prepareSurface2() {
    struct Staged {
        game::UnmannedSurfaceGame duel{{.mode = game::SurfaceMode::Duel, .system = galaxy::lave}};
        render::SurfaceShow show{duel.game().world};
        render::DrawList picture;
    };
    const auto staged = std::make_shared<Staged>();
    // The busiest moment of a duel is just after a craft has been shot down.
    const surface::World& world = staged->duel.game().world;
    const auto blownUp = [&](const surface::Craft& craft) {
        return !craft.whole() && world.tick - craft.since > seconds(1) / 4;
    };
    while (!finished(staged->duel.game()) && std::ranges::none_of(world.craft, blownUp)) {
        staged->duel.tick();
        staged->show.observe(world, staged->duel.events());
    }
    return [staged] {
        render::drawSurfaceSeats({staged->picture, {1920, 1080}},
                                 {staged->duel.game().world, staged->show});
    };
}

} // namespace twinwake::cli
