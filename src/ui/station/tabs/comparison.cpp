#include "station/tabs/panels.hpp"

namespace twinwake::ui {

void drawComparison(const Canvas& canvas, const TabState& state, Rect area, const game::Boat& now,
                    const game::Boat& then) {
    const render::Palette& palette = canvas.palette();
    const game::Rating before = ratingOf(now, state.content());
    const game::Rating after = ratingOf(then, state.content());
    std::vector<Fact> facts;
    const auto compare = [&](const char* label, auto figureOf, std::string_view unit = {}) {
        const float was = figureOf(before);
        const float will = figureOf(after);
        if (was == will)
            return facts.push_back({label, {Label{"{:.4g}{}", was, unit}, palette.dim}});
        facts.push_back(
            {label,
             {Label{"{:.4g} → {:.4g}{} {}", was, will, unit, will > was ? "▲" : "▼"},
              will > was ? palette.good : (will < 0 ? palette.danger : palette.warning)}});
    };
    using Rating = const game::Rating&;
    compare("Space left",
            [](Rating boat) { return static_cast<float>(boat.space - boat.spaceUsed); });
    compare("Power left",
            [](Rating boat) { return static_cast<float>(boat.power - boat.powerUsed); });
    compare(
        "Hold", [](Rating boat) { return static_cast<float>(boat.hold); }, " t");
    compare("Berths", [](Rating boat) { return static_cast<float>(boat.berths); });
    compare("Speed", [](Rating boat) { return std::round(as<float>(boat.topSpeed)); });
    compare("Shields", [](Rating boat) { return as<float>(boat.shield); });
    compare("Recharge", [](Rating boat) { return as<float>(boat.recharge); });
    compare("Cooling", [](Rating boat) { return as<float>(boat.cooling); });
    compare("Charging", [](Rating boat) { return std::round(as<float>(boat.charging) * 100); });
    compare(
        "Wake",
        [](Rating boat) { return std::round(as<float>(boat.wake) * 10 / ticksPerSecond) / 10; },
        " s");
    compare("Burn", [](Rating boat) { return as<float>(boat.burn); });
    drawFacts(canvas, state.frame, area, facts,
              std::min(area.height / static_cast<float>(facts.size()), 30.F));
}

} // namespace twinwake::ui
