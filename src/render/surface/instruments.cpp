#include "surface/guides.hpp"

namespace twinwake::render {
namespace {

using surface::Craft;

void drawHeadings(const Canvas& canvas, const Craft& craft, const Livery& livery,
                  const SurfacePanel& panel, int allLives) {
    const Palette& palette = canvas.palette();
    const Rect top = canvas.bounds().inset(panelMargin).cutTop(32);
    const TextStyle nameStyle{.colour = livery.colour, .size = 12, .maxWidth = top.width / 4};
    const float nameWidth = std::min(textWidth(panel.name, nameStyle), nameStyle.maxWidth);
    const int lives = panel.lives ? allLives : 0;
    Rect left = Rect{top}.cutLeft(nameWidth + 46 + static_cast<float>(lives) * 22);
    canvas.fill(left, palette.panel, 6);
    canvas.marker(left.cutLeft(32).centre(), 5.5F, livery);
    canvas.text(left.cutLeft(nameWidth + 8).at(0, 0.5F), panel.name, nameStyle);
    for (int life = 0; life < lives; ++life) {
        const Point at = left.cutLeft(22).centre();
        const Colour colour = life < craft.lives ? palette.text : palette.faint;
        canvas.fill(
            std::array{at + Point{-9, 2}, at + Point{9, 0}, at + Point{5, 7}, at + Point{-7, 7}},
            colour);
        canvas.fill(Rect{at.x - 5, at.y - 5, 7, 7}, colour);
    }

    if (panel.headline.empty()) return;
    const TextStyle headline{.colour = palette.frame, .size = 16, .align = Align::Right};
    const TextStyle detail{.colour = palette.text, .size = 9, .align = Align::Right};
    const float width =
        std::max(textWidth(panel.headline, headline), textWidth(panel.detail, detail));
    Rect right = Rect{top}.cutRight(width + 26);
    right.height += panel.detail.empty() ? 2.F : 20.F;
    canvas.fill(right, palette.panel, 6);
    canvas.text({right.right() - 13, right.top + 17}, panel.headline, headline);
    canvas.text({right.right() - 13, right.top + 39}, panel.detail, detail);
}

/// The latest news, and otherwise a warning for as long as it holds.
void drawMessage(const Canvas& canvas, const Craft& craft, const CraftEffects& shown,
                 surface::Fuel lowFuel) {
    const Palette& palette = canvas.palette();
    const Rect area = canvas.bounds();
    const Point at{area.centre().x, area.top + (area.width > 1200 ? 32.F : 82.F)};
    const float size = area.height > 400 || area.width > 1200 ? 14 : 11;
    if (shown.messageTime.running())
        drawTag(canvas, at, shown.message,
                {.colour = craft.whole() ? palette.text : palette.warning,
                 .size = size,
                 .maxWidth = area.width - 40});
    else if (craft.phase == surface::Phase::Flying && craft.fuel < lowFuel)
        drawTag(canvas, at,
                craft.fuel == surface::Fuel{} ? "Out of fuel"
                                              : "Fuel low: follow the arrow to the pad",
                {.colour = palette.danger, .size = size});
}

} // namespace

void drawSurfaceSeat(const Canvas& canvas, const Rect& viewport, const SurfaceScene& scene,
                     flight::SeatIndex seat, const SurfacePanel& panel) {
    drawLandscape(canvas, viewport, scene, seat);
    const Vantage view{canvas, viewport, scene, seat};
    const Craft& craft = scene.world.craft[seat];
    const Palette& palette = canvas.palette();
    drawGuides(view);

    const float room = std::min(viewport.width / 480, viewport.height / 300);
    const Canvas overlay = canvas.clipped(viewport).scaled(
        std::min(static_cast<float>(scene.options.textPercent) / 100, room));
    const Rect area = overlay.bounds();
    drawCraftGauges(view, overlay);
    const float mapSide = mapSideIn(area);
    drawMap(view, overlay, area.inset(panelMargin).cutBottom(mapSide).cutRight(mapSide));
    drawHeadings(overlay, craft, palette.seats[seat], panel, scene.rules.lander.lives);
    drawMessage(overlay, craft, scene.effects.of(seat), scene.rules.lander.lowFuel);
    if (scene.world.craft.size() > 1) canvas.outline(viewport.inset(1), {black, 2, false});
}

void drawSurfaceChart(const Canvas& canvas, const Rect& area, const SurfaceScene& scene,
                      flight::SeatIndex seat) {
    canvas.fill(area, canvas.palette().paper);
    const float side = std::min(area.width, area.height) - 2 * panelMargin;
    drawMap({canvas, area, scene, seat}, canvas, area.middle(side, side));
}

void drawSurfaceSeats(const Canvas& canvas, const SurfaceScene& scene, Split split) {
    const auto viewports = splitScreen(canvas.bounds(), scene.world.craft.size(), split);
    for (flight::SeatIndex seat = 0; seat < viewports.size(); ++seat)
        drawSurfaceSeat(canvas, viewports[seat], scene, seat);
}

} // namespace twinwake::render
