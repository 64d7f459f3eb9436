#include "widgets/menu_dialogue.hpp"

#include "frame/context.hpp"
#include "widgets/page.hpp"

namespace twinwake::ui {

MenuDialogue::MenuDialogue(Context& shared, std::string title, std::string message, Rows rows)
    : Screen{shared}, title_{std::move(title)}, message_{std::move(message)},
      rows_{std::move(rows)}, menu_{shared, [this] { return rows_; }} {
    for (Row& row : rows_) {
        row.choose = [this, answer = std::move(row.choose)] {
            context.screens.close(*this);
            if (answer) answer();
        };
    }
}

void MenuDialogue::update(float /*elapsedSeconds*/) {
    menu_.update();
    context.closeOnBack(*this);
}

void MenuDialogue::draw(const Canvas& canvas) {
    constexpr float width = 600;
    const MenuStyle style{.align = Align::Centre};
    const render::TextStyle words{
        .colour = canvas.palette().text, .size = 14 * context.textScale(), .align = Align::Centre};
    const float wordsHeight = std::min(paragraphHeight(message_, width, words), 300.F) + 16;
    const float rowsHeight = style.rowHeight * std::min(static_cast<float>(rows_.size()), 6.F);
    Rect body = drawDialogue(canvas, context, {width, wordsHeight + rowsHeight},
                             {.title = title_, .help = menu_.help(), .hints = menuHints()});
    canvas.paragraph(body.cutTop(wordsHeight), message_, words);
    menu_.draw(canvas, body.inset(80, 0), style);
}

} // namespace twinwake::ui
