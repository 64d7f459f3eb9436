#include "sfml/placer.hpp"

#include "sfml/quiet.hpp"
#include "sfml/versions.hpp"

#include <tuple>
#include <utility>

namespace twinwake::platform {
namespace {

/// On X11, SFML 2.5 centres a window's height on the desktop's width, then waits to see it. On a
/// very wide desktop with no window manager it would wait for ever, unless the window is this tall.
sf::Vector2u sizeToOpenAt(sf::Vector2u wanted) {
#if defined(__unix__) && SFML_VERSION_MAJOR == 2
    const sf::Vector2u desktop = desktopSize();
    if (desktop.x >= 2 * desktop.y + wanted.y) wanted.y = desktop.x - 2 * desktop.y + 2;
#endif
    return wanted;
}

sf::Vector2u sizeOf(const Area& area) {
    return sf::Vector2u{sf::Vector2i{area.size.x, area.size.y}};
}

} // namespace

Placer::Placer(sf::Window& window, const std::string& title,
               const std::optional<storage::WindowPlace>& left, std::optional<glm::ivec2> size)
    : window_{window}, maximised_{left && left->maximised && !size} {
    const std::vector<Monitor> all = monitors();
    windowed_ = openingArea(left, all);
    if (size) windowed_ = centredOn(monitorOf(windowed_, all), *size);

    const QuietSfml quiet;
    window_.create(videoModeOf(sizeToOpenAt(sizeOf(windowed_))), title);
    desktop_.watch(handleOf(window_));
    moveTo(windowed_);
    if (maximised_) desktop_.maximise();
    sinceLook_.restart();
}

std::vector<Monitor> Placer::monitors() const {
    std::vector<Monitor> found = desktop_.monitors();
    if (!found.empty()) return found;
    const Area whole{{}, {desktopSize().x, desktopSize().y}};
    return {{"", whole, whole}};
}

Area Placer::area() const {
    const sf::Vector2i corner = window_.getPosition();
    return {{corner.x, corner.y}, {window_.getSize().x, window_.getSize().y}};
}

void Placer::moveTo(const Area& to) {
    window_.setSize(sizeOf(to));
    window_.setPosition({to.corner.x, to.corner.y});
    // Asking waits for the server, so that what the desktop is told next cannot overtake the move.
    std::ignore = window_.getPosition();
}

void Placer::look() {
    sinceLook_.restart();
    const Desktop::Showing showing = desktop_.showing();
    hidden_ = showing.hidden;
    if (hidden_ || fullscreen_ || showing.fullscreen) return;
    maximised_ = showing.maximised;
    if (!maximised_) windowed_ = area();
}

void Placer::follow() {
    if (sinceLook_.getElapsedTime() >= sf::milliseconds(100)) look();
}

void Placer::setFullscreen(bool fullscreen) {
    // The manager may still be at work on the last change, so the window is not looked at now.
    if (std::exchange(fullscreen_, fullscreen) == fullscreen) return;
    sinceLook_.restart();
    if (desktop_.setFullscreen(fullscreen)) return;
    const std::vector<Monitor> all = monitors();
    moveTo(fullscreen ? monitorOf(windowed_, all).whole : windowed_);
}

storage::WindowPlace Placer::place() const {
    const std::vector<Monitor> all = monitors();
    storage::WindowPlace result = placeOf(windowed_, all);
    result.maximised = maximised_;
    // Maximised or fullscreen, a window can be sent to another monitor.
    if (!hidden_ && (maximised_ || fullscreen_)) result.monitor = monitorOf(area(), all).name;
    return result;
}

} // namespace twinwake::platform
