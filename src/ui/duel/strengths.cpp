#include "duel/strengths.hpp"

namespace twinwake::ui {
namespace {

struct Strength {
    std::string_view label;
    float (*measure)(const flight::Hull&);
    bool ofWakes{};
};

constexpr auto strengths = std::to_array<Strength>({
    {"Speed", [](const flight::Hull& hull) { return as<float>(hull.seat.topSpeed); }},
    {"Agility", [](const flight::Hull& hull) { return as<float>(hull.seat.pitchRate); }},
    // Speed's drawback: a hull turns best at half its top speed, so a fast one turns wide.
    {"Tight turn",
     [](const flight::Hull& hull) {
         return as<float>(hull.seat.pitchRate) / as<float>(hull.seat.topSpeed);
     }},
    {"Shields", [](const flight::Hull& hull) { return as<float>(hull.seat.shield); }},
    {"Hard to hit", [](const flight::Hull& hull) { return -as<float>(hull.targetRadius); }},
    // The ground that a full charge gains.
    {"Boost",
     [](const flight::Hull& hull) {
         return as<float>(hull.wake.boost) / std::max(as<float>(hull.wake.boostCost), 0.1F);
     },
     true},
    {"Drift",
     [](const flight::Hull& hull) {
         return as<float>(hull.wake.driftRate) / std::max(as<float>(hull.wake.driftCost), 0.1F);
     },
     true},
    {"Wake",
     [](const flight::Hull& hull) {
         return as<float>(hull.wake.breadth) * as<float>(hull.wake.lasts);
     },
     true},
    {"Burn", [](const flight::Hull& hull) { return as<float>(hull.wake.burn); }, true},
    {"Charging", [](const flight::Hull& hull) { return as<float>(hull.wake.charging); }, true},
});

/// The weakest hull still shows a little, and hulls that are all alike sit in the middle.
float standing(const Strength& strength, const flight::Hull& hull, const flight::Rules& rules) {
    const float own = strength.measure(hull);
    float weakest = own;
    float strongest = own;
    for (const flight::Hull& other : rules.hulls) {
        if (!other.inDuels) continue;
        weakest = std::min(weakest, strength.measure(other));
        strongest = std::max(strongest, strength.measure(other));
    }
    return strongest > weakest ? 0.2F + 0.8F * (own - weakest) / (strongest - weakest) : 0.5F;
}

} // namespace

void drawStrengths(const Canvas& canvas, const Rect& area, const flight::Hull& hull,
                   const flight::Rules& rules, render::Colour colour) {
    FixedList<const Strength*, strengths.size()> shown;
    for (const Strength& strength : strengths)
        if (!strength.ofWakes || rules.wake.enabled) shown.add(&strength);

    const render::Palette& palette = canvas.palette();
    const Point centre = area.centre();
    const float radius = std::max(std::min(area.height / 2 - 17, area.width / 2 - 80), 10.F);
    const float sector = 2 * render::pi / static_cast<float>(shown.size());
    canvas.circle(centre, radius, {palette.faint, 1, false});
    for (std::size_t point = 0; point < shown.size(); ++point) {
        const float bearing = sector * static_cast<float>(point) - render::pi / 2;
        const Point way = render::heading(bearing);
        const Point tip = centre + way * (radius * standing(*shown[point], hull, rules));
        // Half dark and half light, as a chart's rose is engraved.
        for (const float side : {-0.5F, 0.5F})
            canvas.fill(
                std::array{centre,
                           centre + render::heading(bearing + side * sector) * (radius * 0.2F),
                           tip},
                dimmed(colour, side < 0 ? 0.5F : 1));
        const Align align = way.x > 0 ? Align::Left : Align::Right;
        canvas.text(centre + way * (radius + 8), shown[point]->label,
                    {.colour = palette.dim,
                     .size = 10,
                     .align = std::abs(way.x) < 0.1F ? Align::Centre : align});
    }
}

std::string describeWeapon(const flight::Weapon& weapon, const flight::Rules& rules) {
    const double shotsPerSecond = ticksPerSecond / as<double>(weapon.interval + weapon.windUp);
    const double heatPerSecond = as<double>(weapon.heat) * shotsPerSecond -
                                 as<double>(rules.common.cooling) * ticksPerSecond / ticksPerBeat;
    return fmt::format(
        "{:.3g} damage, {:.2g} shots a second, {}, {}.",
        as<double>(weapon.seatDamage.value_or(weapon.damage)), shotsPerSecond,
        weapon.range > Length{} ? fmt::format("range {}", weapon.range.whole()) : "any range",
        heatPerSecond > 0
            ? fmt::format("overheats in {:.0f} s", as<double>(rules.common.cutOut) / heatPerSecond)
            : "never overheats");
}

} // namespace twinwake::ui
