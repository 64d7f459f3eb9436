#include "play/space_view.hpp"

#include "play/debug_overlay.hpp"

namespace twinwake::ui {

void SpaceView::observe(const flight::World& world, const flight::Events& events,
                        const flight::Rules& rules, bool heard) {
    effects.observe(world, events, rules, meshes_);
    if (heard) frame->sound.hear(events, world, viewers);
}

render::Scene SpaceView::scene(const flight::World& world, const flight::Rules& rules,
                               const render::Sky& sky, float blend) const {
    return {world, rules, effects, blend, sky, frame->theme.picture, meshes_};
}

void SpaceView::fillSpareQuarter(const Canvas& canvas, const render::Scene& scene) const {
    if (viewers.size() != 3) return;
    // It follows the last seat still flying, which is the one without a view if there is one.
    const flight::Ship* followed = &scene.world.shipOf(viewers[0]);
    for (const flight::Seat& seat : scene.world.seats)
        if (scene.world.shipOf(seat).flying()) followed = &scene.world.shipOf(seat);
    const Rect quarter = render::splitScreen(canvas.bounds(), 4)[3];
    drawSpace(canvas, quarter, scene, chaseCamera(scene, *followed));
    canvas.text(
        quarter.at(0.5F, 0) + Point{0, 20}, "CHASE CAMERA",
        {.colour = canvas.palette().dim, .size = 11, .align = Align::Centre, .tracking = 0.15F});
}

void SpaceView::explain(const Canvas& canvas, const render::Scene& scene,
                        const Viewports& viewports) const {
    if (!frame->theme.debugOverlay) return;
    for (std::size_t view = 0; view < viewers.size(); ++view)
        drawVerdicts(canvas, viewports[view], scene, viewers[view]);
}

} // namespace twinwake::ui
