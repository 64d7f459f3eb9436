#include "station/chart/star_map.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace twinwake::ui {
namespace {

using galaxy::SystemId;

/// Round for a rural world and square for one with works.
void drawStar(const Canvas& canvas, Point at, float radius, bool farms, render::Colour colour) {
    if (farms) return canvas.disc(at, radius, colour, true);
    canvas.fill(Rect::about(at, Point{radius * 1.8F}), colour);
}

void drawGrid(const Canvas& canvas, const StarMap& map) {
    const float pitch = map.scale * (map.namesAll ? 2.F : 10.F);
    const Point origin = map.at(galaxy::ChartPoint{});
    const render::Pen pen{dimmed(canvas.palette().faint, 0.45F), 1, false};
    const auto eachLine = [pitch](float zero, float from, float to, const auto& draw) {
        const auto last = static_cast<int>(std::floor((to - zero) / pitch));
        for (auto i = static_cast<int>(std::ceil((from - zero) / pitch)); i <= last; ++i)
            draw(zero + pitch * static_cast<float>(i));
    };
    const Rect& box = map.box;
    eachLine(origin.x, box.left, box.right(), [&](float x) {
        canvas.line({x, box.top}, {x, box.bottom()}, pen);
    });
    eachLine(origin.y, box.top, box.bottom(), [&](float y) {
        canvas.line({box.left, y}, {box.right(), y}, pen);
    });
}

void drawRoute(const Canvas& canvas, const StarMap& map, Point from,
               const std::optional<galaxy::Route>& route, const render::Pen& pen) {
    if (!route) return;
    for (const galaxy::Jump& jump : *route)
        canvas.line(std::exchange(from, map.at(jump.to)), map.at(jump.to), pen);
}

void drawSights(const Canvas& canvas, Point at, float reach, render::Colour colour) {
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Point tip = at + corner * reach;
        canvas.polyline(std::array{tip - Point{corner.x * 6, 0}, tip, tip - Point{0, corner.y * 6}},
                        {colour, 1.8F});
    }
}

/// Puts each name on the first side of its star where it covers no other name or star.
class NamePlacer {
public:
    NamePlacer(const Canvas& canvas, const StarMap& map) : canvas_{canvas}, map_{map} {}

    void keepClear(Point star) { taken_.push_back(Rect::about(star, Point{12})); }

    /// A name goes across the route only if it has no other side to go to.
    void avoid(Point from, const std::optional<galaxy::Route>& route) {
        constexpr float spacing = 6;
        for (const galaxy::Jump& jump : route.value_or(galaxy::Route{})) {
            const Point to = map_.at(jump.to);
            const auto steps = static_cast<int>(glm::distance(from, to) / spacing) + 1;
            for (int step = 0; step < steps; ++step)
                route_.push_back(
                    glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
            from = to;
        }
    }

    void name(SystemId id, render::Colour colour, bool atAnyCost) {
        const Point star = map_.at(id);
        if (!map_.box.contains(star) || std::ranges::count(named_, id) > 0) return;
        named_.push_back(id);
        const render::TextStyle style{.colour = colour, .size = 12, .align = Align::Centre};
        const Point size{textWidth(map_.chart[id].name, style) + 6, 18};
        const Point reach = size / 2.F + Point{atAnyCost ? 14.F : 8.F};
        std::optional<Rect> place;
        Cover least = atAnyCost ? Cover::Unplaced : Cover::Name;
        for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1},
                                 Point{0.9F, 0.8F}, Point{-0.9F, -0.8F}}) {
            const Rect box = Rect::about(star + side * reach, size);
            if (!map_.box.contains(box.at(0, 0)) || !map_.box.contains(box.at(1, 1))) continue;
            if (const Cover cover = coverOf(box); cover < least) {
                least = cover;
                place = box;
            }
            if (least == Cover::Nothing) break;
        }
        if (!place) return;
        taken_.push_back(*place);
        canvas_.fill(*place, faded(render::black, 0.8F), 3);
        canvas_.text(place->centre(), map_.chart[id].name, style);
    }

private:
    /// What a name would hide, from best to worst.
    enum class Cover : std::uint8_t { Nothing, Route, Name, Unplaced };

    [[nodiscard]] Cover coverOf(const Rect& box) const {
        const auto overlaps = [&box](const Rect& other) {
            const Rect both = overlap(box, other);
            return both.width > 0 && both.height > 0;
        };
        if (std::ranges::any_of(taken_, overlaps)) return Cover::Name;
        const auto crosses = [&box](Point at) { return box.contains(at); };
        return std::ranges::any_of(route_, crosses) ? Cover::Route : Cover::Nothing;
    }

    const Canvas& canvas_;
    const StarMap& map_;
    std::vector<Rect> taken_;
    std::vector<Point> route_;
    std::vector<SystemId> named_;
};

