#include "career/cockpit/docking_guide.hpp"

#include "common/toolkit.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/render/projector.hpp"

namespace twinwake::ui {
namespace {

long wholeDegrees(Angle angle) {
    return std::lround(std::abs(as<float>(angle)) * 180 / render::pi);
}

void drawGates(const Canvas& glass, const render::Scene& scene, flight::SeatIndex seat,
               const flight::Ship& station, render::Colour colour) {
    const render::Projector projector{glass, glass.bounds(), scene.options.fieldOfView};
    const render::Placement slot =
        place(cockpitCamera(scene, seat).stance, scene.stanceOf(station));
    const auto at = [&slot](float across, float along, float out) {
        return slot.position + slot.axes * glm::vec3{across, along, out};
    };
    for (const float out : {330.F, 520.F, 760.F, 1050.F, as<float>(game::approachGate)}) {
        // A gate fades as the ship comes to it, so that it does not sweep across the whole view.
        const float strength = std::clamp(glm::length(at(0, 0, out)) / 300 - 0.6F, 0.F, 0.8F);
        if (strength <= 0.1F) continue;
        const float along = 56 + out / 24;
        const float across = along * 0.45F;
        const std::array corners{at(-across, -along, out), at(across, -along, out),
                                 at(across, along, out), at(-across, along, out)};
        for (std::size_t i = 0; i < corners.size(); ++i)
            projector.line(corners[i], corners[(i + 1) % corners.size()],
                           {dimmed(colour, strength), 1.2F, false});
    }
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
                      const flight::Ship& station) {
    const flight::Ship& ship = scene.world.shipOf(seat);
    const game::Approach approach = game::approachOf(ship, station);
    const bool onAxis = approach.finalRun || approach.offAxis < game::approachCone;
    drawGates(glass, scene, seat, station,
              onAxis && !approach.fault ? glass.palette().good : glass.palette().warning);
    // The rest matter only on the way in.
    const auto once = [onAxis](bool met) { return onAxis ? std::optional{met} : std::nullopt; };
    drawReadings(glass, std::to_array<Reading>(
                            {{"RANGE", Label{"{}", approach.distance.whole() / 10 * 10}},
                             {"OFF AXIS", Label{"{}°", wholeDegrees(approach.offAxis)}, onAxis},
                             {"HEADING", Label{"{}°", wholeDegrees(approach.heading)},
                              once(approach.heading <= game::headingLimit)},
                             {"ROLL",
                              Label{"{} {}°", approach.roll > Angle{} ? "right" : "left",
                                    wholeDegrees(approach.roll)},
                              once(abs(approach.roll) <= game::rollLimit)},
                             {"SPEED", Label{"{}", ship.speed.whole()},
                              once(ship.speed < game::fatalDockingSpeed)}}));
}

} // namespace twinwake::ui
