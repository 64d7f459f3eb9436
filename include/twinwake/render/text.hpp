#pragma once

#include "twinwake/render/palette.hpp"

#include <fmt/format.h>

#include <string_view>

namespace twinwake::render {

// Text is UTF-8. The font has ASCII, Latin letters with accents and
//     ← → ↑ ↓ ◀ ▶ ▲ ▼ ° · • × ± £ … – — ‘ ’ “ ” ✓ ✕ ○ □ △ ◇ ★
// Anything else shows as a small box. Digits are all one width, so that figures keep still.

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    Colour colour = white;
    float size = 14; ///< The height of a capital. In layout units 10 is small print, 30 a heading.
    Align align = Align::Left;
    float maxWidth{}; ///< Wider text shrinks to fit, and past half size is cut short. 0: any width.
    float tracking{}; ///< Extra space between letters, as a share of the size.
    float weight = 1; ///< Of the strokes: 1.4 is bold.
    bool glows = false;
};

/// From one line of a paragraph to the next.
[[nodiscard]] constexpr float lineHeight(float size) {
    return size * 1.85F;
}

/// At the style's size and tracking, before any shrinking.
[[nodiscard]] float textWidth(std::string_view text, const TextStyle& style);

/// Takes from `text` as many words as fit in `width`, stopping at a line feed. A word that is too
/// long for a line by itself is broken.
[[nodiscard]] std::string_view takeLine(std::string_view& text, float width,
                                        const TextStyle& style);

[[nodiscard]] float paragraphHeight(std::string_view text, float width, const TextStyle& style);

/// Whether the font has a shape for it.
[[nodiscard]] bool canDraw(char32_t character);

/// A short line of text that never allocates: `Label{"{} of {}", hits, target}`.
class Label {
public:
    Label() = default;
    template <class... Values>
    explicit Label(fmt::format_string<Values...> format, Values&&... values) {
        write(format, fmt::make_format_args(values...));
    }

    operator std::string_view() const { return {bytes_.data(), size_}; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

private:
    void write(fmt::string_view format, fmt::format_args values);

    std::array<char, 127> bytes_{};
    std::uint8_t size_{};
};

} // namespace twinwake::render
