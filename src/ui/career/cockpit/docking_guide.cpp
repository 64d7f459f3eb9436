#include "career/cockpit/docking_guide.hpp"

#include "common/toolkit.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/render/cockpit.hpp"

namespace twinwake::ui {
namespace {

long wholeDegrees(Angle angle) {
    return std::lround(std::abs(as<float>(angle)) * 180 / render::pi);
}

struct Reading {
    std::string_view label;
    Label figure;
    std::optional<bool> met;
};

void drawReadings(const Canvas& glass, std::span<const Reading> readings) {
    constexpr float rowHeight = 17;
    const render::Palette& palette = glass.palette();
    const Rect panel = render::sidePanelOf(glass.bounds());
    glass.fill(panel, palette.panel, 5);
    glass.outline(panel, {palette.faint, 1, false}, 5);
    Rect rest = panel.inset(7, 4);
    for (const Reading& reading : readings) {
        Rect row = rest.cutTop(rowHeight);
        const render::Colour verdict = reading.met == true ? palette.good : palette.warning;
        const render::Colour colour = reading.met ? verdict : palette.text;
        glass.textIn(row.cutLeft(72), reading.label, {palette.dim, 9.5F});
        const Rect mark = row.cutRight(16);
        if (reading.met) glass.textIn(mark, *reading.met ? "✓" : "✕", {colour, 9.5F, Align::Right});
        glass.textIn(row, reading.figure, {colour, 9.5F, Align::Right});
    }
}

} // namespace

void drawDockingGuide(const Canvas& glass, const render::Scene& scene, flight::SeatIndex seat,
                      const flight::Ship& tower, const game::Content& content) {
    const flight::Ship& ship = scene.world.shipOf(seat);
    const game::HarbourRules& harbour = content.career.figures.harbour;
    const game::Approach approach = approachOf(ship, tower, content);
    // The rest matter only on the way in.
    const auto once = [&](bool met) {
        return approach.inChannel() ? std::optional{met} : std::nullopt;
    };
    drawReadings(
        glass, std::to_array<Reading>({{"RANGE", Label{"{}", approach.distance.whole() / 10 * 10}},
                                       {"OFF LINE", Label{"{}", approach.offLine.whole() / 10 * 10},
                                        approach.inChannel()},
                                       {"HEADING", Label{"{}°", wholeDegrees(approach.heading)},
                                        once(approach.heading <= harbour.headingLimit())},
                                       {"SPEED", Label{"{:.0f}", std::ceil(as<float>(ship.speed))},
                                        once(ship.speed <= harbour.speedLimit)},
                                       {"LIMIT", Label{"{}", harbour.speedLimit.whole()}}}));
}

} // namespace twinwake::ui
