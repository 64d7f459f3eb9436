#include "bench/scenes.hpp"
#include "content/content_options.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/storage/ships.hpp"

#include <memory>

namespace twinwake::cli {
namespace {

/// Four veterans in one arena, watched as the game watches them.
class WatchedDuel {
public:
    WatchedDuel(const game::SharedContent& content, const model::Library& meshes,
                Ref<game::Arena> arena)
        : meshes_{meshes}, runner_{content, setupIn(*content, arena),
                                   game::Lineup{veteran, veteran, veteran, veteran}},
          sky_{render::duelSky(content->arena.arenas[arena])} {
        // Long enough for wakes to be whole, and for the seats to have met.
        while (duel().world.tick < seconds(8) && !runner_.finished()) {
            runner_.step();
            effects_.observe(duel().world, runner_.events().space, content->flight, meshes_);
        }
        draw();
    }

    void draw() {
        render::drawSeats({picture_, {1280, 720}},
                          {duel().world, runner_.content().flight, effects_, meshes_, 0.5F, sky_});
    }

    [[nodiscard]] std::size_t shapes() const { return picture_.shapes.size(); }

private:
    static constexpr flight::PilotKind veteran = flight::PilotKind::Veteran;

    static game::DuelSetup setupIn(const game::Content& content, Ref<game::Arena> arena) {
        game::DuelSetup setup = game::defaultDuel(content, 1, 4);
        setup.arena = arena;
        return setup;
    }
    [[nodiscard]] const game::Duel& duel() const { return runner_.state<game::Duel>(); }

    const model::Library& meshes_;
    game::Runner runner_;
    render::Sky sky_;
    render::Effects effects_;
    render::DrawList picture_;
};

} // namespace

/// The busiest arena is whichever has the most shapes in its picture.
Iteration prepareFrame4(const Session& session) {
    const game::SharedContent content = contentFor(session, {.rules = "standard"});
    const auto meshes = std::make_shared<model::Library>(packedShips(session.library(), *content));
    std::shared_ptr<WatchedDuel> busiest;
    for (const game::Arena& arena : content->arena.arenas) {
        auto duel =
            std::make_shared<WatchedDuel>(content, *meshes, content->arena.arenas.refTo(arena));
        if (!busiest || duel->shapes() > busiest->shapes()) busiest = std::move(duel);
    }
    return [meshes, busiest] { busiest->draw(); };
}

} // namespace twinwake::cli
