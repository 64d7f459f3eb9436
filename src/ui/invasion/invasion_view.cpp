#include "invasion/invasion_view.hpp"

#include "invasion/lamp_board.hpp"
#include "twinwake/base/text.hpp"

namespace twinwake::ui {

namespace {

/// Names the first kind of attacker that no earlier wave had.
Label whatIsClosing(const game::Invasion& invasion, const game::Content& content) {
    const std::string ships = counted(invasion.enemiesLeft, "ship");
    for (const Ref<game::Raider> attacker : invasion.attackers) {
        const game::Raider& raider = content.arena.raiders[attacker];
        if (raider.habit && raider.gunPercent < 100)
            return Label{"{} sighted. Guns barely scratch it: lure it and burn",
                         content.flight.hulls[raider.spawn.hull].title};
        if (invasion.wave > 1 && raider.fromWave == invasion.wave)
            return Label{"{} closing. Sighted: {}", ships,
                         content.flight.hulls[raider.spawn.hull].title};
    }
    return Label{"{} closing", ships};
}

render::Scene sceneOfInvasion(const GameView& views, const game::Invasion& invasion, float blend) {
    if (!invasion.setup.lamp) return views.scene(invasion.world, render::duelSky(), blend);
    const game::Content& content = views.content();
    render::Scene scene = views.scene(
        invasion.world, render::duelSky(content.arena.arenas[content.arena.defence.sky]), blend);
    scene.marks = invasion.marks;
    for (const flight::SeatIndex seat : views.viewers)
        scene.sought[seat] = ordersFor(invasion, seat, content).mark;
    return scene;
}

void announceLoss(const Canvas& canvas, const Rect& viewport, const game::Invasion& invasion,
                  flight::SeatIndex seat, bool strayed) {
    const flight::Ship& ship = invasion.world.shipOf(seat);
    const Ticks ago = invasion.world.tick - ship.since;
    if (!ship.flying() && ago < seconds(4))
        drawBanner(canvas, viewport, strayed ? "LOST OUTSIDE" : "SHOT DOWN",
                   invasion.setup.lamp ? "To the lifeboat"
                                       : "You fly again if the others clear the wave",
                   canvas.palette().danger);
    else if (isAdrift(invasion, seat) && ago < seconds(2))
        drawBanner(canvas, viewport, "ADRIFT",
                   invasion.defenders.size() > 1 ? "Meet a friend, or a new ship costs light"
                                                 : "A new ship costs the lamp some light",
                   canvas.palette().warning);
}

std::optional<render::Waypoint> rescuerOf(const game::Invasion& invasion, flight::SeatIndex seat,
                                          const game::Content& content) {
    if (!isAdrift(invasion, seat)) return std::nullopt;
    const flight::Goal goal = ordersFor(invasion, seat, content).goal;
    if (goal.purpose != flight::Purpose::Reach) return std::nullopt;
    return render::Waypoint{goal.place, "RESCUE"};
}

} // namespace

void drawInvasion(const Canvas& canvas, const GameView& views, const game::Invasion& invasion,
                  const Viewing& viewing) {
    // A lamp's board tells of the wave.
    const Label score = invasion.setup.lamp
                            ? Label{"Score {}", invasion.score}
                            : Label{"Wave {}   Enemies {}   Score {}", invasion.wave,
                                    invasion.enemiesLeft, invasion.score};
    const render::Scene scene = sceneOfInvasion(views, invasion, viewing.blend);
    views.draw(canvas, scene, [&](flight::SeatIndex seat) {
        const bool hasFlare = invasion.world.seats[seat].loadout.flare;
        return render::Cockpit{.name = viewing.names[seat],
                               .score = score,
                               .waypoint = rescuerOf(invasion, seat, views.content()),
                               .lamps = hasFlare ? render::Lamps{{"FLARE"}} : render::Lamps{},
                               .chase = viewing.chase};
    });
    if (invasion.setup.lamp) drawLampBoards(canvas, views, invasion);
}

void announceWave(const Canvas& canvas, const Rect& viewport, const game::Invasion& invasion,
                  const game::Content& content, flight::SeatIndex seat) {
    const render::Palette& palette = canvas.palette();
    const flight::Ship& ship = invasion.world.shipOf(seat);
    const bool strayed = !ship.flying() && ship.fate == flight::Cause::Boundary;
    switch (invasion.phase) {
    case game::InvasionPhase::Countdown:
        drawBanner(canvas, viewport, Label{"WAVE {}", invasion.wave},
                   whatIsClosing(invasion, content), palette.frame);
        break;
    case game::InvasionPhase::Fight: announceLoss(canvas, viewport, invasion, seat, strayed); break;
    case game::InvasionPhase::Dawn:
    case game::InvasionPhase::Home:
        drawBanner(canvas, viewport, "DAWN", "The lamp is held", palette.good);
        break;
    case game::InvasionPhase::Cleared:
        drawBanner(canvas, viewport, "WAVE CLEARED",
                   Label{"Bonus {}", game::waveBonus(invasion.wave)}, palette.good);
        break;
    case game::InvasionPhase::Refit: break;
    case game::InvasionPhase::Lost:
        drawBanner(
            canvas, viewport, invasion.setup.lamp ? "THE LAMP IS OUT" : "ALL BOATS LOST",
            Label{"{}Score {}", strayed ? "Caught outside the arena  ·  " : "", invasion.score},
            palette.danger);
        break;
    }
}

void drawWatched(const Canvas& canvas, const GameView& views, const game::Invasion& invasion,
                 const Viewing& viewing) {
    drawInvasion(canvas, views, invasion, viewing);
    const Viewports& viewports = views.viewports();
    for (std::size_t view = 0; view < viewports.size(); ++view)
        announceWave(canvas, viewports[view], invasion, views.content(), views.viewers[view]);
}

} // namespace twinwake::ui
