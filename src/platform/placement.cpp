#include "placement.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cstdint>

namespace twinwake::platform {
namespace {

std::int64_t pixelsIn(const Area& area) {
    return std::int64_t{area.size.x} * area.size.y;
}

/// 16 by 9, and three quarters of the monitor; but at least 1280 by 720, where there is room.
glm::ivec2 firstSizeOn(const Monitor& monitor) {
    constexpr glm::ivec2 shape{16, 9};
    constexpr int modest = 80;
    const auto timesInto = [&](glm::ivec2 room) {
        return std::min(room.x / shape.x, room.y / shape.y);
    };
    const int wanted = std::max(timesInto(monitor.whole.size * 3 / 4), modest);
    return shape * std::max(std::min(wanted, timesInto(monitor.usable.size)), 1);
}

bool suits(const Area& window, Monitors monitors) {
    glm::ivec2 first = monitors.front().whole.corner;
    glm::ivec2 last = first;
    bool canBeDragged = false;
    const Area grip{{window.middle().x, window.corner.y + 16}, {1, 1}};
    for (const Monitor& monitor : monitors) {
        first = glm::min(first, monitor.whole.corner);
        last = glm::max(last, monitor.whole.corner + monitor.whole.size);
        canBeDragged = canBeDragged || overlapOf(grip, monitor.whole) == grip;
    }
    return canBeDragged && glm::min(window.size, last - first) == window.size;
}

} // namespace

Area overlapOf(const Area& a, const Area& b) {
    const glm::ivec2 corner = glm::max(a.corner, b.corner);
    return {corner, glm::max(glm::min(a.corner + a.size, b.corner + b.size) - corner, 0)};
}

const Monitor& monitorOf(const Area& window, Monitors monitors) {
    return *std::ranges::max_element(monitors, {}, [&](const Monitor& monitor) {
        return pixelsIn(overlapOf(window, monitor.whole));
    });
}

Area centredOn(const Monitor& monitor, glm::ivec2 size) {
    return {monitor.usable.corner + glm::max(monitor.usable.size - size, 0) / 2, size};
}

Area openingArea(const std::optional<storage::WindowPlace>& left, Monitors monitors) {
    if (!left) return centredOn(monitors.front(), firstSizeOn(monitors.front()));
    const auto same = std::ranges::find(monitors, left->monitor, &Monitor::name);
    const Monitor& monitor = same != monitors.end() ? *same : monitors.front();
    const Area asLeft{monitor.whole.corner + left->offset, left->size};
    if (same != monitors.end() && suits(asLeft, monitors)) return asLeft;
    const bool fits = glm::min(left->size, monitor.usable.size) == left->size;
    return centredOn(monitor, fits ? left->size : firstSizeOn(monitor));
}

storage::WindowPlace placeOf(const Area& window, Monitors monitors) {
    const Monitor& monitor = monitorOf(window, monitors);
    return {monitor.name, window.corner - monitor.whole.corner, window.size};
}

} // namespace twinwake::platform
