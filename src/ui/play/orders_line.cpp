#include "play/orders_line.hpp"

namespace twinwake::ui {

Rect drawOrdersLine(const Canvas& glass, std::string_view line, render::Colour colour,
                    float cornerWidth) {
    const Rect area = glass.bounds();
    const render::TextStyle style{colour, 11, Align::Centre};
    const float width = std::min(textWidth(line, style), area.width - 2 * (cornerWidth + 20));
    const Rect row = Rect::about({area.centre().x, area.bottom() - 20}, {width, 22});
    glass.fill(row.inset(-6, 0), glass.palette().panel, 4);
    glass.textIn(row, line, style);
    return row;
}

} // namespace twinwake::ui
