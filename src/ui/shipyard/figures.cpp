#include "shipyard/figures.hpp"

#include "twinwake/galaxy/units.hpp"

#include <glm/common.hpp>

namespace twinwake::ui {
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

} // namespace twinwake::ui
