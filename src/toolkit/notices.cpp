#include "twinwake/toolkit/notices.hpp"

#include "twinwake/files/files.hpp"
#include "twinwake/toolkit/ornaments.hpp"

#include <utility>

namespace twinwake::toolkit {

void Notices::warn(std::string text) {
    unlogged_.push_back(text);
    add(std::move(text), true);
}

bool Notices::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& refusal) {
        warn(refusal.what());
        return false;
    }
}

void Notices::add(std::string text, bool warning) {
    constexpr std::size_t mostWaiting = 8;
    constexpr float lettersPerSecond = 25;
    // News goes stale, but a warning keeps its turn.
    std::erase_if(queue_, [&](const Notice& old) { return !old.warning || old.text == text; });
    if (queue_.size() == mostWaiting) return;
    const float secondsToRead =
        std::min(2 + static_cast<float>(text.size()) / lettersPerSecond, 10.F);
    queue_.push_back({std::move(text), warning, secondsToRead});
}

void Notices::update(float elapsedSeconds) {
    if (queue_.empty()) return;
    queue_.front().secondsLeft -= elapsedSeconds;
    if (queue_.front().secondsLeft <= 0) queue_.pop_front();
}

void Notices::draw(const Canvas& canvas, Place place) const {
    if (showing().empty()) return;
    const bool warning = !queue_.empty() && queue_.front().warning;
    const render::Palette& palette = canvas.palette();
    const render::TextStyle style{.colour = palette.text, .size = 13, .align = Align::Centre};
    const float width = std::min(textWidth(showing(), style) + 8, 1000.F);
    const float height = paragraphHeight(showing(), width, style);
    // In flight, the two rows above it are for a warning and a message.
    const float top = place == Place::Top ? 82 : canvas.bounds().bottom() - 62 - height;
    const Rect words{canvas.bounds().centre().x - width / 2, top, width, height};
    canvas.fill(words.inset(-18, -7), palette.paper);
    drawPlate(canvas, words.inset(-18, -7), warning ? palette.warning : palette.text);
    canvas.paragraph(words, showing(), style);
}

std::string_view Notices::showing() const {
    return queue_.empty() ? held_ : queue_.front().text;
}

std::vector<std::string> Notices::takeWarnings() {
    return std::exchange(unlogged_, {});
}

} // namespace twinwake::toolkit
