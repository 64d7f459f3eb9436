#include "cup/cup_table.hpp"

#include "play/handicap_rows.hpp"
#include "twinwake/toolkit/ornaments.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

/// Where the parts of a row go.
struct TableRow {
    TableRow(Rect row, int roundCount)
        : place{row.cutLeft(60)}, marker{row.cutLeft(30)}, name{row.cutLeft(160)},
          handicap{row.cutLeft(90)}, total{row.cutRight(70)}, bar{row.cutRight(200)}, rounds{row},
          count{roundCount} {}

    [[nodiscard]] Rect round(int index) const { return rounds.column(index, count, 6); }

    Rect place, marker, name, handicap, total, bar, rounds;
    int count;
};

int roundsToShow(const game::Cup& cup) {
    return std::max(cup.setup.rounds, static_cast<int>(cup.rounds.size()));
}

/// From the top, with those who are level in seat order.
float rowOf(const game::CupStandings& standings, flight::SeatIndex seat) {
    const auto level = std::count_if(
        standings.begin(), standings.begin() + seat,
        [&](const game::CupStanding& other) { return other.place == standings[seat].place; });
    return static_cast<float>(standings[seat].place + level);
}

void drawRoundHeadings(const Canvas& canvas, const TableRow& row, const CupRun& run) {
    const render::Palette& palette = canvas.palette();
    const auto played = static_cast<int>(run.cup.rounds.size());
    render::TextStyle style{.size = 11, .align = Align::Centre};
    for (int round = 0; round < row.count; ++round) {
        style.colour = round + 1 == played ? palette.frame : palette.dim;
        canvas.textIn(row.round(round),
                      round < played
                          ? run.content->arena.modes[run.cup.rounds[round].fixture.mode].title
                          : std::to_string(round + 1),
                      style);
    }
    canvas.textIn(row.total, "Points", {.colour = palette.dim, .size = 11, .align = Align::Right});
}

void drawRoundPoints(const Canvas& canvas, const TableRow& row, const game::Cup& cup,
                     flight::SeatIndex seat) {
    const render::Palette& palette = canvas.palette();
    const auto played = static_cast<int>(cup.rounds.size());
    for (int index = 0; index < row.count; ++index) {
        render::TextStyle style{.colour = palette.faint, .size = 15, .align = Align::Centre};
        if (index >= played) {
            canvas.textIn(row.round(index), "·", style);
            continue;
        }
        const game::CupRound& round = cup.rounds[index];
        const bool latest = index + 1 == played;
        const bool first = round.places[seat] == 0 && std::ranges::max(round.places) > 0;
        style.colour = first ? palette.frame : latest ? palette.text : palette.dim;
        canvas.textIn(row.round(index),
                      Label{"{}{}{}", first ? "★ " : "", latest ? "+" : "", round.points[seat]},
                      style);
    }
}

} // namespace

void drawCupTable(const Canvas& canvas, const Frame& frame, Rect area, const CupRun& run,
                  float counted) {
    constexpr float headingsHeight = 30;
    const game::Cup& cup = run.cup;
    const render::Palette& palette = canvas.palette();
    const auto seats = static_cast<float>(cup.seats());
    const float rowHeight = std::min((area.height - headingsHeight - 12) / seats, 84.F);
    area = area.middle(area.width, headingsHeight + rowHeight * seats + 12);
    drawPlate(canvas, area, palette.dim);
    area = area.inset(20, 6);
    drawRoundHeadings(canvas, {area.cutTop(headingsHeight), roundsToShow(cup)}, run);

    const game::CupStandings before = standingsOf(cup, cup.rounds.size() - 1);
    const game::CupStandings now = standingsOf(cup);
    const auto best = static_cast<float>(
        std::max(std::ranges::max(now, {}, &game::CupStanding::points).points, 1));
    const float eased = counted * counted * (3 - 2 * counted);
    for (const flight::SeatIndex seat : allSeats(cup.seats())) {
        drawRule(canvas, {area.left, area.top + rowHeight * static_cast<float>(seat)}, area.width);
        const render::Livery& livery = palette.seats[seat];
        const float down = std::lerp(rowOf(before, seat), rowOf(now, seat), eased);
        const float points = std::lerp(static_cast<float>(before[seat].points),
                                       static_cast<float>(now[seat].points), eased);
        const TableRow row{{area.left, area.top + rowHeight * down, area.width, rowHeight},
                           roundsToShow(cup)};
        canvas.textIn(row.place, ordinalOf(now[seat].place),
                      {.colour = now[seat].place == 0 ? palette.frame : palette.dim, .size = 15});
        canvas.marker(row.marker.at(0.3F, 0.5F), 7, livery);
        canvas.textIn(row.name, nameAt(frame, run.crew(), seat),
                      {.colour = livery.colour, .size = 17});
        if (cup.handicaps[seat] != 0)
            canvas.textIn(row.handicap, handicapTitle(cup.handicaps[seat]),
                          {.colour = palette.dim, .size = 11, .align = Align::Centre});
        drawRoundPoints(canvas, row, cup, seat);
        canvas.bar(row.bar.middle(row.bar.width - 24, 10), points / best, livery.colour);
        canvas.textIn(row.total, Label{"{}", std::lround(points)},
                      {.colour = livery.colour, .size = 22, .align = Align::Right, .glows = true});
    }
}

} // namespace twinwake::ui
