#include "twinwake/toolkit/menu_dialogue.hpp"

#include "twinwake/toolkit/frame.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::toolkit {
namespace {

constexpr float dialogueWidth = 600;
constexpr MenuStyle dialogueStyle{.align = Align::Centre};

} // namespace

MenuDialogue::MenuDialogue(Frame& host, std::string title, std::string message, MenuRows rows)
    : BoxScreen{host}, title_{std::move(title)}, message_{std::move(message)},
      rows_{std::move(rows)}, menu_{host, [this] { return rows_; }} {
    for (MenuRow& row : rows_) {
        row.choose = [this, answer = std::move(row.choose)] {
            frame->screens.close(*this);
            if (answer) answer();
        };
    }
}

void MenuDialogue::update(float /*elapsedSeconds*/) {
    menu_.update();
    frame->closeOnBack(*this);
}

Page MenuDialogue::page() const {
    return {.title = title_, .help = menu_.help(), .hints = menuHints()};
}

render::TextStyle MenuDialogue::wordsStyle() const {
    return {
        .colour = frame->palette().text, .size = 14 * frame->textScale(), .align = Align::Centre};
}

float MenuDialogue::wordsHeight() const {
    return std::min(paragraphHeight(message_, dialogueWidth, wordsStyle()), 300.F) + 16;
}

Point MenuDialogue::measureBody() {
    const float shown = std::min(static_cast<float>(rows_.size()), 6.F);
    return {dialogueWidth, wordsHeight() + dialogueStyle.rowHeight * shown};
}

void MenuDialogue::layOutBody(Rect& body) {
    menu_.layOut(body.cutBottom(body.height - wordsHeight()).inset(80, 0), dialogueStyle);
}

void MenuDialogue::drawBody(const Canvas& canvas, Rect body) const {
    canvas.paragraph(body, message_, wordsStyle());
    menu_.draw(canvas);
}

} // namespace twinwake::toolkit
