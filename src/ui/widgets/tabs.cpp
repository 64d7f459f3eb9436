#include "widgets/tabs.hpp"

#include "frame/context.hpp"
#include "widgets/common_size.hpp"
#include "widgets/page.hpp"

namespace twinwake::ui {

Rect Tabs::boxOf(std::size_t tab) const {
    return area_.column(static_cast<int>(tab), static_cast<int>(titles.size()), 8);
}

void Tabs::update(Context& context) {
    const std::size_t before = selected;
    if (context.pressed(input::MenuAction::NextTab) ||
        context.input.snapshot().pressed.has(input::Key::Tab))
        ++selected;
    if (context.pressed(input::MenuAction::PreviousTab)) selected += titles.size() - 1;
    selected %= titles.size();
    for (std::size_t tab = 0; tab < titles.size(); ++tab)
        if (context.pointer.clicked(boxOf(tab))) selected = tab;
    if (selected != before) context.sound.play(audio::Cue::MenuMove);
}

void Tabs::draw(const Canvas& canvas, Context& context, Rect area) {
    constexpr float keySize = 12;
    constexpr float keyRoom = 52;
    const render::Palette& palette = canvas.palette();
    const auto drawKey = [&](const Rect& box, input::MenuAction action, float side) {
        const std::string keys = context.input.label(action);
        const Point at = box.at(side, 0.5F) - Point{side * keycapWidth(keys, keySize), 0};
        drawKeycap(canvas, at, keys, keySize, palette.frame);
        context.pointer.offer(box, action);
    };
    drawKey(area.cutLeft(keyRoom), input::MenuAction::PreviousTab, 0);
    drawKey(area.cutRight(keyRoom), input::MenuAction::NextTab, 1);
    area_ = area;

    CommonSize common{12, 15 * std::min(context.textScale(), 1.2F)};
    for (const auto& title : titles)
        common.fit(title, boxOf(0).inset(6, 0).width);
    for (std::size_t tab = 0; tab < titles.size(); ++tab) {
        const Rect box = boxOf(tab);
        const bool chosen = tab == selected;
        const render::Colour idle = context.pointer.over(box) ? render::white : palette.dim;
        if (chosen) canvas.fill(box, faded(palette.frame, 0.12F));
        canvas.line(box.at(0, 1), box.at(1, 1),
                    {chosen ? palette.frame : palette.faint, 2, chosen});
        canvas.textIn(box.inset(6, 0), titles[tab],
                      {.colour = chosen ? palette.frame : idle,
                       .size = common.size(),
                       .align = Align::Centre});
    }
}

} // namespace twinwake::ui
