#pragma once

#include "twinwake/render/draw_list.hpp"

#include <span>
#include <string_view>

namespace twinwake::render {

// Glyphs stand on y = 0 with y up. Capitals are 14 high, small letters 10, and tails reach -4.
inline constexpr float capitalHeight = 14;
inline constexpr float letterGap = 3.8F;

/// A glyph as it is written down. Strokes are separated by `|` and points by spaces. A `~` rounds
/// the corner at the next point, and a stroke of one point is a dot.
struct GlyphDesign {
    char32_t character;
    int width;
    std::string_view strokes;
};

/// An accent, drawn about x = 0 as it sits on a small letter, and the letters that carry it.
struct AccentDesign {
    char32_t combining;
    std::string_view strokes;
    std::u32string_view accented;
    std::u32string_view plain;
};

/// Letters that are drawn as others are, perhaps smaller.
struct Likeness {
    std::u32string_view letters;
    std::u32string_view models;
    Point scale{1, 1};
};

[[nodiscard]] std::span<const GlyphDesign> glyphDesigns();
[[nodiscard]] std::span<const GlyphDesign> alphabetDesigns(); ///< Greek and Cyrillic.
[[nodiscard]] std::span<const Likeness> letterLikenesses();
[[nodiscard]] std::span<const GlyphDesign> markingDesigns(); ///< Of keys and pads.
[[nodiscard]] std::span<const Likeness> ringedLikenesses();
[[nodiscard]] std::span<const AccentDesign> accentDesigns();

/// One piece of a stroke: straight, or a quadratic curve that leans towards `corner`.
struct Piece {
    Point from, corner, to;
    bool curved{};
};

struct Glyph {
    float width{};
    std::vector<Piece> pieces;
    float weight = 1; ///< Of its strokes, as a share of the usual.
};

/// Takes one character off UTF-8 text, which must not be empty, with any accents that follow it.
/// One that the font lacks is drawn as its number, so that names in any script can be told apart.
[[nodiscard]] const Glyph& takeGlyph(std::string_view& text);

} // namespace twinwake::render
