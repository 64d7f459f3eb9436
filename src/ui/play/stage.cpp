#include "play/stage.hpp"

#include "frame/context.hpp"
#include "play/debug_overlay.hpp"

namespace twinwake::ui {

Viewports viewportsFor(const Canvas& canvas, Context& context, const Seats& viewers) {
    const Viewports viewports =
        splitScreen(canvas.bounds(), viewers.size(), context.settings.split);
    for (std::size_t view = 0; view < viewers.size(); ++view) {
        if (!context.settings.controls.fliesByMouse(viewers[view])) continue;
        const Point sights = viewports[view].centre() * canvas.pixelsPerUnit();
        context.input.centreMouseOn(input::Pixel{sights.x, sights.y});
    }
    return viewports;
}

void drawBanner(const Canvas& canvas, const Rect& viewport, std::string_view words,
                std::string_view detail, render::Colour colour) {
    const float size = std::min(viewport.height * 0.105F, 52.F);
    const float room = viewport.width * 0.8F;
    const Point at = viewport.at(0.5F, 0.235F);
    canvas.text(at, words,
                {.colour = colour,
                 .size = size,
                 .align = Align::Centre,
                 .maxWidth = room,
                 .tracking = 0.12F,
                 .glows = true});
    if (detail.empty()) return;
    const render::TextStyle style{
        .colour = canvas.palette().text, .size = 14, .align = Align::Centre};
    const Rect line = Rect::about(at + Point{0, size * 0.5F + 22},
                                  {std::min(textWidth(detail, style), room), 26});
    canvas.fill(line.inset(-10, 0), canvas.palette().panel, 5);
    canvas.textIn(line, detail, style);
}

void Stage::observe(const flight::World& world, const flight::Events& events,
                    const flight::Rules& rules) {
    show.observe(world, events, rules, context_.ships);
    context_.sound.hear(events, world, viewers);
}

render::Scene Stage::scene(const flight::World& world, const flight::Rules& rules,
                           const render::Sky& sky, float blend) const {
    return {world, rules, show, blend, sky, context_.settings.picture, context_.ships};
}

void Stage::fillSpareQuarter(const Canvas& canvas, const render::Scene& scene) const {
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

void Stage::explain(const Canvas& canvas, const render::Scene& scene,
                    const Viewports& viewports) const {
    if (!context_.debugOverlay) return;
    for (std::size_t view = 0; view < viewers.size(); ++view)
        drawVerdicts(canvas, viewports[view], scene, viewers[view]);
}

} // namespace twinwake::ui
