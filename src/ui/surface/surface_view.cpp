#include "surface/surface_view.hpp"

#include "common/clock.hpp"
#include "twinwake/audio/surface.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

constexpr Ticks coachingTime = seconds(25);

Hints landerHints(const Frame& frame, const surface::World& world, flight::SeatIndex seat,
                  input::Device device) {
    using enum input::Action;
    const surface::Craft& craft = world.craft[seat];
    const bool assisted = craft.handling == surface::Handling::Assisted;
    const auto keys = [&](input::Action action) { return frame.input.label(action, seat); };
    const std::string lean =
        frame.input.options().fliesByMouse(seat) ? "Mouse" : frame.input.steeringLabel(device);
    if (!craft.whole()) return {};
    if (craft.phase == surface::Phase::Parked) return {{keys(Thrust), "Hold to take off"}};

    const Ticks aloft = world.tick - craft.since;
    if (craft.landings > 0 && aloft < seconds(3)) return {};
    const bool mayLand =
        aloft > seconds(8) && (!world.conditions.dogfight || craft.fuel < surface::lowFuel);
    if (mayLand && onPad(world.planet, surface::Cell::under(craft.position)))
        return {assisted ? Hint{lean, "Let go of these, and of thrust, to land"}
                         : Hint{keys(Hover), "Land level, with SPEED in the green"}};
    // From behind, a lander that is still short of the pad seems to be over it.
    const Vector home = surface::wayBetween(craft.position, world.planet.pads[craft.pad].centre());
    if (mayLand && within(surface::flat(home), surface::tiles(surface::padSize)))
        return {{lean, "To land, bring your shadow into the ring"}};
    if (world.tick > coachingTime) return {};
    Hints hints{
        {lean, "Lean"}, {keys(Thrust), assisted ? "Climb" : "Full thrust"}, {keys(Hover), "Hover"}};
    if (!world.conditions.weaponsHeld) hints.emplace_back(keys(Fire), "Fire");
    return hints;
}

/// The mouse sets the attitude, so its pilot must be able to see where level is.
void drawMouseLean(const Canvas& canvas, const Frame& frame, const Rect& viewport) {
    const Point mouse = frame.pointer.position().value_or(viewport.centre());
    const render::Pen pen{faded(render::white, 0.55F), 1.3F, false};
    canvas.circle(viewport.centre(), 9, pen);
    canvas.line(viewport.centre(), mouse, pen);
    canvas.disc(mouse, 3, render::white);
}

void drawSurfaceResult(const Canvas& canvas, const Rect& viewport, const game::SurfaceGame& game,
                       flight::SeatIndex seat) {
    const render::Palette& palette = canvas.palette();
    const auto winner = game.outcome->winner;
    const bool drawn = game.setup.mode == game::SurfaceMode::Duel && !winner;
    const Rect below = viewport.moved({0, viewport.height * 0.2F});
    canvas.fill(
        Rect::about(below.at(0.5F, 0.235F), {viewport.width, std::min(viewport.height / 5, 100.F)}),
        palette.panel);
    if (drawn) return drawBanner(canvas, below, "DRAW", {}, palette.frame);
    drawBanner(canvas, below, winner == seat ? "WINNER!" : "GAME OVER", {},
               winner == seat ? palette.good : palette.danger);
}

} // namespace

Card landerCard() {
    using enum input::Action;
    static constexpr auto lines = std::to_array<CardLine>({
        {"Lean away, back", Dive, Climb},
        {"Lean left, right", RollLeft, RollRight},
        {"Thrust: take off, climb", Thrust},
        {"Hover", Hover},
        {"Fire", Fire},
    });
    return lines;
}

std::string planetName(std::optional<galaxy::SystemId> system) {
    return system ? galaxy::systemAt(*system).name : "Lander's landscape";
}

void SurfaceView::observe(const surface::World& world, const surface::Events& events, bool heard) {
    effects.observe(world, events);
    if (heard) hear(frame->sound, events, world, viewers);
}

Viewports
SurfaceView::draw(const Canvas& canvas, const surface::World& world, float blend,
                  const std::function<render::SurfacePanel(flight::SeatIndex)>& panelOf) const {
    const render::SurfaceScene scene{world, effects, blend, frame->theme.picture};
    const Viewports& viewports = this->viewports();
    for (std::size_t view = 0; view < viewers.size(); ++view)
        drawSurfaceSeat(canvas, viewports[view], scene, viewers[view], panelOf(viewers[view]));
    return viewports;
}

Viewports SurfaceView::draw(const Canvas& canvas, const game::SurfaceGame& game, float blend,
                            std::span<const std::string> seatNames,
                            std::optional<int> bestScore) const {
    const std::string planet = planetName(game.setup.system);
    Label detail = bestScore > surface::startingScore ? Label{"{} · best {}", planet, *bestScore}
                                                      : Label{"{}", planet};
    const Ticks played = game.outcome ? game.outcome->tick : game.world.tick;
    Label headline;
    const Viewports viewports = draw(canvas, game.world, blend, [&](flight::SeatIndex seat) {
        headline = game.setup.mode == game::SurfaceMode::Duel
                       ? clockOf(game::surfaceDuelLimit - played)
                       : Label{"{}", game.world.craft[seat].score};
        if (game.setup.mode == game::SurfaceMode::Duel)
            detail = Label{"{} · lives {} to {}", planet, game.world.craft[seat].lives,
                           game.world.craft[1 - seat].lives};
        return render::SurfacePanel{seatNames[seat], headline, detail};
    });
    for (std::size_t view = 0; game.outcome && view < viewers.size(); ++view)
        drawSurfaceResult(canvas, viewports[view], game, viewers[view]);
    return viewports;
}

void SurfaceView::coach(const Canvas& canvas, const Viewports& viewports,
                        const surface::World& world) const {
    for (std::size_t view = 0; view < viewers.size(); ++view) {
        const flight::SeatIndex seat = viewers[view];
        const auto device = frame->input.seating().deviceOf(seat);
        if (!device) continue;
        const Rect& viewport = viewports[view];
        if (frame->input.options().fliesByMouse(seat))
            drawMouseLean(canvas.clipped(viewport), frame, viewport);

        const Hints hints = landerHints(frame, world, seat, *device);
        if (hints.empty()) continue;
        // Between the dials and the map if there is room, and otherwise above them.
        const float width =
            hints.size() > 1 ? 600.F : 150 + 9 * static_cast<float>(hints[0].text.size());
        const Rect strip =
            Rect::about(viewport.at(0.5F, 1) - Point{0, viewport.width > 1100 ? 32 : 184},
                        {std::min(width, viewport.width - 28), 36});
        canvas.fill(strip, faded(render::black, 0.85F), 6);
        drawHints(canvas, frame, strip.inset(10, 0), hints);
    }
}

} // namespace twinwake::ui
