#include "duel/quay_picture.hpp"

#include "common/row_choice.hpp"
#include "duel/stores_screen.hpp"
#include "duel/strengths.hpp"
#include "play/controls_card.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/ornaments.hpp"
#include "twinwake/toolkit/page.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr std::size_t mostStalls = 10;
constexpr float lanternsHeight = 34;
constexpr float boardsHeight = 28;

template <class Row>
Stalls<Row> stallsIn(const Rect& area, const Rows<Row>& rows, Ref<Row> chosen) {
    std::vector<Ref<Row>> offered = game::offeredInDuels(rows);
    const std::size_t place = placeAmong(offered, chosen);
    const std::size_t shown = std::min(offered.size(), mostStalls);
    const std::size_t first = std::min(place - std::min(place, shown / 2), offered.size() - shown);
    Stalls<Row> stalls{.before = first, .after = offered.size() - first - shown};
    for (std::size_t stall = 0; stall < shown; ++stall)
        stalls.shown.emplace_back(offered[first + stall],
                                  area.column(static_cast<int>(stall), static_cast<int>(shown)));
    return stalls;
}

void drawMore(const Canvas& canvas, const auto& stalls) {
    const auto tell = [&](std::size_t count, Point corner, Align align) {
        if (count > 0)
            canvas.text(corner + Point{0, 6}, Label{"{} more", count},
                        {canvas.palette().frame, 9.5F, align});
    };
    tell(stalls.before, stalls.shown.front().second.at(0, 0), Align::Left);
    tell(stalls.after, stalls.shown.back().second.at(1, 0), Align::Right);
}

Ref<flight::Weapon> weaponIn(const flight::Loadout& kit) {
    return kit.weapons[flight::View::Front].value_or(Ref<flight::Weapon>{});
}

bool isInHand(const QuayScene& scene, SeatIndex seat, QuayRow row) {
    return std::ranges::any_of(scene.shoppers, [&](const Shopper& shopper) {
        return shopper.seat == seat && shopper.at == row;
    });
}

Seats seatsThat(const QuayScene& scene, auto chose) {
    Seats seats = allSeats(scene.choices.crew.size());
    seats.removeIf([&](SeatIndex seat) { return !chose(scene.choices.loadouts[seat]); });
    return seats;
}

/// A seat's marker in a cage. It is lit, between arrows, while someone is carrying it.
void drawLanterns(const Canvas& canvas, const QuayScene& scene, const Rect& area,
                  const Seats& seats, QuayRow row) {
    constexpr float pitch = 30;
    Rect rest = area.middle(pitch * static_cast<float>(seats.size()), area.height);
    const Rect all = rest;
    for (const SeatIndex seat : seats) {
        const Point at = rest.cutLeft(pitch).centre();
        const render::Livery& livery = canvas.palette().seats[seat];
        const bool lit = isInHand(scene, seat, row);
        const render::Pen pen{dimmed(livery.colour, lit ? 1 : 0.7F), 1.2F, lit};
        canvas.outline(Rect::about(at, {20, 22}), pen, 5);
        canvas.arc(at - Point{0, 11}, Point{4}, render::pi, 2 * render::pi, pen);
        canvas.marker(at, 5, livery, lit);
        if (!lit) continue;
        canvas.halo(at, 34, faded(livery.colour, 0.35F));
        for (const float side : {-1.F, 1.F}) {
            const Point tip = all.centre() + Point{side * (all.width / 2 + 11), 0};
            canvas.polyline(std::array{tip - Point{side * 6, 6}, tip, tip - Point{side * 6, -6}},
                            pen);
        }
    }
}

void drawWater(const Canvas& canvas, const Rect& area, float seconds) {
    constexpr int steps = 16;
    std::array<Point, steps + 1> crest;
    for (const float depth : {0.3F, 0.7F}) {
        for (int step = 0; step <= steps; ++step) {
            const Point at = area.at(static_cast<float>(step) / steps, depth);
            crest[step] = at + Point{0, 1.8F * std::sin(at.x / 11 + seconds * 1.3F + depth * 9)};
        }
        canvas.polyline(crest, {dimmed(canvas.palette().dim, 0.9F - depth * 0.7F), 1, false});
    }
}

void drawBoat(const Canvas& canvas, const QuayScene& scene, Ref<flight::Hull> hull, Rect stall) {
    const render::Palette& palette = canvas.palette();
    const Seats takers = seatsThat(scene, [&](const auto& kit) { return kit.hull == hull; });
    const render::Colour colour = takers.size() == 1
                                      ? palette.seats[takers[0]].colour
                                      : (takers.empty() ? palette.dim : palette.text);
    const render::Options& options = scene.frame.theme.picture;
    const float seconds = options.reduceMotion ? 0 : scene.frame.clockSeconds;
    drawLanterns(canvas, scene, stall.cutTop(lanternsHeight), takers, QuayRow::Boats);

    const Rect boards = stall.cutBottom(boardsHeight);
    canvas.fill(boards, palette.panel);
    drawDoubleRule(canvas, boards.at(0, 0), boards.width, palette.frame);
    canvas.textIn(boards.inset(8, 0).moved({0, 2}), scene.rules.hulls[hull].title,
                  {.colour = takers.empty() ? palette.dim : palette.text,
                   .size = 14,
                   .align = Align::Centre});
    drawWater(canvas, stall.cutBottom(16), seconds);
    const float swell = std::sin(seconds * 1.3F + stall.left / 90);
    drawShip(canvas, stall.inset(0, -14).moved({0, 4 + 2 * swell}), scene.meshes[hull],
             render::onTurntable(0.9F + 0.08F * swell, 0.3F), colour, options);
}

