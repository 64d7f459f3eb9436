#include "twinwake/toolkit/screen_stack.hpp"

#include <utility>

namespace twinwake::toolkit {
namespace {

template <class Shown>
FixedList<Shown*, 2> visibleAmong(const std::vector<std::unique_ptr<Screen>>& screens) {
    FixedList<Shown*, 2> shown;
    const auto page = std::find_if(screens.rbegin(), screens.rend(),
                                   [](const auto& screen) { return !screen->isOverlay(); });
    if (page != screens.rend()) shown.add(page->get());
    if (page != screens.rbegin()) shown.add(screens.back().get());
    return shown;
}

} // namespace

void ScreenStack::close(const Screen& screen) {
    const auto found = std::ranges::find(screens_, &screen, &std::unique_ptr<Screen>::get);
    keep_ = std::min(keep_, static_cast<std::size_t>(found - screens_.begin()));
}

void ScreenStack::closeAbove(const Screen& screen) {
    const auto found = std::ranges::find(screens_, &screen, &std::unique_ptr<Screen>::get);
    keep_ = std::min(keep_, static_cast<std::size_t>(found - screens_.begin()) + 1);
}

void ScreenStack::replace(const Screen& screen, std::unique_ptr<Screen> with) {
    close(screen);
    open(std::move(with));
}

void ScreenStack::settle() {
    // A screen may ask for more changes as it closes or comes to the top.
    while (changing()) {
        const std::size_t keep = std::exchange(keep_, everything);
        while (screens_.size() > keep) {
            top().onClose();
            screens_.pop_back();
        }
        for (auto& screen : std::exchange(opening_, {}))
            screens_.push_back(std::move(screen));
        if (!empty()) top().onTop();
    }
}

void ScreenStack::beginFrame(float elapsedSeconds) {
    for (const auto& screen : screens_)
        screen->beginFrame(elapsedSeconds);
}

void ScreenStack::endFrame() {
    for (const auto& screen : screens_)
        screen->endFrame();
}

void ScreenStack::age(float elapsedSeconds) {
    const FixedList<Screen*, 2> shown = visible();
    for (const auto& screen : screens_)
        screen->shownSeconds_ = std::ranges::find(shown, screen.get()) != shown.end()
                                    ? screen->shownSeconds_ + elapsedSeconds
                                    : 0;
}

FixedList<Screen*, 2> ScreenStack::visible() {
    return visibleAmong<Screen>(screens_);
}

FixedList<const Screen*, 2> ScreenStack::visible() const {
    return visibleAmong<const Screen>(screens_);
}

music::Occasion ScreenStack::occasion() const {
    for (std::size_t i = screens_.size(); i-- > 0;)
        if (const auto occasion = screens_[i]->occasion()) return *occasion;
    return music::Occasion::Title;
}

} // namespace twinwake::toolkit
