#include "cockpit/overlay.hpp"
#include "twinwake/flight/senses.hpp"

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

void drawNotch(const Overlay& overlay, const Rect& bar, float share, Colour colour) {
    overlay.canvas.line(bar.at(share, -0.3F), bar.at(share, 1.3F), {colour, 1.5F, false});
}

void drawLamp(const Overlay& overlay, const Rect& box, const Lamp& lamp, Colour colour) {
    if (lamp.lit) overlay.canvas.fill(box, colour, 2);
    overlay.canvas.textIn(box.inset(2, 0), lamp.label,
                          {.colour = lamp.lit ? black : dimmed(overlay.palette().dim, 0.75F),
                           .size = smallPrint - 1,
                           .align = Align::Centre,
                           .weight = lamp.lit ? 1.3F : 1});
}

void drawMissiles(const Overlay& overlay, Rect room) {
    const Palette& palette = overlay.palette();
    const flight::Seat& seat = overlay.seat();
    for (int i = 0; i < flight::maxMissiles; ++i) {
        const Rect cell = room.column(i, flight::maxMissiles, 4);
        const std::array dart{cell.at(0, 0), cell.at(0.65F, 0), cell.at(1, 0.5F), cell.at(0.65F, 1),
                              cell.at(0, 1)};
        Colour colour = i < seat.loadout.missiles ? palette.good : faded(palette.faint, 0.8F);
        if (i == seat.loadout.missiles - 1 && seat.launcher != flight::Launcher::Safe)
            colour = seat.launcher == flight::Launcher::Locked ? overlay.urgent(palette.danger)
                                                               : palette.warning;
        overlay.canvas.fill(dart, colour);
    }
}

std::string_view launcherState(const Overlay& overlay) {
    if (flight::jammed(overlay.scene.world, overlay.index)) return "AWAY";
    if (overlay.seat().launcher == flight::Launcher::Locked) return "LOCKED";
    return overlay.seat().launcher == flight::Launcher::Armed ? "ARMED" : "MISSILE";
}

/// With its figure, because docking and descending each have a limit.
void drawSpeed(const Overlay& overlay, Rect room) {
    const Palette& palette = overlay.palette();
    const flight::Rules& rules = overlay.scene.rules;
    const flight::Ship& ship = overlay.ship();
    overlay.canvas.textIn(room.cutRight(22).middle(22, rowHeight), Label{"{}", ship.speed.whole()},
                          {palette.text, smallPrint, Align::Right});
    overlay.canvas.bar(room, shareOf(ship.speed, rules.hulls[ship.hull].seat.topSpeed),
                       palette.text);
    if (rules.agility.atRest < unity || rules.agility.atTopSpeed < unity)
        drawNotch(overlay, room, as<float>(rules.agility.bestSpeed), palette.frame);
}

void drawHelm(const Overlay& overlay, Point bottomLeft, float width) {
    const flight::Seat& seat = overlay.seat();
    FixedList<Lamp, 8> lamps;
    for (const Lamp& lamp : overlay.cockpit.lamps)
        lamps.add(lamp);
    if (seat.loadout.jammer) lamps.add({"JAM", seat.jammerLeft > Ticks{}});
    const bool missiles =
        seat.loadout.missiles > 0 || flight::jammed(overlay.scene.world, overlay.index);

    Panel panel{overlay, bottomLeft, width,
                1 + (lamps.empty() ? 0.F : 1.F) + (missiles ? 1.F : 0.F)};
    if (!lamps.empty()) {
        const Rect row = panel.takeRow().inset(0, 1.5F);
        const auto count = static_cast<int>(lamps.size());
        for (int i = 0; i < count; ++i)
            drawLamp(overlay, row.column(i, count, 4), lamps[i], overlay.palette().good);
    }
    if (const std::string_view state = launcherState(overlay); missiles)
        drawMissiles(overlay, panel.row(state, state == "LOCKED"));
    drawSpeed(overlay, panel.row("SPEED"));
}

} // namespace

void drawCornerDials(const Overlay& overlay) {
    constexpr float width = 168;
    const Rect& area = overlay.area;
    const float floor = area.bottom() - 8;
    // In a very wide view they stay within a glance of the sights.
    const float half = std::min(area.width / 2 - 8, 640.F);
    drawHelm(overlay, {area.centre().x + half - width, floor}, width);
    const std::span dials = overlay.cockpit.dials;
    if (dials.empty()) return;
    Panel panel{overlay, {area.centre().x - half, floor}, width, static_cast<float>(dials.size())};
    for (const Dial& dial : dials)
        panel.bar(dial, overlay.palette().frame);
}

} // namespace twinwake::render
