#include "shipyard/figures.hpp"

#include "twinwake/galaxy/units.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace twinwake::ui {
namespace {

using flight::Hull;

struct Figure {
    std::string_view label;
    float (*measure)(const Hull&);
};

float degreesASecond(Angle perBeat) {
    return glm::degrees(as<float>(perBeat)) * ticksPerSecond / ticksPerBeat;
}

/// Of a hull with a skipper aboard.
constexpr auto seatFigures = std::to_array<Figure>({
    {"Top speed", [](const Hull& hull) { return as<float>(hull.seat.topSpeed); }},
    {"Roll, ° a second", [](const Hull& hull) { return degreesASecond(hull.seat.rollRate); }},
    {"Pitch, ° a second", [](const Hull& hull) { return degreesASecond(hull.seat.pitchRate); }},
    {"Shields", [](const Hull& hull) { return as<float>(hull.seat.shield); }},
    {"Hold, tonnes", [](const Hull& hull) { return static_cast<float>(hull.hold); }},
});

/// Of one that is only ever met.
constexpr auto trafficFigures = std::to_array<Figure>({
    {"Top speed", [](const Hull& hull) { return as<float>(hull.topSpeed); }},
    {"Energy", [](const Hull& hull) { return as<float>(hull.energy); }},
    {"Gun damage", [](const Hull& hull) { return as<float>(hull.gunDamage); }},
    {"Missiles", [](const Hull& hull) { return static_cast<float>(hull.missiles); }},
});

bool takesSkipper(const Hull& hull) {
    return hull.inDuels || hull.price;
}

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

void drawComparisons(const Canvas& canvas, Rect& area, const Hull& hull, const Rows<Hull>& hulls) {
    using Figures = std::span<const Figure>;
    for (const Figure& figure :
         takesSkipper(hull) ? Figures{seatFigures} : Figures{trafficFigures}) {
        const float value = figure.measure(hull);
        float best = std::max(value, 1.F);
        for (const Hull& other : hulls)
            if (takesSkipper(other) == takesSkipper(hull) && isCraft(other.family))
                best = std::max(best, figure.measure(other));
        drawFigure(canvas, area.cutTop(27), figure.label, Label{"{:.0f}", value});
        canvas.bar(area.cutTop(6), value / best, canvas.palette().accent, 12);
        area.cutTop(9);
    }
    area.cutTop(6);
}

void drawStanding(const Canvas& canvas, Rect& area, const Hull& hull,
                  const game::Content& content) {
    const galaxy::Chart& chart = content.chart;
    if (hull.price)
        drawFigure(canvas, area.cutTop(27), "Price", chart.textOf(galaxy::credits(*hull.price)));
    if (hull.faction)
        drawFigure(canvas, area.cutTop(27), "Flag", content.flight.factions[*hull.faction].title);
    if (hull.bountyTenths > 0)
        drawFigure(canvas, area.cutTop(27), "Bounty",
                   chart.textOf(galaxy::Credits{hull.bountyTenths}));
}

} // namespace

void drawFigures(const Canvas& canvas, Rect area, const Gallery::Exhibit& exhibit,
                 const game::Content& content) {
    if (exhibit.hull != nullptr) {
        drawComparisons(canvas, area, *exhibit.hull, content.flight.hulls);
        drawStanding(canvas, area, *exhibit.hull, content);
        const Rect gap = area.cutTop(18);
        canvas.line(gap.at(0, 0.5F), gap.at(1, 0.5F), {canvas.palette().faint, 1, false});
    }
    const glm::vec3 size = sizeOf(*exhibit.mesh);
    drawFigure(canvas, area.cutTop(27), "Length", Label{"{:.0f}", size.z});
    drawFigure(canvas, area.cutTop(27), "Width", Label{"{:.0f}", size.x});
    drawFigure(canvas, area.cutTop(27), "Height", Label{"{:.0f}", size.y});
    drawFigure(canvas, area.cutTop(27), "Shape", exhibit.imported() ? "Imported" : "From its pack");
}

} // namespace twinwake::ui
