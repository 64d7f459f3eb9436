#include "surface/surface_view.hpp"

#include "common/clock.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

constexpr Ticks coachingTime = seconds(25);

Hints landerHints(const GameView& view, const surface::World& world, flight::SeatIndex seat,
                  input::Device device) {
    using enum input::Action;
    const Frame& frame = view.frame();
    const surface::Craft& craft = world.craft[seat];
    const bool assisted = craft.handling == surface::Handling::Assisted;
    const auto keys = [&](input::Action action) { return frame.input.label(action, seat); };
    const std::string lean =
        frame.input.options().fliesByMouse(seat) ? "Mouse" : frame.input.steeringLabel(device);
    if (!craft.whole()) return {};
    if (craft.phase == surface::Phase::Parked) return {{keys(Thrust), "Hold to take off"}};

    const Ticks aloft = world.tick - craft.since;
    if (craft.landings > 0 && aloft < seconds(3)) return {};
    const bool thirsty = craft.fuel < view.content().surface.lander.lowFuel;
    const bool mayLand = aloft > seconds(8) && (!world.conditions.dogfight || thirsty);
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
    if (drawn) return drawBanner(canvas, below, "DRAW", {}, palette.frame);
    if (game.setup.mode == game::SurfaceMode::Score && game.world.craft[seat].lives > 0)
        return drawBanner(canvas, below, "TIME IS UP", {}, palette.frame);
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

void drawSurfaceGame(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game,
                     const Viewing& viewing, std::optional<int> bestScore) {
    const surface::Rules& rules = view.content().surface;
    const auto& craft = game.world.craft;
    const std::string& place = placeOf(game.setup, view.content());
    const Ticks played = game.outcome ? game.outcome->tick : game.world.tick;
    Label headline;
    Label detail = bestScore > rules.score.start ? Label{"{} · best {}", place, *bestScore}
                                                 : Label{"{}", place};
    if (const auto limit = rules.score.timeLimit)
        detail =
            Label{"{} · {}", std::string_view{clockOf(*limit - played)}, std::string_view{detail}};
    view.draw(canvas, view.scene(game.world, viewing.blend), [&](flight::SeatIndex seat) {
        if (game.setup.mode == game::SurfaceMode::Duel) {
            headline = clockOf(rules.dogfight.timeLimit - played);
            detail = Label{"{} · lives {} to {}", place, craft[seat].lives, craft[1 - seat].lives};
        } else {
            headline = Label{"{}", craft[seat].score};
        }
        return render::SurfacePanel{viewing.names[seat], headline, detail};
    });
}

void announceOutcome(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game) {
    for (std::size_t i = 0; game.outcome && i < view.viewers.size(); ++i)
        drawSurfaceResult(canvas, view.viewports()[i], game, view.viewers[i]);
}

void drawWatched(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game,
                 const Viewing& viewing) {
    drawSurfaceGame(canvas, view, game, viewing);
    announceOutcome(canvas, view, game);
}

void coach(const Canvas& canvas, const GameView& view, const surface::World& world) {
    const Frame& frame = view.frame();
    for (std::size_t i = 0; i < view.viewers.size(); ++i) {
        const flight::SeatIndex seat = view.viewers[i];
        const auto device = frame.input.seating().deviceOf(seat);
        if (!device) continue;
        const Rect& viewport = view.viewports()[i];
        if (frame.input.options().fliesByMouse(seat))
            drawMouseLean(canvas.clipped(viewport), frame, viewport);

        const Hints hints = landerHints(view, world, seat, *device);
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
