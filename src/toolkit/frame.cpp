#include "twinwake/toolkit/frame.hpp"

#include <algorithm>

namespace twinwake::toolkit {
namespace {

Point windowPixels(const input::Input& input) {
    const input::Pixel size = input.snapshot().windowSize;
    return {std::max(size.x, 1.F), std::max(size.y, 1.F)};
}

} // namespace

bool Screen::isOnTop() const {
    return &frame->screens.top() == this;
}

float Screen::arrival() const {
    constexpr float secondsToArrive = 0.22F;
    const bool fromTheStart = shownSeconds_ >= frame->clockSeconds;
    if (fromTheStart || frame->theme.picture.reduceMotion) return 1;
    const float left = std::max(1 - shownSeconds_ / secondsToArrive, 0.F);
    return 1 - left * left;
}

void Frame::read(const input::Snapshot& devices, float elapsedSeconds) {
    clockSeconds += elapsedSeconds;
    screens.age(elapsedSeconds);
    notices.update(elapsedSeconds);
    input.update(devices, elapsedSeconds);
    pointer.update(devices, pixelsPerUnit());
    menuEvents.assign(input.menu().begin(), input.menu().end());
    if (const auto clicked = pointer.offerTaken())
        menuEvents.push_back({.action = *clicked, .device = input::leftKeys});
}

void Frame::settle() {
    screens.settle();
    for (Screen* screen : screens.visible()) {
        pointer.withdrawOffers(); // Only the topmost screen can be clicked.
        screen->layOut();
    }
}

Canvas Frame::draw(render::DrawList& picture) const {
    const Canvas canvas{picture, windowPixels(input), palette()};
    for (const Screen* screen : screens.visible())
        screen->draw(canvas);
    // Over a page's line of help, which is where the eye looks for news, but clear of any sights.
    notices.draw(canvas, !screens.empty() && screens.top().isFlight() ? Notices::Place::Top
                                                                      : Notices::Place::Foot);
    return canvas;
}

bool Frame::pressed(input::MenuAction action) const {
    return std::ranges::find(menuEvents, action, &input::MenuEvent::action) != menuEvents.end();
}

bool Frame::closeOnBack(const Screen& screen) {
    if (!pressed(input::MenuAction::Back) || screens.changing()) return false;
    sound.play(audio::Cue::MenuBack);
    screens.close(screen);
    return true;
}

Rect Frame::bounds() const {
    const Point size = windowPixels(input) / pixelsPerUnit();
    return {0, 0, size.x, size.y};
}

float Frame::pixelsPerUnit() const {
    const Point pixels = windowPixels(input);
    return std::min(pixels.x / render::layoutWidth, pixels.y / render::layoutHeight);
}

float Frame::textScale() const {
    return static_cast<float>(theme.picture.textPercent) / 100;
}

} // namespace twinwake::toolkit
