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
          sky_{render::duelSky(content->arena.arenas[arena])} {}

    /// Plays on to a tick, and draws it. False if the duel ends first.
    bool drawAt(Ticks tick) {
        while (duel().world.tick < tick && !runner_.finished()) {
            runner_.step();
            effects_.observe(duel().world, runner_.events().space, runner_.content().flight,
                             meshes_);
        }
        draw();
        return !runner_.finished();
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

/// Long enough for wakes to be whole, and for the seats to have met.
constexpr Ticks underWay = seconds(8);

/// The content, and whichever arena has the most shapes in its picture once the duel is under way.
struct BusiestArena {
    explicit BusiestArena(const Session& session)
        : content{contentFor(session, {.rules = "standard"})},
          meshes{std::make_shared<model::Library>(packedShips(session.library(), *content))} {
        std::size_t most = 0;
        for (const game::Arena& each : content->arena.arenas) {
            WatchedDuel duel{content, *meshes, content->arena.arenas.refTo(each)};
            duel.drawAt(underWay);
            if (duel.shapes() <= most) continue;
            most = duel.shapes();
            arena = content->arena.arenas.refTo(each);
        }
    }

    [[nodiscard]] Iteration pictureAt(Ticks tick) const {
        const auto duel = std::make_shared<WatchedDuel>(content, *meshes, arena);
        duel->drawAt(tick);
        return [keptAlive = meshes, duel] { duel->draw(); };
    }

    game::SharedContent content;
    std::shared_ptr<model::Library> meshes;
    Ref<game::Arena> arena;
};

} // namespace

Iteration prepareFrame4(const Session& session) {
    return BusiestArena{session}.pictureAt(underWay);
}

Iteration prepareWorstFrame4(const Session& session) {
    const BusiestArena busiest{session};
    WatchedDuel duel{busiest.content, *busiest.meshes, busiest.arena};
    std::pair<std::size_t, Ticks> worst;
    for (Ticks tick; duel.drawAt(tick); tick += beats(1))
        worst = std::max(worst, {duel.shapes(), tick});
    return busiest.pictureAt(worst.second);
}

} // namespace twinwake::cli
