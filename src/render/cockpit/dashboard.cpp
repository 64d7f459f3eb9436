#include "cockpit/overlay.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::render {
namespace {

constexpr float rowHeight = 16;
constexpr float labelWidth = 62;
constexpr float panelPadding = 6;
constexpr float usualRows = 4;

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

    void bar(const Dial& dial, Colour colour, int cells = 1) {
        const Rect room = row(dial.label, dial.alarming);
        const bool blink = overlay_.scene.options.flashingBars &&
                           overlay_.scene.effects.clock() / beats(8) % 2 == 1;
        if (dial.alarming) colour = blink ? overlay_.palette().text : overlay_.palette().danger;
        overlay_.canvas.bar(room, dial.share, colour, cells);
    }

    void needle(std::string_view label, flight::Deflection deflection) {
        const Rect room = row(label);
        const Pen track{overlay_.palette().faint, 1.5F, false};
        const Point at =
            room.at(0.5F + 0.48F * static_cast<float>(deflection) / flight::fullDeflection, 0.5F);
        overlay_.canvas.line(room.at(0, 0.5F), room.at(1, 0.5F), track);
        overlay_.canvas.line(room.at(0.5F, 0), room.at(0.5F, 1), track);
        overlay_.canvas.line(room.centre(), at, {overlay_.palette().dim, 1.5F, false});
        overlay_.canvas.fill(Rect::about(at, {3, room.height + 1}), overlay_.palette().text);
    }

private:
    const Overlay& overlay_;
    Rect rest_;
};

template <class Amount>
float shareOf(Amount part, Amount whole) {
    return whole > Amount{} ? as<float>(part) / as<float>(whole) : 0;
}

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

void drawDefences(const Overlay& overlay, Point bottomLeft, float width) {
    const Palette& palette = overlay.palette();
    const flight::Seat& seat = overlay.seat();
    const flight::Rules& rules = overlay.scene.rules;
    const std::span extras = overlay.cockpit.dials;
    Panel panel{overlay, bottomLeft, width, usualRows + static_cast<float>(extras.size())};
    for (const Dial& dial : extras)
        panel.bar(dial, palette.frame);

    for (const flight::Shield shield : every<flight::Shield>) {
        const float share = shareOf(seat.shields[shield], fullShield(seat.loadout, rules));
        const bool struck = overlay.shown().damagedShield == shield;
        const float flash = struck ? overlay.shown().damage.strength() : 0;
        panel.bar({shield == flight::Shield::Front ? "BOW" : "STERN", share, share < 0.19F},
                  mixed(palette.shield, white, flash));
    }
    const flight::Energy energy = overlay.ship().energy;
    panel.bar({"ENERGY", shareOf(energy, flight::fullEnergy), energy <= flight::lowEnergy},
              palette.good, 4);

    const float heat = shareOf(seat.heat, rules.common.cutOut);
    panel.bar({"HEAT", heat, heat > 0.88F}, mixed(palette.text, palette.warning, heat * 2));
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
    const Palette& palette = overlay.palette();
    const std::span lamps = overlay.cockpit.lamps;
    Panel panel{overlay, bottomLeft, width, usualRows + (lamps.empty() ? 0.F : 1.F)};
    if (!lamps.empty()) {
        const Rect row = panel.takeRow().inset(0, 1.5F);
        const auto count = static_cast<int>(lamps.size());
        for (int i = 0; i < count; ++i)
            drawLamp(overlay, row.column(i, count, 4), lamps[i], palette.good);
    }

    drawSpeed(overlay, panel.row("SPEED"));
    panel.needle("ROLL", overlay.seat().controls.roll);
    panel.needle("PITCH", overlay.seat().controls.pitch);
    const std::string_view state = launcherState(overlay);
    drawMissiles(overlay, panel.row(state, state == "LOCKED"));
}

} // namespace

void drawDashboard(const Overlay& overlay) {
    const Rect& area = overlay.area;
    const float floor = area.bottom() - 8;
    const float middle = area.centre().x;
    // In a wide view the panels grow and stand apart, but stay within a glance of the sights.
    const float half = std::min(area.width / 2 - 8, 440.F);
    const float width = std::clamp(half * 0.5F, 150.F, 196.F);
    drawDefences(overlay, {middle - half, floor}, width);
    drawHelm(overlay, {middle + half - width, floor}, width);

    const Point radii{std::min(half - width - 42, 124.F), 31};
    const Point centre{middle, floor - radii.y - 3};
    const Point beside{radii.x + 20, -17};
    drawScanner(overlay, centre, radii);
    drawCompass(overlay, centre + beside, 16);
    if (overlay.seat().loadout.jammer) {
        const Rect lamp = Rect::about(centre + beside * Point{-1, 1}, {34, 16});
        const bool running = overlay.seat().jammerLeft > Ticks{};
        overlay.canvas.fill(lamp, overlay.palette().panel, 2);
        overlay.canvas.outline(lamp, {dimmed(overlay.livery().colour, 0.3F), 1, false}, 2);
        drawLamp(overlay, lamp, {"JAM", running}, overlay.urgent(overlay.palette().warning));
    }
}

} // namespace twinwake::render
