#include "play/game_view.hpp"

#include "play/debug_overlay.hpp"
#include "twinwake/audio/surface.hpp"

namespace twinwake::ui {

void drawBanner(const Canvas& canvas, const Rect& viewport, std::string_view words,
                std::string_view detail, render::Colour colour) {
    const float size = std::min(viewport.height * 0.105F, 52.F);
    const float room = viewport.width * 0.8F;
    const Point at = viewport.at(0.5F, 0.235F);
    const render::TextStyle large{.colour = colour,
                                  .size = size,
                                  .align = Align::Centre,
                                  .maxWidth = room,
                                  .tracking = 0.12F,
                                  .glows = true};
    const Rect plate = Rect::about(at, {std::min(textWidth(words, large), room), size});
    canvas.fill(plate.inset(-16, -9), canvas.palette().panel, 7);
    canvas.text(at, words, large);
    if (detail.empty()) return;
    const render::TextStyle style{
        .colour = canvas.palette().text, .size = 14, .align = Align::Centre};
    const Rect line = Rect::about(at + Point{0, size * 0.5F + 22},
                                  {std::min(textWidth(detail, style), room), 26});
    canvas.fill(line.inset(-10, 0), canvas.palette().panel, 5);
    canvas.textIn(line, detail, style);
}

music::Occasion occasionOf(const game::Game& game) {
    using enum music::Occasion;
    if (game::groundOf(game) != nullptr) return Surface;
    if (const auto* career = std::get_if<game::Career>(&game))
        return career->phase == game::Phase::Docked ? Port : Voyage;
    return std::holds_alternative<game::Scenario>(game) ? Voyage : Fight;
}

GameView::GameView(Frame& frame, game::SharedContent content, model::Library meshes,
                   const Seats& seats)
    : viewers{seats}, frame_{frame}, content_{std::move(content)}, meshes_{std::move(meshes)} {}

void GameView::follow(const game::Game& game) {
    const surface::World* ground = game::groundOf(game);
    if ((ground != nullptr) != surfaceEffects_.has_value()) restart(game);
}

void GameView::restart(const game::Game& game) {
    effects_.reset();
    surfaceEffects_.reset();
    if (const surface::World* ground = game::groundOf(game))
        surfaceEffects_.emplace(*ground, content_->surface, meshes_);
}

void GameView::observe(const game::Game& game, const game::TickEvents& events, bool heard) {
    follow(game);
    Seats listeners = viewers;
    listeners.removeIf([taken = seatsIn(game)](flight::SeatIndex seat) {
        return std::ranges::count(taken, seat) == 0;
    });
    if (const surface::World* ground = game::groundOf(game)) {
        surfaceEffects_->observe(*ground, events.ground);
        if (heard) hear(frame_->sound, events.ground, *ground, content_->surface, listeners);
    } else {
        const flight::World& space = *game::spaceOf(game);
        effects_.observe(space, events.space, content_->flight, meshes_);
        if (heard) frame_->sound.hear(events.space, space, content_->flight, listeners);
    }
}

void GameView::say(flight::SeatIndex seat, std::string_view words, Ticks length) {
    if (surfaceEffects_)
        surfaceEffects_->say(seat, words, length);
    else
        effects_.say(seat, words, length);
}

void GameView::layOut(const Rect& area) {
    viewports_ =
        viewers.empty() ? Viewports{} : splitScreen(area, viewers.size(), frame_->theme.split);
    for (std::size_t view = 0; view < viewers.size(); ++view) {
        if (!frame_->input.options().fliesByMouse(viewers[view])) continue;
        const Point sights = viewports_[view].centre() * frame_->pixelsPerUnit();
        frame_->input.centreMouseOn(input::Pixel{sights.x, sights.y});
    }
}

render::Scene GameView::scene(const flight::World& world, const render::Sky& sky,
                              float blend) const {
    return {world, content_->flight, effects_, meshes_, blend, sky, frame_->theme.picture};
}

render::SurfaceScene GameView::scene(const surface::World& world, float blend) const {
    return {world, content_->surface, *surfaceEffects_, blend, frame_->theme.picture};
}

void GameView::draw(const Canvas& canvas, const render::Scene& scene,
                    const std::function<render::Cockpit(flight::SeatIndex)>& cockpitOf) const {
    for (std::size_t view = 0; view < viewports_.size(); ++view) {
        drawSeat(canvas, viewports_[view], scene, viewers[view], cockpitOf(viewers[view]));
        if (frame_->theme.debugOverlay)
            drawVerdicts(canvas, viewports_[view], scene, viewers[view]);
    }
    if (viewports_.size() == 3) fillSpareQuarter(canvas, scene);
}

void GameView::draw(const Canvas& canvas, const render::SurfaceScene& scene,
                    const std::function<render::SurfacePanel(flight::SeatIndex)>& panelOf) const {
    for (std::size_t view = 0; view < viewports_.size(); ++view)
        drawSurfaceSeat(canvas, viewports_[view], scene, viewers[view], panelOf(viewers[view]));
    if (viewports_.size() == 3)
        drawSurfaceChart(canvas, render::splitScreen(canvas.bounds(), 4)[3], scene, viewers[0]);
}

void GameView::fillSpareQuarter(const Canvas& canvas, const render::Scene& scene) const {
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

} // namespace twinwake::ui