void drawSystems(const Canvas& canvas, const StarMap& map, const TabState& state,
                 NamePlacer& placer) {
    const render::Palette& palette = canvas.palette();
    const game::Commander& commander = state.commander();
    const auto systems = map.chart.systemsOf(commander.system.galaxy);
    for (const galaxy::System& system : systems) {
        const Point at = map.at(system.id);
        if (!map.box.inset(-6).contains(at)) continue;
        drawStar(canvas, at, map.namesAll ? 5 : 2.2F, system.rural,
                 colourOf(system.danger, palette));
        if (map.namesAll) placer.keepClear(at);
    }
    placer.name(state.selected, render::white, true);
    placer.name(commander.system, palette.frame, true);
    if (commander.destination && commander.destination->galaxy == commander.system.galaxy)
        placer.name(*commander.destination, palette.accent, true);
    if (const auto pointer = state.frame->pointer.position(); pointer && !map.namesAll)
        if (const auto hovered = map.systemNear(commander.system.galaxy, *pointer))
            placer.name(*hovered, palette.text, true);
    if (!map.namesAll) return;
    for (const galaxy::Jump& jump : jumpsFrom(map.chart, commander.system, commander.fuel))
        placer.name(jump.to, palette.text, false);
    for (const galaxy::System& system : systems)
        placer.name(system.id, palette.dim, false);
}

} // namespace

Point placeOf(galaxy::ChartPoint point) {
    return {static_cast<float>(point.x) * 0.4F, static_cast<float>(point.y) * 0.2F};
}

SystemId systemTowards(const galaxy::Chart& chart, SystemId from, Point direction) {
    const Point start = placeOf(chart[from].position);
    SystemId best = from;
    float least = INFINITY;
    for (const galaxy::System& system : chart.systemsOf(from.galaxy)) {
        const Point offset = placeOf(system.position) - start;
        const float along = glm::dot(offset, direction);
        if (along < 0.01F) continue;
        // Distance over the square of the cosine: straight ahead beats near but off to one side.
        const float length = glm::length(offset);
        if (const float cost = length * length * length / (along * along); cost < least) {
            least = cost;
            best = system.id;
        }
    }
    return best;
}

std::optional<SystemId> StarMap::systemNear(int galaxyNumber, Point place) const {
    constexpr float reach = 40;
    const auto gap = [&](const galaxy::System& system) {
        return glm::distance(at(system.position), place);
    };
    const galaxy::System& nearest =
        *std::ranges::min_element(chart.systemsOf(galaxyNumber), {}, gap);
    return box.contains(place) && gap(nearest) < reach ? std::optional{nearest.id} : std::nullopt;
}

void StarMap::draw(const Canvas& canvas, const TabState& state,
                   const std::optional<galaxy::Route>& preview) const {
    const render::Palette& palette = canvas.palette();
    const Canvas inside = canvas.clipped(box);
    const Point ship = at(chartPosition(state.career(), state.content()));
    drawGrid(inside, *this);
    const float range = as<float>(state.commander().fuel) / 10 * scale;
    inside.fillEllipse(ship, Point{range}, faded(palette.frame, 0.05F));
    inside.circle(ship, range, {dimmed(palette.frame, 0.6F), 1.2F, false});
    drawRoute(inside, *this, ship, preview, {palette.dim, 1.2F, false});
    drawRoute(inside, *this, ship, state.course(), {palette.accent, 2});
    inside.circle(ship, namesAll ? 10 : 6, {palette.frame, 1.6F});
    NamePlacer placer{inside, *this};
    placer.avoid(ship, preview);
    placer.avoid(ship, state.course());
    drawSystems(inside, *this, state, placer);
    drawSights(inside, at(state.selected), 12 + std::sin(state.frame->clockSeconds * 4),
               render::white);
}

void drawChartLegend(const Canvas& canvas, Rect area) {
    const render::Palette& palette = canvas.palette();
    const auto word = [&](std::string_view text, render::Colour colour, float gap) {
        area.cutLeft(canvas.textIn(area, text, {.colour = colour, .size = 11}) + gap);
    };
    drawStar(canvas, area.cutLeft(18).at(0.3F, 0.5F), 4, true, palette.dim);
    word("Rural", palette.dim, 20);
    drawStar(canvas, area.cutLeft(18).at(0.3F, 0.5F), 4, false, palette.dim);
    word("Works", palette.dim, 20);
    canvas.circle(area.cutLeft(22).at(0.3F, 0.5F), 6, {dimmed(palette.frame, 0.6F), 1.2F, false});
    word("Fuel range", palette.dim, 34);
    word("Danger:", palette.dim, 12);
    for (const galaxy::Danger danger : every<galaxy::Danger>)
        word(nameOf(danger), colourOf(danger, palette), 12);
}

} // namespace twinwake::ui
