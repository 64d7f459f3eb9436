#include "cockpit/overlay.hpp"

namespace twinwake::render {

void drawLamps(const Overlay& overlay) {
    constexpr float lineHeight = 22;
    const flight::Seat& seat = overlay.seat();
    Lamps lamps = overlay.cockpit.lamps;
    if (seat.loadout.jammer) lamps.add({seat.jammerLeft > Ticks{} ? "JAMMING" : "JAMMER"});

    // In a very wide view they stay within a glance of the sights.
    Point place{overlay.area.centre().x + std::min(overlay.area.width / 2 - 14, 640.F),
                overlay.area.bottom() - 18};
    for (const Lamp& lamp : lamps) {
        const Palette& palette = overlay.palette();
        const Colour colour = lamp.alarming ? overlay.urgent(palette.danger) : palette.frame;
        overlay.canvas.tag(place, lamp.label, {colour, smallPrint + 1, Align::Right}, 4);
        place.y -= lineHeight;
    }
}

} // namespace twinwake::render
