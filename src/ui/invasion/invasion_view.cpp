#include "invasion/invasion_view.hpp"

#include "twinwake/base/text.hpp"

namespace twinwake::ui {

namespace {

/// Names the first kind of attacker that no earlier wave had.
Label whatIsClosing(const game::Invasion& invasion, const game::Content& content) {
    const std::string ships = counted(invasion.enemiesLeft, "ship");
    for (const Ref<game::Raider> attacker : invasion.attackers) {
        const game::Raider& raider = content.arena.raiders[attacker];
        if (invasion.wave > 1 && raider.fromWave == invasion.wave)
            return Label{"{} closing. Sighted: {}", ships,
                         content.flight.hulls[raider.spawn.hull].title};
    }
    return Label{"{} closing", ships};
}

} // namespace

void drawInvasion(const Canvas& canvas, const GameView& views, const game::Invasion& invasion,
                  const Viewing& viewing) {
    const Label score{"Wave {}   Enemies {}   Score {}", invasion.wave, invasion.enemiesLeft,
                      invasion.score};
    const std::array flare{render::Lamp{"FLARE", true}};
    const render::Scene scene = views.scene(invasion.world, render::duelSky(), viewing.blend);
    views.draw(canvas, scene, [&](flight::SeatIndex seat) {
        const bool hasFlare = invasion.world.seats[seat].loadout.flare;
        return render::Cockpit{.name = viewing.names[seat],
                               .score = score,
                               .lamps = std::span{flare.data(), hasFlare ? flare.size() : 0},
                               .chase = viewing.chase};
    });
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
    case game::InvasionPhase::Fight:
        if (!ship.flying() && invasion.world.tick - ship.since < seconds(4))
            drawBanner(canvas, viewport, strayed ? "LOST OUTSIDE" : "SHOT DOWN",
                       "You fly again if the others clear the wave", palette.danger);
        break;
    case game::InvasionPhase::Cleared:
        drawBanner(canvas, viewport, "WAVE CLEARED",
                   Label{"Bonus {}", game::waveBonus(invasion.wave)}, palette.good);
        break;
    case game::InvasionPhase::Refit: break;
    case game::InvasionPhase::Lost:
        drawBanner(
            canvas, viewport, "GAME OVER",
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
