#include "duel/scoreboard.hpp"

#include "common/clock.hpp"
#include "play/orders_line.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr float boardWidth = 124;
constexpr float boardHead = 22;
constexpr float boardRow = 16;
constexpr Ticks lastMoments = seconds(10);

int sideOf(const game::Duel& duel, SeatIndex seat) {
    return duel.world.seats[seat].team;
}

/// The first seat of each side, in seat order so that no row moves.
Seats firstOfEachSide(const game::Duel& duel) {
    Seats firsts;
    for (const SeatIndex seat : allSeats(duel.berths.size()))
        if (std::ranges::none_of(
                firsts, [&](SeatIndex first) { return sideOf(duel, first) == sideOf(duel, seat); }))
            firsts.add(seat);
    return firsts;
}

void drawBoardHead(const Canvas& glass, const Rect& row, const game::Duel& duel) {
    const render::Palette& palette = glass.palette();
    if (duel.target > 0)
        glass.textIn(row, Label{"TO {}", duel.target}, {palette.dim, 9.5F, Align::Right});
    if (!duel.bell) return;
    const Ticks now = duel.outcome ? duel.outcome->tick : duel.world.tick + duel.countdown;
    const Ticks left = *duel.bell - now;
    if (left < Ticks{})
        glass.textIn(row, "TIE-BREAK", {palette.danger, 9.5F});
    else
        glass.textIn(row, clockOf(left + seconds(1) - oneTick),
                     {left <= lastMoments ? palette.danger : palette.text, 13});
}

void drawSideRow(const Canvas& glass, Rect row, const game::Duel& duel, SeatIndex first, bool own) {
    const render::Palette& palette = glass.palette();
    const render::Colour colour = palette.seats[first].colour;
    if (own) glass.outline(row.inset(-4, 0), {dimmed(palette.text, 0.7F), 1, false}, 3);
    for (const SeatIndex seat : allSeats(duel.berths.size()))
        if (sideOf(duel, seat) == sideOf(duel, first))
            glass.marker(row.cutLeft(12).at(0.4F, 0.5F), 3.6F, palette.seats[seat]);
    const int score = duel.berths[first].score;
    const int best = std::ranges::max(duel.berths, {}, &game::Berth::score).score;
    glass.textIn(row.cutRight(28), Label{"{}", score},
                 {own ? palette.text : colour, 10.5F, Align::Right});
    glass.bar(row.inset(2, 5.5F),
              static_cast<float>(score) / static_cast<float>(std::max({duel.target, best, 1})),
              colour);
}

/// In the bottom left corner.
void drawBoard(const Canvas& glass, const game::Duel& duel, SeatIndex seat) {
    const Seats sides = firstOfEachSide(duel);
    const Rect area = glass.bounds();
    const float height = boardHead + boardRow * static_cast<float>(sides.size()) + 6;
    const float left = std::max(area.left + 8, area.centre().x - 640);
    Rect board{left, area.bottom() - 8 - height, boardWidth, height};
    glass.fill(board, glass.palette().panel, 5);
    glass.outline(board, {dimmed(glass.palette().seats[seat].colour, 0.3F), 1, false}, 5);
    board = board.inset(8, 2);
    drawBoardHead(glass, board.cutTop(boardHead), duel);
    for (const SeatIndex first : sides)
        drawSideRow(glass, board.cutTop(boardRow), duel, first,
                    sideOf(duel, first) == sideOf(duel, seat));
}

/// The claim that the seat is making, or else one that is being made on what it holds.
const game::PlayMark* claimConcerning(const game::Duel& duel, SeatIndex seat) {
    const game::PlayMark* mark = std::ranges::find(duel.marks, seat, &game::PlayMark::claimant);
    if (mark == duel.marks.end())
        mark = std::ranges::find_if(duel.marks, [&](const game::PlayMark& each) {
            return each.holder == seat && each.claimant && each.kind != game::MarkKind::Lamp;
        });
    return mark != duel.marks.end() ? mark : nullptr;
}

/// At the foot of the view, between the board and the lamps.
void drawOrders(const Canvas& glass, const game::Duel& duel, SeatIndex seat,
                std::string_view line) {
    const render::Palette& palette = glass.palette();
    const game::PlayMark* claim = claimConcerning(duel, seat);
    const bool losing = claim != nullptr && claim->claimant != seat;
    const Rect row =
        drawOrdersLine(glass, line, losing ? palette.danger : palette.frame, boardWidth);
    if (claim != nullptr)
        glass.bar({row.left, row.top - 6, row.width, 4}, as<float>(claim->progress),
                  palette.seats[*claim->claimant].colour);
}

void drawWait(const Canvas& canvas, const Rect& viewport, const game::Duel& duel, SeatIndex seat,
              Ticks wait) {
    drawBanner(canvas, viewport, Label{"BACK IN {}", wait / seconds(1) + 1},
               isOut(duel, seat) ? "As a moth, to make mischief" : "Sheltered until you fire",
               canvas.palette().frame);
}

} // namespace

void drawScoreboards(const Canvas& canvas, const GameView& views, const game::Duel& duel) {
    const bool scored = isScored(duel);
    for (std::size_t view = 0; view < views.viewports().size(); ++view) {
        const Rect& viewport = views.viewports()[view];
        const SeatIndex seat = views.viewers[view];
        const Canvas glass = glassOf(canvas, viewport, views.frame().theme.picture);
        if (scored) drawBoard(glass, duel, seat);
        if (const auto wait = returnsIn(duel, seat, views.content()))
            drawWait(canvas, viewport, duel, seat, *wait);
        else if ((scored || isOut(duel, seat)) && !duel.outcome && duel.countdown == Ticks{} &&
                 duel.world.shipOf(seat).flying())
            drawOrders(glass, duel, seat, ordersFor(duel, seat, views.content()).line);
    }
}

} // namespace twinwake::ui
