#include "bench/fights.hpp"
#include "bench/scenes.hpp"
#include "elite/render/cockpit.hpp"
#include "elite/storage/rules_file.hpp"

#include <memory>

namespace elite::cli {
namespace {

/// A staged fight, stopped after some ticks, to be drawn half way between the last two.
struct StillFight {
    StillFight(int players, Ticks length, render::Look look)
        : fight{players, 12},
          scene{.world = fight.world(),
                .rules = storage::builtInRules(storage::RuleSet::Classic).flight,
                .show = show,
                .blend = 0.5F,
                .options = {.look = look}} {
        while (fight.world().tick < length) {
            fight.tick();
            show.observe(fight.world(), fight.events(), scene.rules);
        }
    }

    [[nodiscard]] render::Canvas blankCanvas() { return {picture, {1280, 720}}; }

    StagedFight fight;
    render::Show show;
    render::Scene scene;
    render::DrawList picture;
};

Iteration prepareFrame(render::Look look) {
    return [still = std::make_shared<StillFight>(2, beats(8), look)] {
        drawSeats(still->blankCanvas(), still->scene);
    };
}

} // namespace

Iteration prepareView12() {
    const auto still = std::make_shared<StillFight>(1, Ticks{2}, render::Look::Wire);
    const render::Canvas canvas = still->blankCanvas();
    const render::Projector projector{canvas, render::splitScreen(canvas.bounds(), 2)[0],
                                      still->scene.options.fieldOfView};
    return [still, projector, camera = cockpitCamera(still->scene, 0)] {
        still->picture.shapes.clear();
        drawShips(projector, still->scene, camera);
    };
}

Iteration prepareWireFrame() {
    return prepareFrame(render::Look::Wire);
}

Iteration prepareSolidFrame() {
    return prepareFrame(render::Look::Solid);
}

} // namespace elite::cli
