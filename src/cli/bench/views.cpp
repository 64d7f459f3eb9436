#include "bench/views.hpp"

#include "bench/scenes.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/storage/ships.hpp"

#include <memory>

namespace twinwake::cli {
namespace {

Iteration prepareFrame(const Session& session, render::Look look) {
    const game::SharedContent content = stagedContent(session);
    return [still = std::make_shared<StillFight>(
                content, storage::packedShips(session.library(), *content), 2, beats(8), look)] {
        drawSeats(still->blankCanvas(), still->scene);
    };
}

} // namespace

StillFight::StillFight(const game::SharedContent& content, model::Library shapes, int players,
                       Ticks length, render::Look look)
    : fight{content, players, 12}, meshes{std::move(shapes)}, scene{.world = fight.world(),
                                                                    .rules = fight.rules(),
                                                                    .effects = effects,
                                                                    .meshes = meshes,
                                                                    .blend = 0.5F,
                                                                    .options = {.look = look}} {
    while (fight.world().tick < length) {
        fight.tick();
        effects.observe(fight.world(), fight.events(), scene.rules, meshes);
    }
}

View12::View12(const game::SharedContent& content, model::Library shapes)
    : still{content, std::move(shapes), 1, Ticks{2}, render::Look::Wire},
      projector{still.blankCanvas(), render::splitScreen(still.blankCanvas().bounds(), 2)[0],
                still.scene.options.fieldOfView},
      camera{cockpitCamera(still.scene, 0)} {}

void View12::draw() {
    still.picture.shapes.clear();
    drawShips(projector, still.scene, camera);
}

Iteration prepareView12(const Session& session) {
    const game::SharedContent content = stagedContent(session);
    return [view = std::make_shared<View12>(
                content, storage::packedShips(session.library(), *content))] { view->draw(); };
}

Iteration prepareWireFrame(const Session& session) {
    return prepareFrame(session, render::Look::Wire);
}

Iteration prepareSolidFrame(const Session& session) {
    return prepareFrame(session, render::Look::Solid);
}

} // namespace twinwake::cli
