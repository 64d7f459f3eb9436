#include "invasion/lamp_board.hpp"

#include "play/orders_line.hpp"

namespace twinwake::ui {
namespace {

constexpr float lampRowHeight = 17;
constexpr float lampBoardWidth = 172;

/// The nearest thing to a chief among the raiders: one that shrugs off gunfire.
const flight::Ship* toughRaider(const flight::World& world, const game::Content& content) {
    for (const game::Raider& raider : content.arena.raiders) {
        if (!raider.habit || raider.gunPercent == 100) continue;
        for (const flight::Ship& ship : world.ships)
            if (ship.flying() && !ship.seat && ship.hull == raider.spawn.hull) return &ship;
    }
    return nullptr;
}

void drawWaveRow(const Canvas& glass, Rect row, const game::Invasion& invasion, int lastWave) {
    const render::Colour colour = glass.palette().dim;
    glass.textIn(row.cutRight(58), Label{"{} LEFT", invasion.enemiesLeft},
                 {colour, 9.5F, Align::Right});
    row.cutRight(10); // Or 10/10 and 71 would read as one number.
    glass.textIn(row,
                 invasion.wave <= lastWave ? Label{"WAVE {}/{}", invasion.wave, lastWave}
                                           : Label{"WAVE {}", invasion.wave},
                 {colour, 9.5F});
}

void drawLampBoard(const Canvas& glass, const game::Invasion& invasion, flight::SeatIndex seat,
                   const game::Content& content) {
    const render::Palette& palette = glass.palette();
    const flight::Ship* chief = toughRaider(invasion.world, content);
    const bool drained =
        std::ranges::count(invasion.marks, game::MarkKind::Drain, &game::PlayMark::kind) > 0;
    const render::Colour colour = drained ? palette.danger : palette.frame;

    const Rect area = glass.bounds();
    const float height = lampRowHeight * (chief != nullptr ? 5 : 3.4F) + 8;
    Rect board{std::max(area.left + 8, area.centre().x - 640), area.bottom() - 8 - height,
               lampBoardWidth, height};
    glass.fill(board, palette.panel, 5);
    glass.outline(board, {drained ? colour : dimmed(palette.seats[seat].colour, 0.3F), 1, false},
                  5);
    board = board.inset(8, 4);
    drawWaveRow(glass, board.cutTop(lampRowHeight), invasion, content.arena.defence.lastWave);
    if (chief != nullptr) {
        const flight::Hull& hull = content.flight.hulls[chief->hull];
        glass.textIn(board.cutTop(lampRowHeight), hull.title, {palette.swarm, 10.5F});
        glass.bar(board.cutTop(lampRowHeight * 0.6F).inset(0, 2.5F),
                  as<float>(chief->energy) / std::max(as<float>(hull.energy), 1.F), palette.swarm);
    }
    Rect words = board.cutTop(lampRowHeight * 1.3F);
    glass.textIn(words.cutRight(46), Label{"{}%", percentOfLight(invasion)},
                 {colour, 13, Align::Right});
    glass.textIn(words, drained ? "DRAINING" : "LAMP", {drained ? colour : palette.text, 10.5F});
    glass.bar(board.inset(0, 4), static_cast<float>(invasion.light) / game::fullLight, colour, 10);
}

void drawLampOrders(const Canvas& glass, const GameView& views, const game::Invasion& invasion,
                    flight::SeatIndex seat) {
    const flight::Ship& ship = invasion.world.shipOf(seat);
    if (invasion.phase != game::InvasionPhase::Fight || !ship.flying()) return;
    const int lured = invasion.defenders[seat].lured;
    const std::string_view line = ordersFor(invasion, seat, views.content()).line;
    if (lured > 0)
        drawOrdersLine(glass, Label{"{} lured. {}", lured, line}, glass.palette().good,
                       lampBoardWidth);
    else
        drawOrdersLine(glass, line, glass.palette().frame, lampBoardWidth);
}

} // namespace

int percentOfLight(const game::Invasion& invasion) {
    return (invasion.light * 100 + game::fullLight - 1) / game::fullLight;
}

void drawLampBoards(const Canvas& canvas, const GameView& views, const game::Invasion& invasion) {
    for (std::size_t view = 0; view < views.viewports().size(); ++view) {
        const Canvas glass = glassOf(canvas, views.viewports()[view], views.frame().theme.picture);
        drawLampBoard(glass, invasion, views.viewers[view], views.content());
        drawLampOrders(glass, views, invasion, views.viewers[view]);
    }
}

} // namespace twinwake::ui
