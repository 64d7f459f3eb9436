#if defined(_WIN32)
#include "desktop.hpp"

#include <windows.h>

namespace twinwake::platform {
namespace {

Area areaOf(const RECT& rect) {
    return {{rect.left, rect.top}, {rect.right - rect.left, rect.bottom - rect.top}};
}

Monitor describeMonitor(HMONITOR handle) {
    MONITORINFOEXA info{};
    info.cbSize = sizeof info;
    GetMonitorInfoA(handle, &info);
    RECT frame{};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
    Area usable = areaOf(info.rcWork);
    usable.size -= areaOf(frame).size;
    return {info.szDevice, areaOf(info.rcMonitor), usable};
}

BOOL CALLBACK addMonitor(HMONITOR handle, HDC /*context*/, LPRECT /*area*/, LPARAM list) {
    auto& found = *reinterpret_cast<std::vector<Monitor>*>(list);
    const Monitor monitor = describeMonitor(handle);
    const bool primary = monitor.whole.corner == glm::ivec2{};
    found.insert(primary ? found.begin() : found.end(), monitor);
    return TRUE;
}

} // namespace

struct Desktop::System {
    HWND window{};
    std::optional<WINDOWPLACEMENT> beforeFullscreen;
};

Desktop::Desktop() : system_{std::make_unique<System>()} {}

Desktop::~Desktop() = default;

std::vector<Monitor> Desktop::monitors() const {
    std::vector<Monitor> found;
    EnumDisplayMonitors(nullptr, nullptr, addMonitor, reinterpret_cast<LPARAM>(&found));
    return found;
}

void Desktop::watch(sf::WindowHandle window) {
    system_->window = window;
    const HICON icon = LoadIconA(GetModuleHandleA(nullptr), "game");
    SendMessageA(window, WM_SETICON, ICON_BIG, reinterpret_cast<LPARAM>(icon));
}

Desktop::Showing Desktop::showing() {
    return {.hidden = IsIconic(system_->window) != 0,
            .maximised = IsZoomed(system_->window) != 0,
            .fullscreen = system_->beforeFullscreen.has_value()};
}

void Desktop::maximise() {
    ShowWindow(system_->window, SW_MAXIMIZE);
}

/// A window with no frame that covers its monitor exactly is fullscreen, with no change of mode.
bool Desktop::setFullscreen(bool fullscreen) {
    auto& [window, before] = *system_;
    if (fullscreen == before.has_value()) return true;
    constexpr LONG framed = WS_OVERLAPPEDWINDOW;
    constexpr UINT reframe = SWP_FRAMECHANGED | SWP_NOOWNERZORDER;
    const LONG style = GetWindowLongA(window, GWL_STYLE);
    if (fullscreen) {
        GetWindowPlacement(window, &before.emplace(WINDOWPLACEMENT{sizeof(WINDOWPLACEMENT)}));
        const Area to = describeMonitor(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST)).whole;
        SetWindowLongA(window, GWL_STYLE, style & ~(framed | WS_MAXIMIZE));
        SetWindowPos(window, HWND_TOP, to.corner.x, to.corner.y, to.size.x, to.size.y, reframe);
    } else {
        SetWindowLongA(window, GWL_STYLE, style | framed);
        SetWindowPlacement(window, &*before);
        SetWindowPos(window, nullptr, 0, 0, 0, 0, reframe | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER);
        before.reset();
    }
    return true;
}

} // namespace twinwake::platform
#endif
