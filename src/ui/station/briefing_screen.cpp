#include "station/briefing_screen.hpp"

#include "frame/context.hpp"
#include "twinwake/render/hull.hpp"
#include "widgets/page.hpp"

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

BriefingScreen::BriefingScreen(Context& shared, game::Message message)
    : Screen{shared}, message_{std::move(message)} {
    context.sound.play(audio::Cue::Message);
}

void BriefingScreen::update(float /*elapsedSeconds*/) {
    using enum input::MenuAction;
    if (context.closeOnBack(*this)) return;
    if (context.pressed(Left) && page_ > 0) --page_;
    if (!context.pressed(Accept) && !context.pressed(Right)) return;
    context.sound.play(audio::Cue::MenuAccept);
    if (page_ + 1 < message_.pages.size()) {
        ++page_;
    } else if (context.pressed(Accept)) {
        context.screens.close(*this);
    }
}

void BriefingScreen::draw(const Canvas& canvas) {
    using enum input::MenuAction;
    const render::Palette& palette = canvas.palette();
    const bool last = page_ + 1 == message_.pages.size();
    Hints hints{{Accept, last ? "Understood" : "Next page"}, {Back, "Close"}};
    if (page_ > 0) hints.insert(hints.begin(), {Left, "Previous page"});
    Rect area = drawPage(canvas, context,
                         {.title = message_.title,
                          .note = Label{"Page {} of {}", page_ + 1, message_.pages.size()},
                          .help = "You can read this again under Missions.",
                          .hints = hints});
    context.pointer.offer(area, Accept);

    const Rect picture = area.cutLeft(440).inset(30);
    if (message_.ship) {
        drawShip(canvas, picture, context.ships[*message_.ship],
                 render::tumbling(context.clockSeconds), palette.ship, context.settings.picture);
    } else {
        drawSignal(canvas, picture, context.clockSeconds);
    }
    const render::TextStyle style{.colour = palette.text, .size = 16 * context.textScale()};
    const std::string& words = message_.pages[page_];
    const float height = paragraphHeight(words, area.width - 56, style) + 96;
    const Rect sheet = drawPanel(canvas, area.middle(area.width, std::min(height, area.height)),
                                 Label{"From {}", message_.sender});
    canvas.paragraph(sheet.inset(16, 0).moved({0, 18}), words, style);
}

} // namespace twinwake::ui
