#include "settings/pad_picture.hpp"

namespace twinwake::ui {
namespace {

using input::PadControl;

/// In the picture's own units, about its centre.
struct PadPart {
    PadControl control{};
    Point at;
    Point size; ///< A round one has only a width.
};

constexpr Point padPictureSize{100, 72};

// clang-format off
const std::vector<PadPart>& padParts() {
    using enum PadControl;
    static const std::vector<PadPart> parts{
        {LeftTrigger, {-29, -31.5F}, {12, 8}}, {RightTrigger, {29, -31.5F}, {12, 8}},
        {LeftBumper, {-29, -24}, {18, 4}}, {RightBumper, {29, -24}, {18, 4}},
        {Back, {-8, -11}, {7, 3.5F}}, {Start, {8, -11}, {7, 3.5F}},
        {Up, {-29, -12}, {5, 6}}, {Down, {-29, 0}, {5, 6}},
        {Left, {-35, -6}, {6, 5}}, {Right, {-23, -6}, {6, 5}},
        {North, {29, -13}, {7, 0}}, {South, {29, 1}, {7, 0}},
        {West, {22, -6}, {7, 0}}, {East, {36, -6}, {7, 0}}};
    return parts;
}

constexpr auto padOutline = std::to_array<std::array<float, 2>>({
    {-39, -21}, {39, -21}, {45, -13}, {49.5F, 27}, {45, 35}, {37, 35}, {26, 21},
    {-26, 21}, {-37, 35}, {-45, 35}, {-49.5F, 27}, {-45, -13}});
// clang-format on

struct PadPainter {
    const Canvas& canvas;
    const Table<PadControl, float>& travel;
    Point centre;
    float unit{};

    [[nodiscard]] render::Pen edge(bool lit) const {
        return {lit ? canvas.palette().accent : canvas.palette().dim, 1.2F, lit};
    }
    [[nodiscard]] render::Colour face(PadControl control) const {
        return faded(canvas.palette().accent, travel[control]);
    }

    void body() const {
        std::array<Point, padOutline.size()> corners{};
        for (std::size_t i = 0; i < corners.size(); ++i)
            corners[i] = centre + Point{padOutline[i][0], padOutline[i][1]} * unit;
        canvas.outline(corners, {canvas.palette().frame, 1.2F, false});
    }

    void button(const PadPart& part) const {
        const Rect box = Rect::about(centre + part.at * unit, part.size * unit);
        if (part.size.y == 0) {
            canvas.disc(box.centre(), box.width / 2, face(part.control));
            canvas.circle(box.centre(), box.width / 2, edge(travel[part.control] > 0));
        } else {
            canvas.fill(box, face(part.control), unit);
            canvas.outline(box, edge(travel[part.control] > 0), unit);
        }
    }

    /// `up` is followed by the stick's down, left and right.
    void stick(Point at, PadControl up, PadControl click) const {
        const auto way = [&](int after) {
            return travel[static_cast<PadControl>(static_cast<int>(up) + after)];
        };
        const Point push{way(3) - way(2), way(1) - way(0)};
        const bool moved = std::max({way(0), way(1), way(2), way(3)}) > 0.15F;
        const Point knob = centre + (at + push * 5.F) * unit;
        canvas.circle(centre + at * unit, 8.5F * unit, edge(false));
        canvas.disc(knob, 4.5F * unit, face(click));
        canvas.circle(knob, 4.5F * unit, edge(moved || travel[click] > 0));
    }
};

} // namespace

void drawPadPicture(const Canvas& canvas, const Rect& area,
                    const Table<PadControl, float>& travel) {
    const PadPainter painter{
        canvas, travel, area.centre(),
        std::min(area.width / padPictureSize.x, area.height / padPictureSize.y)};
    painter.body();
    for (const PadPart& part : padParts())
        painter.button(part);
    painter.stick({-13, 9}, PadControl::LeftStickUp, PadControl::LeftStickClick);
    painter.stick({13, 9}, PadControl::RightStickUp, PadControl::RightStickClick);
}

} // namespace twinwake::ui
