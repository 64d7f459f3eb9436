#include "cockpit/arc_gauge.hpp"
#include "cockpit/overlay.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::render {
namespace {

constexpr float outerGauge = 74;
constexpr float innerGauge = 67;
/// How far each gauge reaches above and below the level of the sights, in radians.
constexpr float gaugeSweep = 0.62F;

void drawGauge(const Overlay& overlay, ArcGauge gauge) {
    if (gauge.alarming) gauge.colour = overlay.alarm();
    drawArcGauge(overlay.canvas, overlay.area.centre(), gauge);
}

/// Beside the gauges, on the side of the angle. It is bright only when it has something to say.
void drawLegend(const Overlay& overlay, LabelRoom& room, float angle, std::string_view words,
                std::optional<Colour> lit) {
    const Point way = heading(angle);
    const Point at = overlay.area.centre() + way * (outerGauge + 2) + Point{way.x < 0 ? -8 : 8, 0};
    const TextStyle style{lit.value_or(overlay.palette().dim), lit ? smallPrint : smallPrint - 1.5F,
                          way.x < 0 ? Align::Right : Align::Left};
    room.reserve(overlay.canvas.tagPlate(at, words, style, 2));
    overlay.canvas.tag(at, words, style, 2);
}

/// To the left: the two shields, which shrink towards each other, and inside them the hull.
void drawDefences(const Overlay& overlay, LabelRoom& room) {
    constexpr float gap = 0.05F;
    const Palette& palette = overlay.palette();
    const flight::Seat& seat = overlay.seat();
    const auto alarmIf = [&](bool low) {
        return low ? std::optional{overlay.alarm()} : std::nullopt;
    };
    for (const flight::Shield shield : every<flight::Shield>) {
        const float side = shield == flight::Shield::Front ? 1 : -1;
        const float share =
            shareOf(seat.shields[shield], fullShield(seat.loadout, overlay.scene.rules));
        const float flash =
            overlay.shown().damagedShield == shield ? overlay.shown().damage.strength() : 0;
        const bool low = share < 0.19F;
        drawGauge(overlay, {outerGauge, pi + side * gap, pi + side * gaugeSweep, share,
                            mixed(palette.shield, white, flash), low});
        drawLegend(overlay, room, pi + side * gaugeSweep * 0.8F, side > 0 ? "BOW" : "STERN",
                   alarmIf(low));
    }
    const flight::Energy energy = overlay.ship().energy;
    const bool low = energy <= flight::lowEnergy;
    drawGauge(overlay, {innerGauge, pi - gaugeSweep, pi + gaugeSweep,
                        shareOf(energy, flight::fullEnergy), palette.good, low});
    if (energy < flight::fullEnergy * 3 / 4)
        drawLegend(overlay, room, pi, "ENERGY", low ? overlay.alarm() : palette.good);
}

/// What the ship is doing with its charge, if anything.
std::string_view chargeWords(const Overlay& overlay) {
    using enum flight::Move;
    const flight::Ship& ship = overlay.ship();
    if (ship.does(Burn)) return "BURNING";
    if (ship.does(Drift)) return "DRIFT";
    if (ship.does(Boost)) return "BOOST";
    if (ship.does(Twin)) return "TWINNED";
    if (ship.does(Ride)) return "RIDING";
    return canBurn(overlay.scene.world, overlay.index, overlay.scene.rules) ? "BURN READY" : "";
}

/// To the right: the charge, and inside it the weapon's heat.
void drawPowers(const Overlay& overlay, LabelRoom& room) {
    const Palette& palette = overlay.palette();
    const bool wakes = overlay.scene.rules.wake.enabled;
    const float heat = shareOf(overlay.seat().heat, overlay.scene.rules.common.cutOut);
    const Colour hot = mixed(palette.text, palette.warning, heat * 2);
    drawGauge(overlay,
              {wakes ? innerGauge : outerGauge, gaugeSweep, -gaugeSweep, heat, hot, heat > 0.88F});
    if (!wakes || heat > 0.3F)
        drawLegend(overlay, room, gaugeSweep * 0.8F, "HEAT",
                   heat > 0.7F ? std::optional{hot} : std::nullopt);
    if (!wakes) return;

    const std::string_view words = chargeWords(overlay);
    const Colour colour =
        mixed(overlay.livery().colour, white, overlay.ship().moves.any() ? 0.5F : 0);
    drawGauge(overlay, {outerGauge, gaugeSweep, -gaugeSweep,
                        shareOf(overlay.ship().charge, flight::fullCharge), colour});
    drawLegend(overlay, room, -gaugeSweep * 0.8F, words.empty() ? "CHARGE" : words,
               words.empty() ? std::nullopt : std::optional{colour});
}

/// Above: the speed, with a notch where the ship turns best. The figure is rounded up, as a
/// harbour rounds it.
void drawSpeed(const Overlay& overlay, LabelRoom& room) {
    constexpr float slowest = -pi / 2 - 0.45F;
    constexpr float fastest = -pi / 2 + 0.45F;
    const Palette& palette = overlay.palette();
    const flight::Rules& rules = overlay.scene.rules;
    const flight::Ship& ship = overlay.ship();
    const Point centre = overlay.area.centre();
    drawGauge(overlay, {outerGauge, slowest, fastest,
                        shareOf(ship.speed, rules.hulls[ship.hull].seat.topSpeed), palette.dim});
    if (rules.agility.atRest < unity || rules.agility.atTopSpeed < unity) {
        const Point way = heading(std::lerp(slowest, fastest, as<float>(rules.agility.bestSpeed)));
        overlay.canvas.line(centre + way * (outerGauge - 6), centre + way * (outerGauge + 1),
                            {palette.frame, 1.5F, false});
    }
    drawLegend(overlay, room, fastest + 0.03F,
               Label{"SPEED {:.0f}", std::ceil(as<float>(ship.speed))}, std::nullopt);
}

std::string_view launcherState(const Overlay& overlay) {
    if (flight::jammed(overlay.scene.world, overlay.index)) return "AWAY";
    if (overlay.seat().launcher == flight::Launcher::Locked) return "LOCKED";
    return overlay.seat().launcher == flight::Launcher::Armed ? "ARMED" : "";
}

/// Level with the sights, on the right: a dart for each missile, and a word for the launcher.
void drawMissiles(const Overlay& overlay) {
    constexpr float pitch = 9;
    const Palette& palette = overlay.palette();
    const flight::Seat& seat = overlay.seat();
    const Colour live = seat.launcher == flight::Launcher::Locked ? overlay.urgent(palette.danger)
                                                                  : palette.warning;
    Point at = overlay.area.centre() + Point{outerGauge + 13, 0};
    for (int left = seat.loadout.missiles; left > 0; --left) {
        const bool armed = left == 1 && seat.launcher != flight::Launcher::Safe;
        const std::array dart{at + Point{0, -7}, at + Point{2.5F, -2}, at + Point{2.5F, 6},
                              at + Point{-2.5F, 6}, at + Point{-2.5F, -2}};
        overlay.canvas.outline(dart, {faded(black, 0.7F), 3, false});
        overlay.canvas.fill(dart, armed ? live : palette.dim);
        at.x += pitch;
    }
    if (const std::string_view state = launcherState(overlay); !state.empty())
        overlay.canvas.tag(at, state, {live, smallPrint}, 2);
}

} // namespace

void drawGauges(const Overlay& overlay, LabelRoom& room) {
    // The speed's arc, which is where the labels of ships in the sights would go.
    const Point centre = overlay.area.centre();
    room.reserve({centre.x - gaugesReach, centre.y - gaugesReach, 2 * gaugesReach, 22});
    drawDefences(overlay, room);
    drawPowers(overlay, room);
    drawSpeed(overlay, room);
    drawMissiles(overlay);
}

} // namespace twinwake::render
