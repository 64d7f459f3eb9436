#include "twinwake/platform/window.hpp"

#include "sfml/devices.hpp"
#include "sfml/quiet.hpp"
#include "tessellator.hpp"
#include "twinwake/files/files.hpp"
#include "x11/display_probe.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Sleep.hpp>

#include <cstring>
#include <utility>

namespace twinwake::platform {
namespace {

/// On X11, SFML 2.5 centres a window's height on the desktop's width, then waits to see it. On a
/// very wide desktop with no window manager it would wait for ever, unless the window is this tall.
unsigned heightToOpenAt(const sf::VideoMode& desktop, unsigned wanted) {
    const bool offScreen = desktop.width >= 2 * desktop.height + wanted;
    return offScreen ? desktop.width - 2 * desktop.height + 2 : wanted;
}

} // namespace

struct Window::Parts {
    std::string title;
    glm::uvec2 windowedSize;
    storage::DisplaySettings display;

    sf::RenderWindow window;
    sf::Clock sinceFrame;
    input::Snapshot snapshot;
    // A bare X server never announces focus, so it is taken as held until reported lost.
    bool focused = true;
    bool closeRequested = false;
    bool mouseConfined = false;
    bool vsyncRefused = false;

    std::optional<float> paintedGlowReach;
    sf::Texture brushTexture;
    std::vector<Vertex> vertices;
    std::vector<sf::Vertex> batch;
    int drawCalls{};

    void open();
    void setVsync();
    void handle(const sf::Event& event);
    void draw(const render::DrawList& picture);
    void pace();
};

void Window::Parts::open() {
    const QuietSfml quiet;
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (display.fullscreen) {
        window.create(desktop, title, sf::Style::Fullscreen);
    } else {
        window.create({windowedSize.x, heightToOpenAt(desktop, windowedSize.y)}, title);
        window.setSize({windowedSize.x, windowedSize.y});
        const auto margin = [](unsigned whole, unsigned part) {
            return static_cast<int>(whole - std::min(part, whole)) / 2;
        };
        window.setPosition(
            {margin(desktop.width, windowedSize.x), margin(desktop.height, windowedSize.y)});
    }
    setVsync();
    mouseConfined = false;
    focused = true;
    snapshot.held = {};
    readKeycaps(snapshot);
}

void Window::Parts::setVsync() {
    const QuietSfml quiet;
    window.setVerticalSyncEnabled(display.vsync);
    vsyncRefused = vsyncRefused || quiet.complained();
}

void Window::Parts::handle(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::Closed: closeRequested = true; break;
    case sf::Event::Resized:
        if (!display.fullscreen) windowedSize = {event.size.width, event.size.height};
        break;
    case sf::Event::LostFocus:
        snapshot.held = {};
        // X11 also sends this to a window that opens under the pointer and then takes the focus.
        focused = window.hasFocus();
        if (!focused) snapshot.loseFocus();
        break;
    case sf::Event::GainedFocus:
    case sf::Event::KeyPressed: focused = true; break;
    default: break;
    }
    record(event, snapshot);
}

void Window::Parts::draw(const render::DrawList& picture) {
    const Brushes brushes{picture.glowReach};
    if (paintedGlowReach != picture.glowReach) {
        brushTexture.create(brushes.size().x, brushes.size().y);
        brushTexture.update(&brushes.paint().front().red);
        brushTexture.setSmooth(true);
        paintedGlowReach = picture.glowReach;
    }
    tessellate(picture, brushes, vertices);

    window.setView(sf::View{{0, 0, picture.size.x, picture.size.y}});
    window.clear();
    drawCalls = 0;
    if (vertices.empty()) return;
    // The two have one layout; ours spares the tessellator SFML's out-of-line constructors.
    static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));
    if (batch.size() < vertices.size()) batch.resize(vertices.size());
    std::memcpy(static_cast<void*>(batch.data()), vertices.data(),
                vertices.size() * sizeof(Vertex));
    window.draw(batch.data(), vertices.size(), sf::Triangles, &brushTexture);
    ++drawCalls;
}

/// With vsync the display has already made us wait, unless the driver ignores it or the window is
/// hidden. The limit then only keeps the game from spinning.
void Window::Parts::pace() {
    constexpr int fastestDisplay = 360;
    constexpr int usualDisplay = 60;
    const int limit = !display.vsync ? display.frameLimit
                      : vsyncRefused ? usualDisplay
                                     : fastestDisplay;
    sf::sleep(sf::seconds(1 / static_cast<float>(limit)) - sinceFrame.getElapsedTime());
    sinceFrame.restart();
}

Window::Window(std::string_view title, glm::uvec2 size, const storage::DisplaySettings& display) {
    requireDisplay();
    parts_ = std::make_unique<Parts>();
    parts_->title = title;
    parts_->windowedSize = size;
    parts_->display = display;
    parts_->open();
}

Window::~Window() = default;

void Window::apply(const storage::DisplaySettings& display) {
    const storage::DisplaySettings before = std::exchange(parts_->display, display);
    if (display.fullscreen != before.fullscreen) {
        parts_->open();
    } else if (display.vsync != before.vsync) {
        parts_->setVsync();
    }
}

void Window::confineMouse(bool confined) {
    if (std::exchange(parts_->mouseConfined, confined) != confined)
        parts_->window.setMouseCursorGrabbed(confined);
}

const input::Snapshot& Window::poll() {
    input::Snapshot& snapshot = parts_->snapshot;
    snapshot.nextFrame();
    for (sf::Event event{}; parts_->window.pollEvent(event);)
        parts_->handle(event);
    readPads(snapshot, !parts_->focused);
    snapshot.windowSize = {size().x, size().y};
    return snapshot;
}

bool Window::closeRequested() const {
    return parts_->closeRequested;
}

render::Point Window::size() const {
    const sf::Vector2u pixels = parts_->window.getSize();
    return {std::max(pixels.x, 1U), std::max(pixels.y, 1U)};
}

void Window::show(const render::DrawList& picture) {
    parts_->draw(picture);
    parts_->window.display();
    parts_->pace();
}

void Window::saveScreenshot(const render::DrawList& picture, const std::filesystem::path& file) {
    parts_->draw(picture);
    sf::Texture copy;
    copy.create(parts_->window.getSize().x, parts_->window.getSize().y);
    copy.update(parts_->window);
    const QuietSfml quiet;
    if (!copy.copyToImage().saveToFile(file.string()))
        throw FileError{file, "cannot be written: it needs a folder that exists and "
                              "can be written to, and a name that ends in .png"};
}

int Window::drawCalls() const {
    return parts_->drawCalls;
}

} // namespace twinwake::platform
