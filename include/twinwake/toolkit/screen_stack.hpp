#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/toolkit/screen.hpp"

#include <memory>
#include <vector>

namespace twinwake::toolkit {

/// The screens that are open. Changes wait for `settle`, so a screen can safely close itself.
class ScreenStack {
public:
    void open(std::unique_ptr<Screen> screen) { opening_.push_back(std::move(screen)); }
    /// Closes a screen and everything above it.
    void close(const Screen& screen);
    void closeAbove(const Screen& screen);
    void replace(const Screen& screen, std::unique_ptr<Screen> with);
    /// Closes everything but the first screen.
    void backToTitle() { keep_ = std::min<std::size_t>(keep_, 1); }
    void closeAll() { keep_ = 0; }

    /// Makes the changes asked for: first the closings, then the openings.
    void settle();
    void beginFrame(float elapsedSeconds);
    void endFrame();
    /// Counts how long each screen has been in view.
    void age(float elapsedSeconds);

    [[nodiscard]] bool changing() const { return keep_ != everything || !opening_.empty(); }
    [[nodiscard]] bool empty() const { return screens_.empty(); }
    [[nodiscard]] Screen& top() { return *screens_.back(); }
    [[nodiscard]] const Screen& top() const { return *screens_.back(); }
    /// The topmost screen that is not an overlay, and then the top screen if that is one.
    [[nodiscard]] FixedList<Screen*, 2> visible();
    [[nodiscard]] FixedList<const Screen*, 2> visible() const;
    /// That of the topmost screen which has one, or else the title's.
    [[nodiscard]] music::Occasion occasion() const;

private:
    static constexpr std::size_t everything = SIZE_MAX;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> opening_;
    std::size_t keep_ = everything;
};

} // namespace twinwake::toolkit
