#include "frame/pointer.hpp"

namespace twinwake::ui {

void Pointer::update(const input::Snapshot& devices) {
    const input::Pixel size = devices.windowSize;
    const float pixelsPerUnit = std::min(std::max(size.x, 1.F) / render::layoutWidth,
                                         std::max(size.y, 1.F) / render::layoutHeight);
    if (const auto& pixel = devices.mouse.position)
        position_ = Point{pixel->x, pixel->y} / pixelsPerUnit;
    moved_ = devices.mouse.moved;
    clicked_ = devices.pressed.has(input::Key::MouseLeft);
    wheel_ = devices.mouse.wheel;
}

std::optional<input::MenuAction> Pointer::offerTaken() const {
    for (const auto& [area, action] : offers_)
        if (clicked(area)) return action;
    return std::nullopt;
}

} // namespace twinwake::ui
