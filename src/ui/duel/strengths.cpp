#include "duel/strengths.hpp"

#include "twinwake/game/duel.hpp"

namespace twinwake::ui {
namespace {

struct Strength {
    std::string_view label;
    float (*measure)(const flight::ShipRules&);
};

constexpr auto strengths = std::to_array<Strength>({
    {"Speed", [](const flight::ShipRules& ship) { return as<float>(ship.seat.topSpeed); }},
    {"Agility", [](const flight::ShipRules& ship) { return as<float>(ship.seat.pitchRate); }},
    // Speed's drawback: a ship turns best at half its top speed, so a fast one turns wide.
    {"Tight turn",
     [](const flight::ShipRules& ship) {
         return as<float>(ship.seat.pitchRate) / as<float>(ship.seat.topSpeed);
     }},
    {"Shields", [](const flight::ShipRules& ship) { return as<float>(ship.seat.shield); }},
    {"Hard to hit", [](const flight::ShipRules& ship) { return -as<float>(ship.targetRadius); }},
});

/// The weakest ship still shows a little, and ships that are all alike sit in the middle.
float standing(const Strength& strength, flight::ShipType ship, const flight::Rules& rules) {
    const auto measure = [&](flight::ShipType type) { return strength.measure(rules.ships[type]); };
    const auto [weakest, strongest] = std::ranges::minmax(game::duelShips, {}, measure);
    const float spread = measure(strongest) - measure(weakest);
    return spread > 0 ? 0.2F + 0.8F * (measure(ship) - measure(weakest)) / spread : 0.5F;
}

} // namespace

void drawStrengths(const Canvas& canvas, const Rect& area, flight::ShipType ship,
                   const flight::Rules& rules, render::Colour colour) {
    int index = 0;
    for (const Strength& strength : strengths) {
        Rect row = area.row(index++, strengths.size());
        canvas.textIn(row.cutLeft(98), strength.label,
                      {.colour = canvas.palette().dim, .size = 11});
        canvas.bar(row.middle(row.width, 8), standing(strength, ship, rules), colour, 10);
    }
}

std::string describeLaser(flight::Laser laser, const flight::Rules& rules) {
    const flight::LaserRules& figures = rules.lasers[laser];
    const double shotsPerSecond = ticksPerSecond / as<double>(figures.interval);
    const double heatPerSecond = as<double>(figures.heat) * shotsPerSecond -
                                 as<double>(rules.cooling) * ticksPerSecond / ticksPerBeat;
    return fmt::format(
        "{:.3g} damage, {:.2g} shots a second, {}, {}.", as<double>(figures.seatDamage),
        shotsPerSecond,
        figures.range > Length{} ? fmt::format("range {}", figures.range.whole()) : "any range",
        heatPerSecond > 0
            ? fmt::format("overheats in {:.0f} s", as<double>(rules.cutOut) / heatPerSecond)
            : "never overheats");
}

} // namespace twinwake::ui
