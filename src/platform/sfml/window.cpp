#include "twinwake/platform/window.hpp"

#include "keyboard.hpp"
#include "sfml/devices.hpp"
#include "sfml/painter.hpp"
#include "sfml/placer.hpp"
#include "sfml/quiet.hpp"
#include "sfml/versions.hpp"
#include "twinwake/files/files.hpp"
#include "x11/display_probe.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Sleep.hpp>

#include <utility>

namespace twinwake::platform {

struct Window::Parts {
    explicit Parts(const Opening& opening)
        : placer{window, opening.title, opening.place, opening.size} {}

    sf::RenderWindow window;
    Placer placer;
    Painter painter;
    storage::DisplaySettings display;

    sf::Clock sinceFrame;
    input::Snapshot snapshot;
    Keyboard keyboard{handleOf(window), snapshot};
    // A bare X server never announces focus, so it is taken as held until reported lost.
    bool focused = true;
    bool closeRequested = false;
    bool mouseConfined = false;
    bool vsyncRefused = false;

    void setVsync();
    void handle(News news);
    void limitRate(int framesPerSecond);
};

void Window::Parts::setVsync() {
    const QuietSfml quiet;
    window.setVerticalSyncEnabled(display.vsync);
    vsyncRefused = vsyncRefused || quiet.complained();
}

void Window::Parts::handle(News news) {
    switch (news) {
    case News::CloseRequested: closeRequested = true; break;
    case News::FocusLost:
        snapshot.held = {};
        // X11 also sends this to a window that opens under the pointer and then takes the focus.
        focused = window.hasFocus();
        if (!focused) snapshot.loseFocus();
        break;
    case News::Focused: focused = true; break;
    case News::Other: break;
    }
}

void Window::Parts::limitRate(int framesPerSecond) {
    sf::sleep(sf::seconds(1 / static_cast<float>(framesPerSecond)) - sinceFrame.getElapsedTime());
    sinceFrame.restart();
}

Window::Window(const Opening& opening, const storage::DisplaySettings& display) {
    requireDisplay();
    parts_ = std::make_unique<Parts>(opening);
    parts_->display = display;
    parts_->placer.setFullscreen(display.fullscreen);
    parts_->setVsync();
    readKeycaps(parts_->snapshot);
}

Window::~Window() = default;

void Window::apply(const storage::DisplaySettings& display) {
    parts_->placer.setFullscreen(display.fullscreen);
    if (std::exchange(parts_->display, display).vsync != display.vsync) parts_->setVsync();
}

void Window::confineMouse(bool confined) {
    if (std::exchange(parts_->mouseConfined, confined) != confined)
        parts_->window.setMouseCursorGrabbed(confined);
}

const input::Snapshot& Window::poll() {
    input::Snapshot& snapshot = parts_->snapshot;
    snapshot.nextFrame();
    parts_->keyboard.poll();
    while (const std::optional<News> news = takeEvent(parts_->window, snapshot))
        parts_->handle(*news);
    parts_->placer.follow();
    if (hidden()) snapshot.loseFocus(); // Nobody can fly what they cannot see.
    snapshot.windowSize = {size().x, size().y};
    return snapshot;
}

bool Window::focused() const {
    return parts_->focused;
}

bool Window::closeRequested() const {
    return parts_->closeRequested;
}

bool Window::hidden() const {
    return parts_->placer.hidden();
}

render::Point Window::size() const {
    const sf::Vector2u pixels = parts_->window.getSize();
    return {std::max(pixels.x, 1U), std::max(pixels.y, 1U)};
}

storage::WindowPlace Window::place() const {
    return parts_->placer.place();
}

void Window::show(const render::DrawList& picture) {
    constexpr int fastestDisplay = 360;
    constexpr int usualDisplay = 60;
    parts_->painter.paint(picture, parts_->window, parts_->display.bloom);
    parts_->window.display();
    // With vsync the display has already made us wait, unless the driver ignores it.
    parts_->limitRate(!parts_->display.vsync ? parts_->display.frameLimit
                      : parts_->vsyncRefused ? usualDisplay
                                             : fastestDisplay);
}

void Window::skipFrame() {
    parts_->limitRate(hidden() ? 15 : 40);
}

void Window::saveScreenshot(const render::DrawList& picture, const std::filesystem::path& file) {
    parts_->painter.paint(picture, parts_->window, parts_->display.bloom);
    const QuietSfml quiet;
    sf::Texture copy;
    if (!allocate(copy, parts_->window.getSize()))
        throw FileError{file, "would be larger than the graphics driver can copy"};
    copy.update(parts_->window);
    if (!copy.copyToImage().saveToFile(file.string()))
        throw FileError{file, "cannot be written: it needs a folder that exists and "
                              "can be written to, and a name that ends in .png"};
}

int Window::drawCalls() const {
    return parts_->painter.drawCalls();
}

} // namespace twinwake::platform
