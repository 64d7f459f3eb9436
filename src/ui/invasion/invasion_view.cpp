#include "invasion/invasion_view.hpp"

namespace twinwake::ui {

Viewports drawInvasion(const Canvas& canvas, const SpaceView& views, const game::Invasion& invasion,
                       const Viewing& viewing) {
    const Label score{"Wave {}   Enemies {}   Score {}", invasion.wave, invasion.enemiesLeft,
                      invasion.score};
    const std::array bomb{render::Lamp{"BOMB", true}};
    const render::Scene scene =
        views.scene(invasion.world, viewing.rules.flight, render::duelSky(), viewing.blend);
    return views.draw(canvas, scene, [&](flight::SeatIndex seat) {
        const bool hasBomb = invasion.world.seats[seat].loadout.energyBomb;
        return render::Cockpit{.name = viewing.names[seat],
                               .score = score,
                               .lamps = std::span{bomb.data(), hasBomb ? bomb.size() : 0},
                               .chase = viewing.chase};
    });
}

void announceWave(const Canvas& canvas, const Rect& viewport, const game::Invasion& invasion,
                  const game::Rules& rules, flight::SeatIndex seat) {
    const render::Palette& palette = canvas.palette();
    const flight::Ship& ship = invasion.world.shipOf(seat);
    const bool strayed = !ship.flying() && ship.fate == flight::Cause::Boundary;
    switch (invasion.phase) {
    case game::InvasionPhase::Countdown: {
        const int count = invasion.enemiesLeft;
        const Label pirates{"{} {} closing", count, count == 1 ? "pirate" : "pirates"};
        const Label aliens{"{} ships closing. Thargoids!", count};
        drawBanner(canvas, viewport, Label{"WAVE {}", invasion.wave},
                   invasion.wave >= rules.invasion.thargoidsFrom ? aliens : pirates, palette.frame);
        break;
    }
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

void drawWatched(const Canvas& canvas, const SpaceView& views, const game::Invasion& invasion,
                 const Viewing& viewing) {
    const Viewports viewports = drawInvasion(canvas, views, invasion, viewing);
    for (std::size_t view = 0; view < viewports.size(); ++view)
        announceWave(canvas, viewports[view], invasion, viewing.rules, views.viewers[view]);
}

} // namespace twinwake::ui
