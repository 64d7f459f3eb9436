#include "cockpit/overlay.hpp"

namespace twinwake::render {
namespace {

constexpr float rowHeight = 16;
constexpr float labelWidth = 62;
constexpr float panelPadding = 6;

/// A column of labelled rows on a dark backing.
class Panel {
public:
    Panel(const Overlay& overlay, Point bottomLeft, float width, float rows) : overlay_{overlay} {
        const float height = rows * rowHeight + panelPadding;
        const Rect whole{bottomLeft.x, bottomLeft.y - height, width, height};
        overlay.canvas.fill(whole, overlay.palette().panel, 5);
        overlay.canvas.outline(whole, {dimmed(overlay.livery().colour, 0.3F), 1, false}, 5);
        rest_ = whole.inset(panelPadding + 1, panelPadding / 2);
    }

    Rect takeRow() { return rest_.cutTop(rowHeight); }

    /// Writes the label, and returns the room for its dial.
    Rect row(std::string_view label, bool alarming = false) {
        const Palette& palette = overlay_.palette();
        Rect line = takeRow();
        const Colour colour = alarming ? overlay_.urgent(palette.danger) : palette.dim;
        overlay_.canvas.textIn(line.cutLeft(labelWidth - 5), label, {colour, smallPrint});
        line.cutLeft(5);
        return line.inset(0, 4.5F);
    }

    void bar(const Dial& dial, Colour colour) {
        const Rect room = row(dial.label, dial.alarming);
        overlay_.canvas.bar(room, dial.share, dial.alarming ? overlay_.alarm() : colour);
    }

private:
    const Overlay& overlay_;
    Rect rest_;
};

void drawLamp(const Overlay& overlay, const Rect& box, const Lamp& lamp, Colour colour) {
    if (lamp.lit) overlay.canvas.fill(box, colour, 2);
    overlay.canvas.textIn(box.inset(2, 0), lamp.label,
                          {.colour = lamp.lit ? black : overlay.palette().dim,
                           .size = smallPrint - 1,
                           .align = Align::Centre,
                           .weight = lamp.lit ? 1.3F : 1});
}

void drawLamps(const Overlay& overlay, Point bottomRight) {
    constexpr float lampWidth = 52;
    const flight::Seat& seat = overlay.seat();
    FixedList<Lamp, 8> lamps;
    for (const Lamp& lamp : overlay.cockpit.lamps)
        lamps.add(lamp);
    if (seat.loadout.jammer) lamps.add({"JAM", seat.jammerLeft > Ticks{}});
    if (lamps.empty()) return;

    const auto count = static_cast<int>(lamps.size());
    const float width = lampWidth * static_cast<float>(count) + 2 * panelPadding;
    const Rect row =
        Panel{overlay, bottomRight - Point{width, 0}, width, 1}.takeRow().inset(0, 1.5F);
    for (int i = 0; i < count; ++i)
        drawLamp(overlay, row.column(i, count, 4), lamps[i], overlay.palette().good);
}

} // namespace

void drawCornerDials(const Overlay& overlay) {
    constexpr float width = 168;
    const Rect& area = overlay.area;
    const float floor = area.bottom() - 8;
    // In a very wide view they stay within a glance of the sights.
    const float half = std::min(area.width / 2 - 8, 640.F);
    drawLamps(overlay, {area.centre().x + half, floor});
    const std::span dials = overlay.cockpit.dials;
    if (dials.empty()) return;
    Panel panel{overlay, {area.centre().x - half, floor}, width, static_cast<float>(dials.size())};
    for (const Dial& dial : dials)
        panel.bar(dial, overlay.palette().frame);
}

} // namespace twinwake::render
