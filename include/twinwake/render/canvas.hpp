#pragma once

#include "twinwake/render/rect.hpp"
#include "twinwake/render/text.hpp"

#include <numbers>
#include <span>

namespace twinwake::render {

inline constexpr float pi = std::numbers::pi_v<float>;

/// Screens are laid out in units such that the picture is at least this size, whatever the window.
inline constexpr float layoutWidth = 1280;
inline constexpr float layoutHeight = 720;

/// The most corners that a filled polygon may have. Any more are left out.
inline constexpr std::size_t maxCorners = 256;
inline constexpr std::size_t maxTinted = 8;

struct Pen {
    Colour colour = white;
    float width = 1.5F; ///< In the canvas's units, but never under a pixel.
    bool glows = true;  ///< It draws with light, so a dark line needs this to be false.
};

/// Draws into a DrawList, in units of its own and never outside its clip rectangle. It is a small
/// value, like a span: `clipped` and `scaled` give another view of the same picture.
///
/// Angles are radians, clockwise on the screen from the right.
class Canvas {
public:
    /// Empties `list` for a new picture, `pixels` in size, and covers it in layout units.
    Canvas(DrawList& list, Point pixels, const Palette& palette = paletteOf(PaletteKind::Normal));

    /// The same units, drawing only inside `area`.
    [[nodiscard]] Canvas clipped(const Rect& area) const;
    /// The same clip, with everything `factor` times as large.
    [[nodiscard]] Canvas scaled(float factor) const;
    [[nodiscard]] Canvas inPixels() const;
    /// `palette` must outlast the result.
    [[nodiscard]] Canvas withPalette(const Palette& palette) const;

    /// The clip rectangle, which at first is the whole picture.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] float pixelsPerUnit() const { return scale_; }
    [[nodiscard]] const Palette& palette() const { return *palette_; }
    /// For inner loops that work in pixels and have done their own clipping.
    [[nodiscard]] Shapes& shapes() const { return list_->shapes; }

    /// Makes the clip rectangle a view of its own, so that its light stays out of its neighbours.
    void keepBloomIn() const;

    void line(Point from, Point to, const Pen& pen) const;
    /// A line that changes colour. Its ends are cut, so that a see-through chain shows no beads.
    void strand(Point from, Point to, const Pen& pen, Colour last) const;
    void polyline(std::span<const Point> points, const Pen& pen) const;
    void outline(std::span<const Point> corners, const Pen& pen) const;
    /// `chamfer` cuts the corners off.
    void outline(const Rect& rect, const Pen& pen, float chamfer = 0) const;
    void circle(Point centre, float radius, const Pen& pen) const;
    void ellipse(Point centre, Point radii, const Pen& pen) const;
    void arc(Point centre, Point radii, float from, float to, const Pen& pen) const;

    /// The polygon must be convex.
    void fill(std::span<const Point> corners, Colour colour) const;
    void fill(const Rect& rect, Colour colour, float chamfer = 0) const;
    /// Convex, with at most `maxTinted` corners. If it glows, it adds to what is behind it.
    void shade(std::span<const Tinted<Point>> corners, bool glows = false) const;
    void fillEllipse(Point centre, Point radii, Colour colour) const;
    void disc(Point centre, float radius, Colour colour, bool glows = false) const;
    /// A soft round light.
    void halo(Point centre, float radius, Colour colour) const;

    /// A dial that fills from the left, in `cells` separate blocks.
    void bar(const Rect& rect, float share, Colour colour, int cells = 1) const;
    /// A seat's shape in its colour.
    void marker(Point centre, float radius, const Livery& livery, bool filled = true) const;

    /// One line. `at` is level with the middle of the capitals. Returns the width drawn.
    float text(Point at, std::string_view words, const TextStyle& style) const;
    /// One line, aligned within `box`, centred in its height and shrunk to its width.
    float textIn(const Rect& box, std::string_view words, TextStyle style) const;
    /// One line on a dark plate, which keeps it legible over a hull, a landscape or a sun.
    void tag(Point at, std::string_view words, const TextStyle& style, float margin = 3) const;
    /// The plate that `tag` would cover.
    [[nodiscard]] Rect tagPlate(Point at, std::string_view words, const TextStyle& style,
                                float margin = 3) const;
    /// Wraps to the width of `box`, from its top, while lines fit. Returns the height used.
    float paragraph(const Rect& box, std::string_view words, const TextStyle& style) const;

private:
    DrawList* list_;
    const Palette* palette_;
    float scale_;
    Rect clip_; ///< In pixels.
};

/// The unit vector at an angle.
[[nodiscard]] Point heading(float angle);
/// `turn` is a heading. Stepping round a curve with this costs far less than a sine for each side.
[[nodiscard]] inline Point turnedBy(Point way, Point turn) {
    return {way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
}

} // namespace twinwake::render
