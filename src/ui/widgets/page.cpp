#include "widgets/page.hpp"

#include "frame/context.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

constexpr float pageWidth = 1200;
constexpr float tallestPage = 860;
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

void drawHelp(const Canvas& canvas, const Context& context, const Rect& area, const Page& page) {
    canvas.textIn(area, page.help,
                  {.colour = page.helpColour.value_or(canvas.palette().text),
                   .size = 13 * context.textScale(),
                   .align = Align::Centre});
}

} // namespace

Hints menuHints(std::string select, std::string back) {
    return {{"↑↓", "Move"},
            {input::MenuAction::Accept, std::move(select)},
            {input::MenuAction::Back, std::move(back)}};
}

float keycapWidth(std::string_view keys, float size) {
    return std::max(render::textWidth(keys, {.size = size}) + size * 1.1F, size * 2);
}

float drawKeycap(const Canvas& canvas, Point at, std::string_view keys, float size,
                 render::Colour colour) {
    const Rect cap{at.x, at.y - size, keycapWidth(keys, size), size * 2};
    canvas.fill(cap, faded(colour, 0.12F), size * 0.3F);
    canvas.outline(cap, {dimmed(colour, 0.65F), 1, false}, size * 0.3F);
    canvas.text(cap.centre(), keys, {.colour = colour, .size = size, .align = Align::Centre});
    return cap.width;
}

void drawHints(const Canvas& canvas, Context& context, const Rect& area, const Hints& hints) {
    const auto keysOf = [&](const Hint& hint) {
        return hint.action ? context.input.label(*hint.action) : hint.keys;
    };
    // Every measure is in text sizes, so that a long line can shrink to fit.
    constexpr float afterKeys = 0.7F;
    constexpr float betweenHints = 2.4F;
    const auto widthOf = [&](const Hint& hint) {
        return keycapWidth(keysOf(hint), 1) + afterKeys + render::textWidth(hint.text, {.size = 1});
    };
    float total = -betweenHints;
    for (const Hint& hint : hints)
        total += widthOf(hint) + betweenHints;
    const float size = std::min(12 * context.textScale(), area.width / std::max(total, 1.F));

    Point at = area.centre() - Point{total * size / 2, 0};
    for (const Hint& hint : hints) {
        const Rect whole{at.x, at.y - size * 1.3F, widthOf(hint) * size, size * 2.6F};
        if (hint.action) context.pointer.offer(whole, *hint.action);
        const bool hovered = hint.action && context.pointer.over(whole);
        const float cap = drawKeycap(canvas, at, keysOf(hint), size, canvas.palette().frame);
        canvas.text(at + Point{cap + afterKeys * size, 0}, hint.text,
                    {.colour = hovered ? render::white : canvas.palette().dim, .size = size});
        at.x += whole.width + betweenHints * size;
    }
}

void drawStars(const Canvas& canvas, float clockSeconds) {
    constexpr int starCount = 140;
    const Rect sky = canvas.bounds();
    Random random{1984};
    for (int i = 0; i < starCount; ++i) {
        const auto across = as<float>(random.fraction());
        const auto down = as<float>(random.fraction());
        const float nearness = std::pow(as<float>(random.fraction()), 3.F);
        const float drifted = across + clockSeconds * 0.0006F * (1 + 6 * nearness);
        canvas.disc(sky.at(1 - (drifted - std::floor(drifted)), down), 0.6F + 0.6F * nearness,
                    faded(canvas.palette().dust, 0.16F + 0.3F * nearness));
    }
}

Rect drawPage(const Canvas& canvas, Context& context, const Page& page) {
    const render::Palette& palette = canvas.palette();
    drawStars(canvas, context.clockSeconds);
    Rect area = canvas.bounds()
                    .middle(pageWidth, std::min(canvas.bounds().height, tallestPage))
                    .inset(0, 10);

    Rect heading = area.cutTop(58);
    canvas.line(heading.at(0, 1), heading.at(1, 1), {palette.frame, 1.2F});
    const float titleWidth =
        canvas.textIn(heading, page.title, headingStyle(canvas, 24, Align::Left));
    heading.cutLeft(titleWidth + 30);
    canvas.textIn(heading, page.note, {.colour = palette.dim, .size = 14, .align = Align::Right});
    if (page.drawNote) page.drawNote(heading);

    const Rect hints = area.cutBottom(hintHeight);
    canvas.line(hints.at(0, 0), hints.at(1, 0), {palette.faint, 1, false});
    drawHints(canvas, context, hints.moved({0, 4}), page.hints);
    drawHelp(canvas, context, area.cutBottom(helpHeight), page);
    area.cutTop(16);
    return area;
}

Rect drawDialogue(const Canvas& canvas, Context& context, Point size, const Page& page) {
    constexpr float titleHeight = 64;
    constexpr float margin = 26;
    canvas.fill(canvas.bounds(), faded(render::black, 0.62F));
    Rect box = canvas.bounds().middle(size.x + 2 * margin,
                                      size.y + titleHeight + helpHeight + hintHeight + 12);
    canvas.fill(box, faded(render::black, 0.93F), 14);
    canvas.outline(box, {canvas.palette().frame, 1.4F}, 14);

    box = box.inset(margin, 6);
    canvas.textIn(box.cutTop(titleHeight), page.title, headingStyle(canvas, 24, Align::Centre));
    drawHints(canvas, context, box.cutBottom(hintHeight), page.hints);
    drawHelp(canvas, context, box.cutBottom(helpHeight), page);
    return box;
}

Rect drawPanel(const Canvas& canvas, const Rect& area, std::string_view caption,
               std::optional<render::Colour> colour) {
    const render::Palette& palette = canvas.palette();
    canvas.fill(area, faded(render::black, 0.8F), 10);
    canvas.outline(area, {colour ? dimmed(*colour, 0.6F) : palette.faint, 1.2F, false}, 10);
    Rect inside = area.inset(12, 8);
    if (!caption.empty())
        canvas.textIn(inside.cutTop(32).inset(4, 0), caption,
                      {.colour = colour.value_or(palette.frame), .size = 14, .tracking = 0.06F});
    return inside;
}

Rect drawSeatPanel(const Canvas& canvas, const Rect& area, flight::SeatIndex seat,
                   std::string_view caption) {
    const render::Livery& livery = canvas.palette().seats[seat];
    Rect inside = drawPanel(canvas, area, {}, livery.colour);
    Rect heading = inside.cutTop(32);
    canvas.marker(heading.cutLeft(32).at(0.38F, 0.5F), 7, livery);
    canvas.textIn(heading, caption, {.colour = livery.colour, .size = 14});
    return inside;
}

} // namespace twinwake::ui
