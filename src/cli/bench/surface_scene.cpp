#include "bench/scenes.hpp"
#include "content/content_options.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/render/surface.hpp"
#include "twinwake/storage/ships.hpp"

namespace twinwake::cli {
namespace {

struct SurfaceDuel {
    SurfaceDuel(const game::SharedContent& content, const model::Library& meshes)
        : runner{content,
                 game::computerSurfaceGame(
                     {.mode = game::SurfaceMode::Duel, .system = content->chart.start}),
                 game::Lineup{flight::PilotKind::Veteran, flight::PilotKind::Veteran}},
          effects{world(), content->surface, meshes} {}

    [[nodiscard]] const surface::World& world() const {
        return runner.state<game::SurfaceGame>().world;
    }

    game::Runner runner;
    render::SurfaceEffects effects;
    render::DrawList picture;
};

} // namespace

Iteration prepareSurface2(const Session& session) {
    const game::SharedContent content = contentFor(session);
    const auto duel =
        std::make_shared<SurfaceDuel>(content, packedShips(session.library(), *content));
    // The busiest moment of a duel is just after a craft has been shot down.
    const surface::World& world = duel->world();
    const auto blownUp = [&](const surface::Craft& craft) {
        return !craft.whole() && world.tick - craft.since > seconds(1) / 4;
    };
    while (!duel->runner.finished() && std::ranges::none_of(world.craft, blownUp)) {
        duel->runner.step();
        duel->effects.observe(world, duel->runner.events().ground);
    }
    return [duel] {
        render::drawSurfaceSeats({duel->picture, {1920, 1080}},
                                 {duel->world(), duel->runner.content().surface, duel->effects});
    };
}

} // namespace twinwake::cli
