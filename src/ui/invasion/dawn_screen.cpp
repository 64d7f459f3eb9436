#include "invasion/dawn_screen.hpp"

#include "invasion/lamp_board.hpp"

#include <array>

namespace twinwake::ui {
namespace {

/// With its flame at `at`. `light` is from 0 to 1.
void drawLampSymbol(const Canvas& canvas, Point at, float size, float light) {
    const render::Colour colour = mixed(canvas.palette().dim, canvas.palette().frame, light);
    const auto place = [&](float x, float y) { return at + Point{x, y} * size; };
    const render::Pen pen{colour, 1.5F};
    canvas.halo(at, size * 3 * light, faded(colour, 0.6F));
    canvas.disc(at, size * 0.4F * light, colour, true);
    canvas.outline(std::array{place(0, -1.5F), place(0.7F, -0.7F), place(0.7F, 0.7F),
                              place(-0.7F, 0.7F), place(-0.7F, -0.7F)},
                   pen);
    canvas.outline(std::array{place(0.45F, 0.7F), place(0.85F, 3.6F), place(-0.85F, 3.6F),
                              place(-0.45F, 0.7F)},
                   pen);
    for (const float side : {0.F, render::pi})
        for (const float fan : {-0.3F, 0.F, 0.3F})
            canvas.line(at + render::heading(side + fan) * size * 1.2F,
                        at + render::heading(side + fan) * size * (1.2F + light * 1.2F),
                        {colour, 1.1F});
}

std::string_view taleOf(int percentLeft) {
    if (percentLeft >= 70)
        return "The great moth is down, and the lamp hardly flickered. The morning boats come "
               "in along the lane, and complain about the glare.";
    if (percentLeft >= 30)
        return "The great moth is down, and the lamp burns on. The morning boats come in along "
               "the lane, and nobody aboard knows that there was any trouble.";
    return "The great moth is down, and there is just enough flame left to light the stove. "
           "The morning boats come in slowly, but they all come in.";
}

} // namespace

DawnScreen::DawnScreen(Frame& host, const game::Invasion& invasion,
                       std::function<void(flight::Button)> done)
    : PageScreen{host}, invasion_{invasion}, done_{std::move(done)},
      menu_{host, [this] { return describe(); }} {}

MenuRows DawnScreen::describe() {
    const auto answer = [this](flight::Button button) {
        return [this, button] {
            frame->screens.close(*this);
            done_(button);
        };
    };
    return {action("Go home", answer(game::goHome), "End the game here, with the lamp held."),
            action("Stay on", answer(game::stayOn),
                   "The waves grow without end, until the lamp is out. The win still stands.")};
}

void DawnScreen::update(float elapsedSeconds) {
    guard_.sift(frame->menuEvents, elapsedSeconds);
    menu_.update();
}

Page DawnScreen::page() const {
    return {.title = "Dawn",
            .note = fmt::format("Score {}", invasion_.score),
            .help = menu_.help(),
            .hints = {{"↑↓", "Move"}, {input::MenuAction::Accept, "Select"}}};
}

void DawnScreen::layOutBody(Rect& body) {
    menu_.layOut(body.cutBottom(96).middle(360, 96), {.rowHeight = 44, .align = Align::Centre});
}

void DawnScreen::drawBody(const Canvas& canvas, Rect body) const {
    const render::Palette& palette = canvas.palette();
    const int percent = percentOfLight(invasion_);
    menu_.draw(canvas);
    canvas.paragraph(body.cutBottom(110).middle(900, 104), taleOf(percent),
                     {.colour = palette.text, .size = 16, .align = Align::Centre});
    canvas.textIn(body.cutBottom(56), Label{"The lamp is held, with {}% of its light", percent},
                  {.colour = palette.frame, .size = 24, .align = Align::Centre, .glows = true});
    drawLampSymbol(canvas, body.at(0.5F, 0.38F), body.height / 6.5F,
                   0.5F + static_cast<float>(percent) / 200);
}

} // namespace twinwake::ui
