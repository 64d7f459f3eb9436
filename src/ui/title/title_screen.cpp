#include "title/title_screen.hpp"

#include "common/services.hpp"
#include "replays/demo_screen.hpp"
#include "title/entries.hpp"
#include "title/logo.hpp"
#include "twinwake/game/duel.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/page.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

/// Each hull in turn comes in from the distance, rides at anchor, and leaves.
void drawParade(const Canvas& canvas, const Frame& frame, const Resources& resources, Rect area) {
    constexpr float secondsEach = 8;
    constexpr float secondsToArrive = 0.7F;
    const float turn = frame.clockSeconds / secondsEach + secondsToArrive / secondsEach;
    const Rows<flight::Hull>& hulls = resources.content()->flight.hulls;
    const std::vector<Ref<flight::Hull>> paraded = game::offeredInDuels(hulls);
    if (paraded.empty()) return;
    const Ref<flight::Hull> hull = paraded[static_cast<std::size_t>(turn) % paraded.size()];
    const float fromEnds = (0.5F - std::abs(turn - std::floor(turn) - 0.5F)) * secondsEach;
    const float nearness = std::sin(std::min(fromEnds / secondsToArrive, 1.F) * render::pi / 2);

    const render::Colour colour = canvas.palette().accent;
    canvas.textIn(area.cutBottom(24), hulls[hull].title,
                  {.colour = dimmed(colour, 0.75F * nearness),
                   .size = 13,
                   .align = Align::Centre,
                   .tracking = 0.15F});
    drawShip(canvas, area.middle(area.width * nearness, area.height * nearness),
             resources.meshes()[hull], render::atAnchor(frame.clockSeconds), colour,
             frame.theme.picture);
}

} // namespace

TitleScreen::TitleScreen(Frame& host, Services& shared)
    : Screen{host}, services{shared}, menu_{host, [this] { return titleRows(frame, services); }} {}

void TitleScreen::update(float elapsedSeconds) {
    constexpr float secondsBeforeDemo = 30;
    const bool stirred =
        anythingPressed(frame) || !frame->menuEvents.empty() || frame->input.snapshot().mouse.moved;
    idleSeconds_ = stirred ? 0 : idleSeconds_ + elapsedSeconds;
    if (idleSeconds_ >= secondsBeforeDemo) {
        idleSeconds_ = 0;
        return frame->open<DemoScreen>(services, false);
    }

    menu_.update();
    // Back only points at Quit, so that one press too many does not end the evening.
    if (frame->pressed(input::MenuAction::Back)) menu_.moveTo(-1);
}

void TitleScreen::layOut() {
    const Rect window = frame->bounds();
    Rect area = window.middle(1120, std::min(window.height, 800.F)).inset(0, 12);
    logo_ = area.cutTop(170);
    area.cutTop(14);
    hints_.layOut(frame, area.cutBottom(40),
                  {{"↑↓", "Move"}, {input::MenuAction::Accept, "Select"}});
    help_ = area.cutBottom(44);

    const auto rows = static_cast<float>(menu_.refresh().size());
    const float rowHeight = std::min(area.height / rows, 50.F);
    menu_.layOut(area.cutLeft(420).middle(300, rowHeight * rows),
                 {.rowHeight = rowHeight, .textSize = 19});
    parade_ = area;
}

void TitleScreen::draw(const Canvas& canvas) const {
    drawStars(canvas, frame->clockSeconds);
    drawLogo(canvas, logo_, frame->clockSeconds);
    hints_.draw(canvas, frame);
    menu_.draw(canvas);
    drawParade(canvas, frame, services->resources, parade_);
    canvas.textIn(
        help_, menu_.help(),
        {.colour = canvas.palette().text, .size = 14 * frame->textScale(), .align = Align::Centre});
}

} // namespace twinwake::ui
