#include "surface/surface_view.hpp"

#include "common/clock.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

constexpr Ticks coachingTime = seconds(25);

bool nearsARaft(const surface::World& world, const surface::Craft& craft) {
    return std::ranges::any_of(world.calls, [&](const surface::Call& call) {
        return within(surface::wayBetween(craft.position, call.place), surface::tiles(12));
    });
}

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
    if (world.conditions.racing)
        return world.tick > coachingTime ? Hints{} : Hints{{lean, "Lean"}, {keys(Fire), "Boost"}};
    if (craft.phase == surface::Phase::Parked) return {{keys(Thrust), "Hold to take off"}};

    const Ticks aloft = world.tick - craft.since;
    if (craft.landings > 0 && aloft < seconds(3)) return {};
    const bool thirsty = craft.fuel < view.content().surface.lander.lowFuel;
    if (craft.tally + craft.aboard == 0 && nearsARaft(world, craft))
        return {{lean, assisted ? "Let go over the ring to winch, before it burns away"
                                : "Stop over the ring to winch, before it burns away"}};
    const bool needsPad = world.conditions.rescue ? craft.aboard > 0 : !world.conditions.dogfight;
    const bool mayLand = aloft > seconds(8) && (needsPad || thirsty);
    if (mayLand && clearToLand(world.planet, craft.position))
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
    const auto banner = [&](std::string_view words, render::Colour colour) {
        drawBanner(canvas, viewport.moved({0, viewport.height * 0.2F}), words, {}, colour);
    };
    if (game.outcome->winner == seat) return banner("THE DAY IS YOURS", palette.good);
    if (game.outcome->goalMet) return banner("WELL DONE", palette.good);
    if (game.world.craft[seat].lives == 0 && !hasRivals(game.setup.mode))
        return banner("NO SKIFFS LEFT", palette.danger);
    if (!hasRivals(game.setup.mode)) return banner("TIME IS UP", palette.frame);
    const int place = placeOf(game, seat);
    banner(game.outcome->winner || place > 0 ? ordinalOf(std::max(place, 1)) : "DRAW",
           palette.frame);
}

struct Heading {
    Label headline, detail;
};

Heading headingOf(const game::SurfaceGame& game, flight::SeatIndex seat,
                  const game::Content& content, std::optional<int> best) {
    const surface::Rules& rules = content.surface;
    const int tally = game.world.craft[seat].tally;
    const int goal = tallyToWin(game, rules);
    const Ticks played = game.outcome ? game.outcome->tick : game.world.tick;
    const auto limit = timeLimitOf(game.setup.mode, rules);
    const Label left = limit ? Label{"{} · ", std::string_view{clockOf(*limit - played)}} : Label{};
    const Label detail{"{}{}", std::string_view{left}, placeOf(game.setup, content)};
    switch (game.setup.mode) {
    case game::SurfaceMode::Duel:
        return {Label{"{} of {}", tally, goal},
                Label{"{}{}", std::string_view{left}, ordinalOf(placeOf(game, seat))}};
    case game::SurfaceMode::Race:
        return {Label{"{}", ordinalOf(placeOf(game, seat))},
                Label{"{} · Lap {} of {}",
                      std::string_view{clockOf(std::max(played - rules.race.countdown, Ticks{}))},
                      std::min(tally / rules.race.buoys + 1, rules.race.laps), rules.race.laps}};
    case game::SurfaceMode::Rescue: return {Label{"{} of {}", scoreOf(game), goal}, detail};
    case game::SurfaceMode::Score: break;
    }
    return {Label{"{}", scoreOf(game)}, best > rules.score.start
                                            ? Label{"{} · best {}", std::string_view{detail}, *best}
                                            : detail};
}

} // namespace

Card landerCard(game::SurfaceMode mode) {
    using enum input::Action;
    static constexpr auto lines = std::to_array<CardLine>({
        {"Lean away, back", Dive, Climb},
        {"Lean left, right", RollLeft, RollRight},
        {"Thrust: take off, climb", Thrust},
        {"Hover", Hover},
        {"Fire", Fire},
    });
    static constexpr auto inARace = std::to_array<CardLine>(
        {lines[0], lines[1], {"Boost", Fire}, {"Climb", Thrust}, {"Hold the height", Hover}});
    return mode == game::SurfaceMode::Race ? inARace : lines;
}

void drawSurfaceGame(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game,
                     const Viewing& viewing, std::optional<int> bestScore) {
    Heading heading;
    view.draw(canvas, view.scene(game.world, viewing.blend), [&](flight::SeatIndex seat) {
        heading = headingOf(game, seat, view.content(), bestScore);
        return render::SurfacePanel{viewing.names[seat], heading.headline, heading.detail,
                                    !game.world.conditions.returns};
    });
}

void announce(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game) {
    const Ticks toStart = view.content().surface.race.countdown - game.world.tick;
    for (std::size_t i = 0; i < view.viewers.size(); ++i) {
        const Rect& viewport = view.viewports()[i];
        if (game.outcome)
            drawSurfaceResult(canvas, viewport, game, view.viewers[i]);
        else if (game.world.conditions.racing && toStart > Ticks{})
            drawBanner(canvas, viewport.moved({0, viewport.height * 0.15F}),
                       Label{"{}", (toStart - oneTick) / seconds(1) + 1}, {},
                       canvas.palette().frame);
    }
}

void drawWatched(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game,
                 const Viewing& viewing) {
    drawSurfaceGame(canvas, view, game, viewing);
    announce(canvas, view, game);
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
        float width = 30;
        for (const Hint& hint : hints)
            width += 90 + 9 * static_cast<float>(hint.text.size());
        // Along the foot, in the middle if that leaves the map clear.
        const Rect foot = Rect{viewport}.cutBottom(60).inset(render::panelMargin, 0);
        const float room = foot.width - render::mapSideIn(viewport) - 24;
        const float scale = std::min(viewport.height < 400 ? 0.8F : 1, room / width);
        const Point centre{std::min(foot.centre().x, foot.left + room - width * scale / 2),
                           foot.centre().y};
        const Canvas fitted = canvas.scaled(scale);
        const Rect strip = Rect::about(centre / scale, {width, 36});
        fitted.fill(strip, faded(render::black, 0.85F), 6);
        drawHints(fitted, frame, strip.inset(10, 0), hints);
    }
}

} // namespace twinwake::ui
