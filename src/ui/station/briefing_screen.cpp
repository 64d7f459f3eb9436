#include "station/briefing_screen.hpp"

#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/page.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

/// Rings spreading from a transmitter.
void drawSignal(const Canvas& canvas, const Rect& box, float clockSeconds) {
    constexpr int rings = 5;
    const render::Colour colour = canvas.palette().accent;
    canvas.disc(box.centre(), 5, colour, true);
    for (int ring = 0; ring < rings; ++ring) {
        const float spread =
            std::fmod(clockSeconds * 0.25F + static_cast<float>(ring) / rings, 1.F);
        canvas.circle(box.centre(), spread * std::min(box.width, box.height) / 2,
                      {dimmed(colour, 1 - spread)});
    }
}

} // namespace

BriefingScreen::BriefingScreen(Frame& host, const model::Library& meshes, game::Message message)
    : PageScreen{host}, meshes_{meshes}, message_{std::move(message)} {
    frame->sound.play(audio::Cue::Message);
}

void BriefingScreen::update(float /*elapsedSeconds*/) {
    using enum input::MenuAction;
    if (frame->closeOnBack(*this)) return;
    if (frame->pressed(Left) && page_ > 0) --page_;
    if (!frame->pressed(Accept) && !frame->pressed(Right)) return;
    frame->sound.play(audio::Cue::MenuAccept);
    if (page_ + 1 < message_.pages.size()) {
        ++page_;
    } else if (frame->pressed(Accept)) {
        frame->screens.close(*this);
    }
}

Page BriefingScreen::page() const {
    using enum input::MenuAction;
    const bool last = page_ + 1 == message_.pages.size();
    Hints hints{{Accept, last ? "Understood" : "Next page"}, {Back, "Close"}};
    if (page_ > 0) hints.insert(hints.begin(), {Left, "Previous page"});
    return {.title = std::string{message_.title},
            .note = fmt::format("Page {} of {}", page_ + 1, message_.pages.size()),
            .help = "You can read this again under Missions.",
            .hints = hints};
}

void BriefingScreen::layOutBody(Rect& body) {
    frame->pointer.offer(body, input::MenuAction::Accept);
}

void BriefingScreen::drawBody(const Canvas& canvas, Rect body) const {
    const render::Palette& palette = canvas.palette();

    const Rect picture = body.cutLeft(440).inset(30);
    if (message_.ship) {
        drawShip(canvas, picture, meshes_[*message_.ship], render::tumbling(frame->clockSeconds),
                 palette.ship, frame->theme.picture);
    } else {
        drawSignal(canvas, picture, frame->clockSeconds);
    }
    const render::TextStyle style{.colour = palette.text, .size = 16 * frame->textScale()};
    const std::string& words = message_.pages[page_];
    const float height = paragraphHeight(words, body.width - 56, style) + 96;
    const Rect sheet = drawPanel(canvas, body.middle(body.width, std::min(height, body.height)),
                                 Label{"From {}", message_.sender});
    canvas.paragraph(sheet.inset(16, 0).moved({0, 18}), words, style);
}

} // namespace twinwake::ui
