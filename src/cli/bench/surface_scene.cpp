#include "bench/scenes.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/render/surface.hpp"

namespace twinwake::cli {

Iteration prepareSurface2(const game::SharedContent& content) {
    struct Staged {
        explicit Staged(const game::SharedContent& content)
            : duel{content,
                   game::computerSurfaceGame(
                       {.mode = game::SurfaceMode::Duel, .system = content->chart.start}),
                   game::Lineup{flight::PilotKind::Veteran, flight::PilotKind::Veteran}} {}

        game::Runner duel;
        const surface::World& world = duel.state<game::SurfaceGame>().world;
        render::SurfaceEffects effects{world, duel.content().surface};
        render::DrawList picture;
    };
    const auto staged = std::make_shared<Staged>(content);
    // The busiest moment of a duel is just after a craft has been shot down.
    const surface::World& world = staged->world;
    const auto blownUp = [&](const surface::Craft& craft) {
        return !craft.whole() && world.tick - craft.since > seconds(1) / 4;
    };
    while (!staged->duel.finished() && std::ranges::none_of(world.craft, blownUp)) {
        staged->duel.step();
        staged->effects.observe(world, staged->duel.events().ground);
    }
    return [staged] {
        render::drawSurfaceSeats({staged->picture, {1920, 1080}},
                                 {staged->world, staged->duel.content().surface, staged->effects});
    };
}

} // namespace twinwake::cli
