#include "shipyard/figures.hpp"

#include "elite/galaxy/units.hpp"

#include <glm/common.hpp>

namespace elite::ui {
namespace {

using flight::ShipRules;

struct Figure {
    std::string_view label;
    float (*measure)(const ShipRules&);
};

constexpr auto comparedFigures = std::to_array<Figure>({
    {"Top speed", [](const ShipRules& ship) { return as<float>(ship.topSpeed); }},
    {"Energy", [](const ShipRules& ship) { return as<float>(ship.energy); }},
    {"Laser damage", [](const ShipRules& ship) { return as<float>(ship.laserDamage); }},
    {"Missiles", [](const ShipRules& ship) { return static_cast<float>(ship.missiles); }},
    {"Target radius", [](const ShipRules& ship) { return as<float>(ship.targetRadius); }},
});

constexpr Table<flight::ShipType, std::string_view> remarks{{
    "It homes on whatever was locked. One laser hit or a burst of E.C.M. ends it.",
    "The usual port. It never stops turning, so match its roll to enter the slot.",
    "A pilot, and not much else. Scoops will take it aboard.",
    "What is left of somebody's hull, and worth scooping as alloys.",
    "A tonne of something. Scoop it to find out what.",
    "A piece of asteroid, large enough to dent a shield.",
    "Slow, solid and worth a little for clearing. A mining laser breaks it up.",
    "The ore in a rock, small enough to scoop as minerals.",
    "An unarmed ferry between a station and its planet.",
    "An unarmed orbital lorry. The police take its loss personally.",
    "The all-rounder in which every career begins: roomy, quick and easy to hit.",
    "A long trader with deep energy banks and the guns to keep its cargo.",
    "A stout freighter that carries more missiles than it should need.",
    "The slowest freighter and the hardest hitting. It may launch an escort.",
    "Someone lives in this one, and keeps a fighter for callers.",
    "The police interceptor. Stations have plenty more.",
    "Small, fast and frail: the pirate's first ship.",
    "A flat racing hull with missiles bolted on.",
    "A broad, forked raider with little behind its guns.",
    "A cheap runabout that turns to piracy in a crowd.",
    "A light raider, and an easier target than it looks.",
    "The older Cobra, now mostly in the wrong hands.",
    "A slow landing craft, pressed into service as an escort.",
    "A ship like yours, with a price on it.",
    "As fast as any ship, with a laser to match. Do not run.",
    "A trader turned raider, which takes a long time to kill.",
    "The bounty hunter's choice: slim, and very hard to hit.",
    "The smallest target of any fighter.",
    "It waits between the stars, and launches Thargons in place of missiles.",
    "A Thargoid's drone. It drifts once its parent is gone.",
    "A stolen prototype. Only a military laser marks it.",
    "Few pilots ever meet one. It is best left alone.",
    "The port of the most advanced systems.",
}};
static_assert(!remarks.values.back().empty(), "Every type of ship needs a remark");

glm::vec3 sizeOf(const model::Mesh& mesh) {
    glm::vec3 least = mesh.vertices.front();
    glm::vec3 most = least;
    for (const glm::vec3& vertex : mesh.vertices) {
        least = glm::min(least, vertex);
        most = glm::max(most, vertex);
    }
    return most - least;
}

void drawFigure(const Canvas& canvas, const Rect& row, std::string_view label,
                std::string_view value) {
    canvas.textIn(row, label, {canvas.palette().dim, 12});
    canvas.textIn(row, value, {canvas.palette().text, 12, Align::Right});
}

void drawComparisons(const Canvas& canvas, Rect& area, flight::ShipType type,
                     const flight::Rules& rules) {
    for (const Figure& figure : comparedFigures) {
        const float value = figure.measure(rules.ships[type]);
        const float best = figure.measure(std::ranges::max(rules.ships, {}, figure.measure));
        drawFigure(canvas, area.cutTop(27), figure.label, Label{"{:.0f}", value});
        canvas.bar(area.cutTop(6), value / std::max(best, 1.F), canvas.palette().accent, 12);
        area.cutTop(9);
    }
    const int bounty = rules.ships[type].bountyTenths;
    area.cutTop(6);
    drawFigure(canvas, area.cutTop(27), "Bounty",
               bounty > 0 ? Label{"{}", textOf(galaxy::Credits{bounty})} : Label{"None"});
    drawFigure(canvas, area.cutTop(27), "Most cargo spilt",
               Label{"{} t", rules.ships[type].canisters});
}

} // namespace

void drawFigures(const Canvas& canvas, Rect area, const Gallery::Exhibit& exhibit,
                 const flight::Rules& rules) {
    if (exhibit.type) {
        drawComparisons(canvas, area, *exhibit.type, rules);
        const Rect gap = area.cutTop(18);
        canvas.line(gap.at(0, 0.5F), gap.at(1, 0.5F), {canvas.palette().faint, 1, false});
    }
    const glm::vec3 size = sizeOf(*exhibit.mesh);
    drawFigure(canvas, area.cutTop(27), "Length", Label{"{:.0f}", size.z});
    drawFigure(canvas, area.cutTop(27), "Width", Label{"{:.0f}", size.x});
    drawFigure(canvas, area.cutTop(27), "Height", Label{"{:.0f}", size.y});
    drawFigure(canvas, area.cutTop(27), "Faces", Label{"{}", exhibit.mesh->faces.size()});
    drawFigure(canvas, area.cutTop(27), "Shape", exhibit.imported ? "Imported" : "Built in");
}

std::string_view remarkOn(flight::ShipType type) {
    return remarks[type];
}

} // namespace elite::ui
