#include "twinwake/toolkit/tabs.hpp"

#include "twinwake/toolkit/common_size.hpp"
#include "twinwake/toolkit/frame.hpp"
#include "twinwake/toolkit/ornaments.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::toolkit {
namespace {

constexpr float tabKeySize = 12;

} // namespace

Rect Tabs::boxOf(std::size_t tab) const {
    return area_.column(static_cast<int>(tab), static_cast<int>(titles.size()), 8);
}

void Tabs::update(Frame& frame) {
    const std::size_t before = selected;
    if (frame.pressed(input::MenuAction::NextTab) ||
        frame.input.snapshot().pressed.has(input::Key::Tab))
        ++selected;
    if (frame.pressed(input::MenuAction::PreviousTab)) selected += titles.size() - 1;
    selected %= titles.size();
    for (std::size_t tab = 0; tab < titles.size(); ++tab)
        if (frame.pointer.clicked(boxOf(tab))) selected = tab;
    if (selected != before) frame.sound.play(audio::Cue::MenuMove);
}

void Tabs::layOut(Frame& frame, Rect area) {
    const auto roomFor = [&frame](input::MenuAction action) {
        return std::max(52.F, keycapWidth(frame.input.label(action), tabKeySize) + 10);
    };
    previous_ = area.cutLeft(roomFor(input::MenuAction::PreviousTab));
    next_ = area.cutRight(roomFor(input::MenuAction::NextTab));
    area_ = area;
    frame.pointer.offer(previous_, input::MenuAction::PreviousTab);
    frame.pointer.offer(next_, input::MenuAction::NextTab);
}

void Tabs::draw(const Canvas& canvas, const Frame& frame) const {
    const render::Palette& palette = canvas.palette();
    const auto drawKey = [&](const Rect& box, input::MenuAction action, float side) {
        const std::string keys = frame.input.label(action);
        const Point at = box.at(side, 0.5F) - Point{side * keycapWidth(keys, tabKeySize), 0};
        drawKeycap(canvas, at, keys, tabKeySize, palette.frame);
    };
    drawKey(previous_, input::MenuAction::PreviousTab, 0);
    drawKey(next_, input::MenuAction::NextTab, 1);

    CommonSize common{12, 15 * std::min(frame.textScale(), 1.2F)};
    for (const auto& title : titles)
        common.fit(title, boxOf(0).inset(6, 0).width);
    for (std::size_t tab = 0; tab < titles.size(); ++tab) {
        const Rect box = boxOf(tab);
        const bool chosen = tab == selected;
        const render::Colour idle = frame.pointer.over(box) ? render::white : palette.dim;
        if (chosen) canvas.fill(box, faded(palette.frame, 0.16F));
        canvas.line(box.at(0, 1), box.at(1, 1),
                    {chosen ? palette.frame : palette.faint, 1.4F, false});
        if (chosen) drawLozenge(canvas, box.at(0.5F, 1), 4.5F, palette.frame);
        canvas.textIn(box.inset(6, 0), titles[tab],
                      {.colour = chosen ? palette.frame : idle,
                       .size = common.size(),
                       .align = Align::Centre});
    }
}

} // namespace twinwake::toolkit
