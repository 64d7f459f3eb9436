#include "twinwake/toolkit/hints.hpp"

#include "twinwake/toolkit/frame.hpp"

namespace twinwake::toolkit {
namespace {

// These are in text sizes, so that a long line can shrink to fit.
constexpr float afterKeys = 0.7F;
constexpr float betweenHints = 2.4F;

/// A pad's round button: what is printed on it, and in which colour if it has one.
struct RoundButton {
    std::string_view label;
    std::string_view face;
    std::optional<render::Colour> colour;
};

const RoundButton* roundButtonFor(std::string_view label) {
    constexpr render::Colour green{110, 220, 110};
    constexpr render::Colour red{255, 110, 100};
    constexpr render::Colour blue{110, 170, 255};
    constexpr render::Colour yellow{255, 215, 80};
    constexpr render::Colour pink{245, 150, 220};
    // clang-format off
    static constexpr auto buttons = std::to_array<RoundButton>({
        {"Ⓐ", "A", green}, {"Ⓑ", "B", red}, {"Ⓧ", "X", blue}, {"Ⓨ", "Y", yellow},
        {"✕", "✕", blue}, {"○", "○", red}, {"□", "□", pink}, {"△", "△", green},
        {"🅐", "A"}, {"🅑", "B"}, {"🅧", "X"}, {"🅨", "Y"},
        {"⊕", "+"}, {"⊖", "−"}, {"☰", "☰"}, {"⧉", "⧉"}});
    // clang-format on
    for (const RoundButton& button : buttons)
        if (button.label == label) return &button;
    return nullptr;
}

std::string keysOf(const Frame& frame, const Hint& hint) {
    return hint.action ? frame.input.label(*hint.action) : hint.keys;
}

/// Calls `visit(hint, box, textSize)` for each, from the left.
void placeHints(const Frame& frame, const Rect& area, const Hints& hints, auto visit) {
    const auto widthOf = [&](const Hint& hint) {
        return keycapWidth(keysOf(frame, hint), 1) + afterKeys +
               render::textWidth(hint.text, {.size = 1});
    };
    float total = -betweenHints;
    for (const Hint& hint : hints)
        total += widthOf(hint) + betweenHints;
    const float size = std::min(12 * frame.textScale(), area.width / std::max(total, 1.F));

    Point at = area.centre() - Point{total * size / 2, 0};
    for (const Hint& hint : hints) {
        const Rect box{at.x, at.y - size * 1.3F, widthOf(hint) * size, size * 2.6F};
        visit(hint, box, size);
        at.x += box.width + betweenHints * size;
    }
}

} // namespace

Hints menuHints(std::string select, std::string back) {
    return {{"↑↓", "Move"},
            {input::MenuAction::Accept, std::move(select)},
            {input::MenuAction::Back, std::move(back)}};
}

Hints optionHints(std::string select, std::string back) {
    Hints hints = menuHints(std::move(select), std::move(back));
    hints.insert(hints.begin() + 1, {"←→", "Change"});
    return hints;
}

void drawHints(const Canvas& canvas, const Frame& frame, const Rect& area, const Hints& hints) {
    placeHints(frame, area, hints, [&](const Hint& hint, const Rect& box, float size) {
        const bool hovered = hint.action && frame.pointer.over(box);
        const Point at = box.at(0, 0.5F);
        const float cap = drawKeycap(canvas, at, keysOf(frame, hint), size, canvas.palette().frame);
        canvas.text(at + Point{cap + afterKeys * size, 0}, hint.text,
                    {.colour = hovered ? render::white : canvas.palette().dim, .size = size});
    });
}

void HintBar::layOut(Frame& frame, const Rect& area, Hints hints) {
    area_ = area;
    hints_ = std::move(hints);
    placeHints(frame, area_, hints_, [&frame](const Hint& hint, const Rect& box, float /*size*/) {
        if (hint.action) frame.pointer.offer(box, *hint.action);
    });
}

float keycapWidth(std::string_view keys, float size) {
    if (roundButtonFor(keys) != nullptr) return size * 2.2F;
    return std::max(render::textWidth(keys, {.size = size}) + size * 1.1F, size * 2);
}

float drawKeycap(const Canvas& canvas, Point at, std::string_view keys, float size,
                 render::Colour colour) {
    const Rect cap{at.x, at.y - size, keycapWidth(keys, size), size * 2};
    if (const RoundButton* button = roundButtonFor(keys)) {
        const render::Colour own = button->colour.value_or(colour);
        canvas.disc(cap.centre(), cap.width / 2, faded(own, 0.14F));
        canvas.circle(cap.centre(), cap.width / 2, {dimmed(colour, 0.65F), 1, false});
        canvas.text(cap.centre(), button->face,
                    {.colour = own, .size = size, .align = Align::Centre});
        return cap.width;
    }
    canvas.fill(cap, faded(colour, 0.12F), size * 0.3F);
    canvas.outline(cap, {dimmed(colour, 0.65F), 1, false}, size * 0.3F);
    canvas.text(cap.centre(), keys, {.colour = colour, .size = size, .align = Align::Centre});
    return cap.width;
}

} // namespace twinwake::toolkit
