#include "career/cockpit/prompt.hpp"

namespace twinwake::ui {

void drawPrompt(const Canvas& glass, const Frame& frame, const Prompt& prompt) {
    constexpr float hintsHeight = 22;
    // Hints are sized for a menu, and the glass has already grown with the player's text size.
    const float hintScale = 0.8F / frame.textScale();
    Hints hints = prompt.hints;
    std::erase_if(hints, [](const Hint& hint) { return !hint.action && hint.keys.empty(); });
    if (prompt.words.empty() && hints.empty()) return;

    // In a short view the foot is where the ship and the arrows lie, so it moves aside.
    const Rect area = glass.bounds();
    const bool aside = area.height < 480;
    const float width =
        aside ? std::min(area.width / 2 - 116, 380.F) : std::min(area.width - 370, 476.F);
    const bool wordy =
        std::ranges::any_of(hints, [](const Hint& hint) { return hint.text.size() > 16; });
    const std::size_t inNarrowRow = wordy && width < 300 ? 1 : 2;
    const std::size_t hintsInRow =
        width < 400 ? inNarrowRow : std::max<std::size_t>(hints.size(), 1);
    const std::size_t rows = (hints.size() + hintsInRow - 1) / hintsInRow;
    const render::TextStyle style{.colour = prompt.urgent ? glass.palette().warning
                                                          : glass.palette().text,
                                  .size = 10,
                                  .align = Align::Centre};
    const float wordsHeight = render::paragraphHeight(prompt.words, width - 12, style);
    const float height = wordsHeight + hintsHeight * static_cast<float>(rows) + 6;
    Rect box =
        aside ? Rect{std::max(area.left + 8, area.centre().x - 620), area.top + 57, width, height}
              : Rect{area.centre().x - width / 2, area.bottom() - 8 - height, width, height};

    glass.fill(box, faded(glass.palette().panel, 0.7F), 4);
    box = box.inset(6, 3);
    glass.paragraph(box.cutTop(wordsHeight), prompt.words, style);
    for (std::span rest{hints}; !rest.empty();) {
        const std::span row = rest.first(std::min(hintsInRow, rest.size()));
        const Rect strip = box.cutTop(hintsHeight);
        drawHints(glass.scaled(hintScale), frame,
                  Rect::about(strip.centre() / hintScale, strip.size() / hintScale),
                  {row.begin(), row.end()});
        rest = rest.subspan(row.size());
    }
}

} // namespace twinwake::ui