void drawWeapon(const Canvas& canvas, const QuayScene& scene, Ref<flight::Weapon> weapon,
                Rect stall) {
    const render::Palette& palette = canvas.palette();
    const Seats takers = seatsThat(scene, [&](const auto& kit) { return weaponIn(kit) == weapon; });
    drawLanterns(canvas, scene, stall.cutTop(lanternsHeight), takers, QuayRow::Rack);
    const Rect plate = stall.inset(6, 0);
    drawPlate(canvas, plate, takers.empty() ? palette.faint : palette.frame);
    canvas.textIn(plate.inset(6, 0), scene.rules.weapons[weapon].title,
                  {.colour = takers.empty() ? palette.dim : palette.text,
                   .size = 14,
                   .align = Align::Centre});
}

void drawRemark(const Canvas& canvas, Rect area, const auto& row, render::Colour colour) {
    canvas.textIn(area.cutTop(24), row.title, {.colour = colour, .size = 14});
    canvas.paragraph(area, row.remark, {.colour = canvas.palette().text, .size = 10});
}

void drawStoresLine(const Canvas& canvas, const QuayScene& scene, const Rect& line,
                    SeatIndex seat) {
    const render::Palette& palette = canvas.palette();
    const render::Colour colour = palette.seats[seat].colour;
    const bool inHand = isInHand(scene, seat, QuayRow::Stores);
    if (inHand) canvas.fill(line, faded(colour, 0.2F));
    if (inHand) drawLozenge(canvas, line.at(0, 0.5F), 6, colour);
    drawRule(canvas, line.at(0, 0), line.width);
    canvas.textIn(
        line.inset(10, 0), "Stores: " + describeStores(scene.choices, seat),
        {.colour = inHand ? render::white : palette.dim, .size = 12, .align = Align::Centre});
}

void drawSeatCard(const Canvas& canvas, const QuayScene& scene, SeatIndex seat) {
    const DuelChoices& choices = scene.choices;
    const render::Colour colour = canvas.palette().seats[seat].colour;
    const bool ready = std::ranges::any_of(scene.shoppers, [&](const Shopper& shopper) {
        return shopper.own == seat && shopper.mood == Mood::Ready;
    });
    Rect inside =
        drawSeatPanel(canvas, scene.layout.cards[seat], seat,
                      choices.teamTag(seat) + captionFor(scene.frame, choices.crew, seat) +
                          (ready ? " · ✓ Ready" : ""));
    if (scene.shoppers.size() > 1)
        drawMenuKeys(canvas, scene.frame, inside.cutBottom(30).inset(10, 0), seat,
                     isInHand(scene, seat, QuayRow::Stores) ? "Open" : "Ready");
    drawStoresLine(canvas, scene, inside.cutBottom(28), seat);

    const flight::Hull& hull = scene.rules.hulls[choices.loadouts[seat].hull];
    const flight::Weapon& weapon = scene.rules.weapons[weaponIn(choices.loadouts[seat])];
    if (inside.width > 450) {
        const Rect words = inside.cutRight(inside.width * 0.54F).inset(6, 0).moved({4, 0});
        drawRemark(canvas, words.row(0, 2), hull, colour);
        drawRemark(canvas, words.row(1, 2), weapon, colour);
    } else {
        canvas.textIn(inside.cutTop(20), hull.title + " · " + weapon.title,
                      {.colour = colour, .size = 13, .align = Align::Centre});
    }
    drawStrengths(canvas, inside, hull, scene.rules, colour);
}

} // namespace

QuayLayout layOutQuay(Rect area, const DuelChoices& choices, SeatIndex followed) {
    const flight::Rules& rules = choices.content->flight;
    const flight::Loadout& kit = choices.loadouts[followed];
    QuayLayout layout{.boats = stallsIn(area.cutTop(area.height * 0.33F), rules.hulls, kit.hull)};
    area.cutTop(6);
    layout.rack = stallsIn(area.cutTop(lanternsHeight + boardsHeight).inset(area.width / 12, 0),
                           rules.weapons, weaponIn(kit));
    area.cutTop(12);
    for (const SeatIndex seat : allSeats(choices.crew.size()))
        layout.cards.add(area.column(seat, static_cast<int>(choices.crew.size()), 14));
    return layout;
}

void drawQuay(const Canvas& canvas, const QuayScene& scene) {
    for (const auto& [hull, stall] : scene.layout.boats.shown)
        drawBoat(canvas, scene, hull, stall);
    for (const auto& [weapon, stall] : scene.layout.rack.shown)
        drawWeapon(canvas, scene, weapon, stall);
    drawMore(canvas, scene.layout.boats);
    drawMore(canvas, scene.layout.rack);
    for (const SeatIndex seat : allSeats(scene.layout.cards.size()))
        drawSeatCard(canvas, scene, seat);
}

} // namespace twinwake::ui
