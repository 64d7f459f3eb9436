#include "twinwake/toolkit/page.hpp"

#include "twinwake/math/random.hpp"

#include <cmath>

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
    return {.colour = canvas.palette().frame,
            .size = size,
            .align = align,
            .tracking = 0.12F,
            .weight = 1.15F,
            .glows = true};
}

} // namespace

void drawStars(const Canvas& canvas, float clockSeconds) {
    constexpr int starCount = 140;
    const Rect sky = canvas.bounds();
    Random random{7'321};
    for (int i = 0; i < starCount; ++i) {
        const auto across = as<float>(random.fraction());
        const auto down = as<float>(random.fraction());
        const float nearness = std::pow(as<float>(random.fraction()), 3.F);
        const float drifted = across + clockSeconds * 0.0006F * (1 + 6 * nearness);
        canvas.disc(sky.at(1 - (drifted - std::floor(drifted)), down), 0.6F + 0.6F * nearness,
                    faded(canvas.palette().dust, 0.16F + 0.3F * nearness));
    }
}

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

void PageScreen::draw(const Canvas& canvas) const {
    drawBackdrop(canvas);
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

void PageScreen::drawBackdrop(const Canvas& canvas) const {
    const render::Palette& palette = canvas.palette();
    drawStars(canvas, frame->clockSeconds);
    canvas.line(heading_.at(0, 1), heading_.at(1, 1), {palette.frame, 1.2F});
    canvas.line(help_.at(0, 1), help_.at(1, 1), {palette.faint, 1, false});

    Rect rest = heading_;
    rest.cutLeft(canvas.textIn(rest, page_.title, headingStyle(canvas, 24, Align::Left)) + 30);
    canvas.textIn(rest, page_.note, {.colour = palette.dim, .size = 14, .align = Align::Right});
    drawHeading(canvas, rest);
}

Rect BoxScreen::placePage() {
    const Point size = measureBody();
    return frame->bounds().middle(size.x,
                                  size.y + headingHeight + headingGap + helpHeight + hintHeight);
}

void BoxScreen::drawBackdrop(const Canvas& canvas) const {
    const Rect box = whole_.inset(-boxMargin.x, -boxMargin.y);
    canvas.fill(canvas.bounds(), faded(render::black, 0.62F));
    canvas.fill(box, faded(render::black, 0.93F), 14);
    canvas.outline(box, {canvas.palette().frame, 1.4F}, 14);
    canvas.textIn(heading_.moved({0, 4}), page_.title, headingStyle(canvas, 24, Align::Centre));
}

Rect insidePanel(const Rect& area) {
    Rect inside = area.inset(panelMargin.x, panelMargin.y);
    inside.cutTop(captionHeight);
    return inside;
}

Rect drawPanel(const Canvas& canvas, const Rect& area, std::string_view caption,
               std::optional<render::Colour> colour) {
    const render::Palette& palette = canvas.palette();
    canvas.fill(area, faded(render::black, 0.8F), 10);
    canvas.outline(area, {colour ? dimmed(*colour, 0.6F) : palette.faint, 1.2F, false}, 10);
    Rect inside = area.inset(panelMargin.x, panelMargin.y);
    if (!caption.empty())
        canvas.textIn(inside.cutTop(captionHeight).inset(4, 0), caption,
                      {.colour = colour.value_or(palette.frame), .size = 14, .tracking = 0.06F});
    return inside;
}

Rect drawSeatPanel(const Canvas& canvas, const Rect& area, std::size_t seat,
                   std::string_view caption) {
    const render::Livery& livery = canvas.palette().seats[seat];
    Rect inside = drawPanel(canvas, area, {}, livery.colour);
    Rect heading = inside.cutTop(captionHeight);
    canvas.marker(heading.cutLeft(32).at(0.38F, 0.5F), 7, livery);
    canvas.textIn(heading, caption, {.colour = livery.colour, .size = 14});
    return inside;
}

} // namespace twinwake::toolkit
