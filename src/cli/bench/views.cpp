#include "bench/views.hpp"

#include "bench/scenes.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <memory>

namespace twinwake::cli {
namespace {

Iteration prepareFrame(render::Look look) {
    return [still = std::make_shared<StillFight>(2, beats(8), look)] {
        drawSeats(still->blankCanvas(), still->scene);
    };
}

} // namespace

StillFight::StillFight(int players, Ticks length, render::Look look)
    : fight{players, 12}, scene{.world = fight.world(),
                                .rules = storage::builtInRules(storage::RuleSet::Classic).flight,
                                .show = show,
                                .blend = 0.5F,
                                .options = {.look = look}} {
    while (fight.world().tick < length) {
        fight.tick();
        show.observe(fight.world(), fight.events(), scene.rules);
    }
}

View12::View12()
    : still{1, Ticks{2}, render::Look::Wire},
      projector{still.blankCanvas(), render::splitScreen(still.blankCanvas().bounds(), 2)[0],
                still.scene.options.fieldOfView},
      camera{cockpitCamera(still.scene, 0)} {}

void View12::draw() {
    still.picture.shapes.clear();
    drawShips(projector, still.scene, camera);
}

Iteration prepareView12() {
    return [view = std::make_shared<View12>()] { view->draw(); };
}

Iteration prepareWireFrame() {
    return prepareFrame(render::Look::Wire);
}

Iteration prepareSolidFrame() {
    return prepareFrame(render::Look::Solid);
}

} // namespace twinwake::cli
