#include "duel/duel_view.hpp"

namespace twinwake::ui {

void drawWatched(const Canvas& canvas, const SpaceView& views, const game::Duel& duel,
                 const Viewing& viewing) {
    const render::Scene scene = views.scene(duel.world, viewing.rules.flight,
                                            render::duelSky(duel.setup.arena), viewing.blend);
    Label hits;
    const Viewports viewports = views.draw(canvas, scene, [&](flight::SeatIndex seat) {
        hits = Label{"Hits {}", duel.world.seats[seat].tally.hits};
        return render::Cockpit{.name = viewing.names[seat], .score = hits, .chase = viewing.chase};
    });

    const render::Palette& palette = canvas.palette();
    for (std::size_t view = 0; view < viewports.size(); ++view) {
        if (duel.countdown > Ticks{})
            drawBanner(canvas, viewports[view],
                       Label{"{}", (duel.countdown - oneTick) / seconds(1) + 1}, {}, palette.frame);
        else if (duel.outcome && !duel.outcome->winningTeam)
            drawBanner(canvas, viewports[view], "DRAW", {}, palette.frame);
        else if (won(duel, views.viewers[view]))
            drawBanner(canvas, viewports[view], "WINNER", {}, palette.good);
    }
}

} // namespace twinwake::ui
