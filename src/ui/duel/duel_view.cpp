#include "duel/duel_view.hpp"

#include "duel/scoreboard.hpp"

namespace twinwake::ui {

render::Scene sceneOf(const GameView& views, const game::Duel& duel, float blend) {
    const game::Content& content = views.content();
    render::Scene scene =
        views.scene(duel.world, render::duelSky(content.arena.arenas[duel.setup.arena]), blend);
    scene.marks = duel.marks;
    for (const flight::SeatIndex seat : allSeats(duel.berths.size()))
        scene.sought[seat] = ordersFor(duel, seat, content).mark;
    return scene;
}

std::string spareShipsTag(const game::Duel& duel, flight::SeatIndex seat) {
    if (duel.world.seats[seat].pest) return " · moth";
    const int spare = duel.berths[seat].spareShips.value_or(0);
    return spare > 0 ? fmt::format(" · {} spare", spare) : "";
}

void drawWatched(const Canvas& canvas, const GameView& views, const game::Duel& duel,
                 const Viewing& viewing) {
    const Viewports& viewports = views.viewports();
    Label hits;
    views.draw(canvas, sceneOf(views, duel, viewing.blend), [&](flight::SeatIndex seat) {
        hits = Label{"Hits {}", duel.world.seats[seat].tally.hits};
        return render::Cockpit{.name = viewing.names[seat],
                               .score = hits,
                               .decided = duel.outcome.has_value(),
                               .chase = viewing.chase};
    });

    drawScoreboards(canvas, views, duel);
    const render::Palette& palette = canvas.palette();
    for (std::size_t view = 0; view < viewports.size(); ++view) {
        if (duel.countdown > Ticks{})
            drawBanner(canvas, viewports[view],
                       Label{"{}", (duel.countdown - oneTick) / seconds(1) + 1}, {}, palette.frame);
        else if (duel.outcome && !duel.outcome->winningTeam)
            drawBanner(canvas, viewports[view], "DRAW", {}, palette.frame);
        else if (won(duel, views.viewers[view]))
            drawBanner(canvas, viewports[view], "ROUND WON", {}, palette.good);
    }
}

} // namespace twinwake::ui
