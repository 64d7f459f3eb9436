#pragma once

#include "twinwake/music/occasion.hpp"
#include "twinwake/render/canvas.hpp"
#include "twinwake/toolkit/borrowed.hpp"

namespace twinwake::toolkit {

struct Frame;

using render::Align;
using render::Canvas;
using render::Label;
using render::Point;
using render::Rect;

/// One page of the game. Only the screen on top of the stack is updated.
class Screen {
public:
    explicit Screen(Frame& host) : frame{host} {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// A word or two, by which the log and the tests know where the player is.
    [[nodiscard]] virtual std::string_view name() const = 0;
    virtual void update(float elapsedSeconds) = 0;
    /// Before and after that, on every open screen from the lowest up: for what cannot wait while
    /// it is covered, such as a game online.
    virtual void beginFrame(float /*elapsedSeconds*/) {}
    virtual void endFrame() {}
    /// After every update, on each screen that shows: places widgets, hit areas and viewports.
    virtual void layOut() {}
    virtual void draw(const Canvas& canvas) const = 0;

    /// Whether it is a box over the page below. Of several, only the topmost is drawn.
    [[nodiscard]] virtual bool isOverlay() const { return false; }
    /// Whether seats are flying under this screen's control.
    [[nodiscard]] virtual bool isFlight() const { return false; }
    /// Whether hardly anything on it moves until the player does something.
    [[nodiscard]] virtual bool isStill() const { return false; }
    /// False while every key is wanted for something else, such as typing a name.
    [[nodiscard]] virtual bool allowsShortcuts() const { return true; }
    /// What its music is for. With nothing, that of the screen below goes on.
    [[nodiscard]] virtual std::optional<music::Occasion> occasion() const { return std::nullopt; }
    /// Called on coming to the top: at first, and again when the screen above closes.
    virtual void onTop() {}
    /// Called before the screen goes, however that comes about: the place to store things.
    virtual void onClose() {}

protected:
    [[nodiscard]] bool isOnTop() const;
    /// From 0 as it comes into view to 1, a moment later. It answers input all the while.
    [[nodiscard]] float arrival() const;

    Borrowed<Frame> frame;

private:
    friend class ScreenStack;

    float shownSeconds_{};
};

} // namespace twinwake::toolkit
