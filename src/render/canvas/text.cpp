#include "twinwake/render/text.hpp"

#include "canvas/font.hpp"
#include "twinwake/render/canvas.hpp"

#include <fmt/format.h>

#include <cmath>

namespace twinwake::render {
namespace {

constexpr std::string_view ellipsis = "…";
constexpr float smallestShrink = 0.5F;

float gapOf(const TextStyle& style) {
    return style.size * (letterGap / capitalHeight + style.tracking);
}

float advanceOf(const Glyph& glyph, const TextStyle& style) {
    return glyph.width * style.size / capitalHeight + gapOf(style);
}

/// The longest start of `text` that is no wider than `width`, but at least one character.
std::string_view startWithin(std::string_view text, float width, const TextStyle& style) {
    std::size_t taken = 0;
    float reached = -gapOf(style);
    for (std::string_view rest = text; !rest.empty(); taken = text.size() - rest.size()) {
        reached += advanceOf(takeGlyph(rest), style);
        if (reached > width && taken > 0) break;
    }
    return text.substr(0, taken);
}

/// Writes glyphs from left to right.
class Scribe {
public:
    Scribe(const Canvas& canvas, Point baseline, const TextStyle& style)
        : canvas_{canvas}, style_{style}, origin_{baseline},
          // Large letters look better a little lighter.
          pen_{style.colour, style.weight * (0.6F + style.size * 0.07F), style.glows},
          chords_{std::clamp(
              static_cast<int>(std::sqrt(style.size * canvas.pixelsPerUnit()) * 0.6F), 2, 8)} {}

    void write(std::string_view text) {
        while (!text.empty()) {
            const Glyph& glyph = takeGlyph(text);
            Pen pen = pen_;
            pen.width *= glyph.weight;
            for (const Piece& piece : glyph.pieces)
                draw(piece, pen);
            origin_.x += advanceOf(glyph, style_);
        }
    }

private:
    [[nodiscard]] Point placed(Point p) const {
        return origin_ + Point{p.x, -p.y} * (style_.size / capitalHeight);
    }

    void draw(const Piece& piece, const Pen& pen) const {
        Point last = placed(piece.from);
        if (piece.from == piece.to)
            return canvas_.disc(last, pen.width * 0.72F, pen.colour, pen.glows);
        for (int chord = 1; piece.curved && chord < chords_; ++chord) {
            const float t = static_cast<float>(chord) / static_cast<float>(chords_);
            const Point next = placed(piece.from * ((1 - t) * (1 - t)) +
                                      piece.corner * (2 * t * (1 - t)) + piece.to * (t * t));
            canvas_.line(last, next, pen);
            last = next;
        }
        canvas_.line(last, placed(piece.to), pen);
    }

    Canvas canvas_;
    TextStyle style_;
    Point origin_;
    Pen pen_;
    int chords_;
};

float shareBefore(Align align) {
    return align == Align::Left ? 0 : align == Align::Centre ? 0.5F : 1;
}

} // namespace

void Label::write(fmt::string_view format, fmt::format_args values) {
    const auto written = fmt::vformat_to_n(bytes_.data(), bytes_.size(), format, values);
    size_ = static_cast<std::uint8_t>(std::min(written.size, bytes_.size()));
}

float textWidth(std::string_view text, const TextStyle& style) {
    float width = -gapOf(style);
    while (!text.empty())
        width += advanceOf(takeGlyph(text), style);
    return std::max(width, 0.F);
}

std::string_view takeLine(std::string_view& text, float width, const TextStyle& style) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    std::string_view line = startWithin(whole, width, style);
    if (line.size() < whole.size()) {
        const std::size_t space = whole.rfind(' ', line.size());
        if (space != std::string_view::npos && space > 0) line = line.substr(0, space);
    }
    text.remove_prefix(std::min(text.find_first_not_of(" \r", line.size()), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line.substr(0, line.find_last_not_of(" \r") + 1);
}

float paragraphHeight(std::string_view text, float width, const TextStyle& style) {
    float height = 0;
    for (; !text.empty(); height += lineHeight(style.size))
        std::ignore = takeLine(text, width, style);
    return height;
}

float Canvas::text(Point at, std::string_view words, const TextStyle& style) const {
    TextStyle fitted = style;
    std::string_view ending;
    float width = textWidth(words, style);
    if (style.maxWidth > 0 && width > style.maxWidth) {
        fitted.size *= std::max(style.maxWidth / width, smallestShrink);
        if (style.maxWidth < width * smallestShrink) {
            ending = ellipsis;
            const float room = style.maxWidth - textWidth(ending, fitted) - gapOf(fitted);
            words = startWithin(words, room, fitted);
        }
        width = style.maxWidth;
    }
    Scribe scribe{*this, {at.x - width * shareBefore(style.align), at.y + fitted.size / 2}, fitted};
    scribe.write(words);
    scribe.write(ending);
    return width;
}

float Canvas::textIn(const Rect& box, std::string_view words, TextStyle style) const {
    if (box.width <= 0) return 0;
    style.maxWidth = box.width;
    return text(box.at(shareBefore(style.align), 0.5F), words, style);
}

Rect Canvas::tagPlate(Point at, std::string_view words, const TextStyle& style,
                      float margin) const {
    const float width = std::min(textWidth(words, style), bounds().width - 60);
    Rect box = Rect::about(at, {width, style.size});
    if (style.align != Align::Centre) box.left = style.align == Align::Left ? at.x : at.x - width;
    return box.inset(-margin - 1, -margin);
}

void Canvas::tag(Point at, std::string_view words, const TextStyle& style, float margin) const {
    const Rect plate = tagPlate(at, words, style, margin);
    fill(plate, palette().panel, margin * 0.75F);
    textIn(plate.inset(margin + 1, margin), words, style);
}

float Canvas::paragraph(const Rect& box, std::string_view words, const TextStyle& style) const {
    const float pitch = lineHeight(style.size);
    Rect rest = box;
    // A box measured by paragraphHeight must hold its last line, whatever the rounding.
    while (!words.empty() && rest.height > pitch * 0.9F)
        textIn(rest.cutTop(pitch), takeLine(words, box.width, style), style);
    return box.height - rest.height;
}

} // namespace twinwake::render
