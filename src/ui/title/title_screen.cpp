#include "title/title_screen.hpp"

#include "common/services.hpp"
#include "replays/demo_screen.hpp"
#include "title/entries.hpp"
#include "title/logo.hpp"
#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::ui {

TitleScreen::TitleScreen(Frame& host, Services& shared)
    : Screen{host}, services{shared}, backdrop_{shared.resources},
      menu_{host, [this] { return titleRows(frame, services); }} {}

void TitleScreen::update(float elapsedSeconds) {
    constexpr float secondsBeforeDemo = 30;
    const bool stirred =
        anythingPressed(frame) || !frame->menuEvents.empty() || frame->input.snapshot().mouse.moved;
    idleSeconds_ = stirred ? 0 : idleSeconds_ + elapsedSeconds;
    if (idleSeconds_ >= secondsBeforeDemo) {
        idleSeconds_ = 0;
        return frame->open<DemoScreen>(services, false);
    }

    if (!frame->theme.picture.reduceMotion) backdrop_.update(elapsedSeconds);
    menu_.update();
    // Back only points at Quit, so that one press too many does not end the evening.
    if (frame->pressed(input::MenuAction::Back)) menu_.moveTo(-1);
}

void TitleScreen::layOut() {
    const Rect window = frame->bounds();
    Rect area = window.middle(1160, std::min(window.height, 800.F)).inset(0, 12);
    logo_ = area.cutTop(176).cutLeft(660).moved({0, 22});
    area.cutTop(24);
    hints_.layOut(frame, area.cutBottom(40),
                  {{"↑↓", "Move"}, {input::MenuAction::Accept, "Select"}});
    help_ = area.cutBottom(44);

    const auto rows = static_cast<float>(menu_.refresh().size());
    const float rowHeight = std::min((area.height - 24) / rows, 46.F);
    list_ = area.cutLeft(340).middle(290, rowHeight * rows);
    menu_.layOut(list_, {.rowHeight = rowHeight, .textSize = 18});
}

void TitleScreen::draw(const Canvas& canvas) const {
    const render::Palette& palette = canvas.palette();
    backdrop_.draw(canvas, frame->theme.picture);
    canvas.fill({0, help_.top + 6, canvas.bounds().width, canvas.bounds().height},
                faded(palette.panel, 0.8F));
    drawPlate(canvas, list_.inset(-16, -8), palette.frame);
    drawLogo(canvas, logo_, frame->clockSeconds);
    hints_.draw(canvas, frame);
    menu_.draw(canvas);
    canvas.textIn(
        help_.moved({0, 5}), menu_.help(),
        {.colour = palette.text, .size = 14 * frame->textScale(), .align = Align::Centre});
    canvas.fill(canvas.bounds(), faded(palette.paper, 1 - arrival()));
    drawNeatline(canvas, canvas.bounds().inset(4), palette.faint);
}

} // namespace twinwake::ui
