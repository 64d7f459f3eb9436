#include "twinwake/toolkit/pointer.hpp"

namespace twinwake::toolkit {

void Pointer::update(const input::Snapshot& devices, float pixelsPerUnit) {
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

} // namespace twinwake::toolkit
