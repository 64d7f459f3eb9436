#include "play/seat_views.hpp"

namespace twinwake::ui {

void SeatViews::layOut(const Rect& area) {
    viewports_ = splitScreen(area, viewers.size(), frame->theme.split);
    for (std::size_t view = 0; view < viewers.size(); ++view) {
        if (!frame->input.options().fliesByMouse(viewers[view])) continue;
        const Point sights = viewports_[view].centre() * frame->pixelsPerUnit();
        frame->input.centreMouseOn(input::Pixel{sights.x, sights.y});
    }
}

void drawBanner(const Canvas& canvas, const Rect& viewport, std::string_view words,
                std::string_view detail, render::Colour colour) {
    const float size = std::min(viewport.height * 0.105F, 52.F);
    const float room = viewport.width * 0.8F;
    const Point at = viewport.at(0.5F, 0.235F);
    canvas.text(at, words,
                {.colour = colour,
                 .size = size,
                 .align = Align::Centre,
                 .maxWidth = room,
                 .tracking = 0.12F,
                 .glows = true});
    if (detail.empty()) return;
    const render::TextStyle style{
        .colour = canvas.palette().text, .size = 14, .align = Align::Centre};
    const Rect line = Rect::about(at + Point{0, size * 0.5F + 22},
                                  {std::min(textWidth(detail, style), room), 26});
    canvas.fill(line.inset(-10, 0), canvas.palette().panel, 5);
    canvas.textIn(line, detail, style);
}

} // namespace twinwake::ui
