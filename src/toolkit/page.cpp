#include "twinwake/toolkit/page.hpp"

#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::toolkit {
namespace {

constexpr float pageWidth = 1200;
constexpr float tallestPage = 860;
constexpr float headingHeight = 58;
constexpr float headingGap = 16;
constexpr float captionHeight = 32;
constexpr Point panelMargin{12, 8};
constexpr Point boxMargin{26, 6};
constexpr float hintHeight = 44;
constexpr float helpHeight = 36;

render::TextStyle headingStyle(const Canvas& canvas, float size, Align align) {
    return {.colour = canvas.palette().frame, .size = size, .align = align, .tracking = 0.1F};
}

} // namespace

void PageScreen::layOut() {
    Rect area = whole_ = placePage();
    heading_ = area.cutTop(headingHeight);
    const Rect hints = area.cutBottom(hintHeight);
    help_ = area.cutBottom(helpHeight);
    area.cutTop(headingGap);
    layOutBody(area);
    body_ = area;
    page_ = page();
    hints_.layOut(frame, hints.moved({0, 4}), page_.hints);
}

void PageScreen::draw(const Canvas& whole) const {
    const Canvas canvas = whole.clipped(drawBackdrop(whole));
    drawTitle(canvas);
    // A notice lies over this line, and would leave its two ends showing.
    if (frame->notices.showing().empty())
        canvas.textIn(help_, page_.help,
                      {.colour = page_.helpColour.value_or(canvas.palette().text),
                       .size = 13 * frame->textScale(),
                       .align = Align::Centre});
    hints_.draw(canvas, frame);
    drawBody(canvas, body_);
}

Rect PageScreen::placePage() {
    const Rect window = frame->bounds();
    return window.middle(pageWidth, std::min(window.height, tallestPage)).inset(0, 10);
}

Rect PageScreen::drawBackdrop(const Canvas& canvas) const {
    drawChartPaper(canvas);
    Rect shown = canvas.bounds();
    if (arrival() >= 1) return shown;
    shown.width *= arrival();
    canvas.line(shown.at(1, 0), shown.at(1, 1),
                {faded(canvas.palette().frame, 1 - arrival()), 1.2F});
    return shown;
}

void PageScreen::drawTitle(const Canvas& canvas) const {
    const render::Palette& palette = canvas.palette();
    drawDoubleRule(canvas, heading_.at(0, 1), heading_.width, palette.frame);
    canvas.line(help_.at(0, 1), help_.at(1, 1), {palette.faint, 1, false});

    Rect rest = heading_;
    drawCompassRose(canvas, rest.cutLeft(56).at(0.38F, 0.5F), 21, palette.frame,
                    (arrival() - 1) * render::pi / 2);
    rest.cutLeft(canvas.textIn(rest, page_.title, headingStyle(canvas, 24, Align::Left)) + 30);
    canvas.textIn(rest, page_.note, {.colour = palette.dim, .size = 14, .align = Align::Right});
    drawHeading(canvas, rest);
}

Rect BoxScreen::placePage() {
    const Point size = measureBody();
    return frame->bounds().middle(size.x,
                                  size.y + headingHeight + headingGap + helpHeight + hintHeight);
}

Rect BoxScreen::drawBackdrop(const Canvas& canvas) const {
    const render::Palette& palette = canvas.palette();
    const Rect open = whole_.inset(-boxMargin.x, -boxMargin.y);
    const Rect box = open.middle(open.width, open.height * arrival());
    canvas.fill(canvas.bounds(), faded(palette.panel, 0.75F * arrival()));
    canvas.fill(box.inset(-5), palette.paper);
    drawNeatline(canvas, box.inset(-5), mixed(palette.paper, palette.frame, 0.55F));
    return box;
}

void BoxScreen::drawTitle(const Canvas& canvas) const {
    const render::Colour colour = canvas.palette().frame;
    const Rect title = heading_.moved({0, 4});
    const float half =
        canvas.textIn(title, page_.title, headingStyle(canvas, 24, Align::Centre)) / 2;
    const float room = title.width / 2 - half - 24;
    if (room < 16) return;
    for (const float side : {-1.F, 1.F}) {
        const Point start = title.centre() + Point{side * (half + 24), 0};
        canvas.line(start, start + Point{side * room, 0}, {dimmed(colour, 0.5F), 1, false});
        drawLozenge(canvas, start, 5, colour);
    }
}

Rect insidePanel(const Rect& area) {
    Rect inside = area.inset(panelMargin.x, panelMargin.y);
    inside.cutTop(captionHeight);
    return inside;
}

Rect drawPanel(const Canvas& canvas, const Rect& area, std::string_view caption,
               std::optional<render::Colour> colour) {
    const render::Palette& palette = canvas.palette();
    drawPlate(canvas, area, colour.value_or(palette.dim));
    Rect inside = area.inset(panelMargin.x, panelMargin.y);
    if (caption.empty()) return inside;
    const Rect strip = inside.cutTop(captionHeight).inset(4, 0).moved({0, -2});
    const render::Colour ink = colour.value_or(palette.frame);
    canvas.textIn(strip, caption, {.colour = ink, .size = 14, .tracking = 0.06F});
    canvas.line(strip.at(0, 0.95F), strip.at(1, 0.95F),
                {mixed(palette.paper, ink, 0.4F), 1, false});
    return inside;
}

Rect drawSeatPanel(const Canvas& canvas, const Rect& area, std::size_t seat,
                   std::string_view caption) {
    const render::Livery& livery = canvas.palette().seats[seat];
    Rect inside = drawPanel(canvas, area, {}, livery.colour);
    Rect heading = inside.cutTop(captionHeight).moved({0, -2});
    canvas.line(heading.at(0, 0.95F), heading.at(1, 0.95F),
                {dimmed(livery.colour, 0.4F), 1, false});
    canvas.marker(heading.cutLeft(32).at(0.38F, 0.5F), 7, livery);
    canvas.textIn(heading, caption, {.colour = livery.colour, .size = 14});
    return inside;
}

} // namespace twinwake::toolkit
