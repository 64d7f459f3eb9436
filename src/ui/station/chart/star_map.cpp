#include "station/chart/star_map.hpp"

#include "twinwake/toolkit/ornaments.hpp"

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

void drawBand(const Canvas& canvas, const StarMap& map, const Shallows::Band& band,
              render::Colour water) {
    for (Shallows::Patch patch : band.water) {
        for (Point& corner : patch)
            corner = map.at(corner);
        canvas.fill(patch, water);
    }
    const render::Pen pen{mixed(water, canvas.palette().accent, 0.2F), 1, false};
    for (const auto& [from, to] : band.contour)
        canvas.line(map.at(from), map.at(to), pen);
}

void drawShallows(const Canvas& canvas, const StarMap& map) {
    const render::Palette& palette = canvas.palette();
    canvas.fill(map.box, palette.paper);
    float shallowness = 0;
    for (const Shallows::Band& band : map.shallows.bands) {
        shallowness += 1.F / static_cast<float>(map.shallows.bands.size());
        drawBand(canvas, map, band, mixed(palette.paper, palette.shoal, shallowness));
    }
    drawCompassRose(canvas, map.box.at(1, 1) - Point{58}, 44,
                    mixed(palette.paper, palette.frame, 0.45F));
    for (const auto& [place, depth] : map.shallows.soundings)
        if (map.box.inset(12).contains(map.at(place)))
            canvas.text(map.at(place), Label{"{}", depth},
                        {.colour = mixed(palette.faint, palette.dim, 0.2F),
                         .size = map.namesAll ? 10.F : 8.F,
                         .align = Align::Centre});
}

void drawLane(const Canvas& canvas, Point from, Point to, bool fuelled) {
    const render::Pen pen{dimmed(canvas.palette().frame, 0.55F), 1.3F, false};
    if (fuelled) return canvas.line(from, to, pen);
    const int dashes = static_cast<int>(glm::distance(from, to) / 9) + 1;
    const Point dash = (to - from) / static_cast<float>(dashes);
    for (int i = 0; i < dashes; ++i) {
        const Point start = from + dash * static_cast<float>(i);
        canvas.line(start, start + dash * 0.35F, pen);
    }
}

/// Struck through, so that it is not told by its colour alone.
void drawDarkLane(const Canvas& canvas, Point from, Point to) {
    const render::Colour colour = canvas.palette().danger;
    const Point middle = (from + to) / 2.F;
    canvas.line(from, to, {dimmed(colour, 0.6F), 1.5F, false});
    for (const Point arm : {Point{4, 4}, Point{4, -4}})
        canvas.line(middle - arm, middle + arm, {colour, 1.8F, false});
}

void drawFlag(const Canvas& canvas, Point at, std::string_view sign, render::Colour colour) {
    canvas.text(at, sign, {.colour = colour, .size = 10, .align = Align::Centre, .weight = 1.4F});
}

/// Dark lanes, the goals of jobs in hand, and on the local chart the news.
void drawConcerns(const Canvas& canvas, const StarMap& map, const TabState& state) {
    const game::Commander& commander = state.commander();
    const int reach = commander.system.galaxy;
    for (const galaxy::Lane& lane : commander.darkLanes)
        if (lane.one.galaxy == reach) drawDarkLane(canvas, map.at(lane.one), map.at(lane.other));
    for (const game::Job& job : commander.jobs)
        if (const auto goal = goalOf(job, commander, state.content());
            goal && goal->galaxy == reach)
            drawFlag(canvas, map.at(*goal) - Point{10, 12}, "★", canvas.palette().frame);
    for (const galaxy::System& system : map.chart.systemsOf(reach))
        if (map.namesAll && map.box.contains(map.at(system.id)) &&
            newsAt(commander, system.id, commander.jumps, state.content()))
            drawFlag(canvas, map.at(system.id) + Point{8, -12}, "!", canvas.palette().good);
}

/// Those from the ship, and more faintly those from the selected system.
void drawLanes(const Canvas& canvas, const StarMap& map, const TabState& state, Point ship) {
    const game::Commander& commander = state.commander();
    if (state.selected != commander.system)
        for (const galaxy::Jump& jump :
             openJumpsFrom(map.chart, state.selected, commander.darkLanes))
            canvas.line(map.at(state.selected), map.at(jump.to),
                        {dimmed(canvas.palette().dim, 0.5F), 1, false});
    if (const auto& rest = state.career().astray)
        return drawLane(canvas, ship, map.at(rest->to), true);
    for (const galaxy::Jump& jump : openJumpsFrom(map.chart, commander.system, commander.darkLanes))
        drawLane(canvas, ship, map.at(jump.to), jump.distance <= commander.fuel);
}

void drawHeadland(const Canvas& canvas, Point at, float reach) {
    const auto out = [=](float x, float y) { return at + Point{x, y} * reach; };
    canvas.outline(std::array{out(1, 0), out(0, 1), out(-1, 0), out(0, -1)},
                   {canvas.palette().frame, 1.3F});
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
        canvas_.fill(*place, faded(canvas_.palette().paper, 0.7F), 3);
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

std::optional<SystemId> crossingAt(const game::Content& content, SystemId id) {
    if (content.career.figures.voyage.crossing != game::CrossingKind::Headlands)
        return std::nullopt;
    return headlandFacing(content.chart, id);
}

SystemId systemTowards(const galaxy::Chart& chart, SystemId from, Point direction) {
    const Point start = placeOf(chart, chart[from].position);
    SystemId best = from;
    float least = INFINITY;
    for (const galaxy::System& system : chart.systemsOf(from.galaxy)) {
        const Point offset = placeOf(chart, system.position) - start;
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
    drawShallows(inside, *this);
    drawLanes(inside, *this, state, ship);
    for (const SystemId headland : headlandsOf(chart, state.commander().system.galaxy))
        if (crossingAt(state.content(), headland))
            drawHeadland(inside, at(headland), namesAll ? 13 : 8);
    drawRoute(inside, *this, ship, preview, {palette.text, 1.4F, false});
    drawRoute(inside, *this, ship, state.course(), {palette.accent, 2});
    inside.circle(ship, namesAll ? 10 : 6, {palette.frame, 1.6F});
    NamePlacer placer{inside, *this};
    placer.avoid(ship, preview);
    placer.avoid(ship, state.course());
    drawSystems(inside, *this, state, placer);
    drawConcerns(inside, *this, state);
    drawSights(inside, at(state.selected), 12 + std::sin(state.frame->clockSeconds * 4),
               render::white);
    drawNeatline(canvas, box.inset(-4), mixed(palette.paper, palette.dim, 0.55F));
}

void drawChartLegend(const Canvas& canvas, Rect area) {
    const render::Palette& palette = canvas.palette();
    const auto word = [&](std::string_view text, render::Colour colour, float gap) {
        area.cutLeft(canvas.textIn(area, text, {.colour = colour, .size = 11}) + gap);
    };
    drawStar(canvas, area.cutLeft(18).at(0.3F, 0.5F), 4, true, palette.dim);
    word("Rural", palette.dim, 14);
    drawStar(canvas, area.cutLeft(18).at(0.3F, 0.5F), 4, false, palette.dim);
    word("Works", palette.dim, 14);
    drawHeadland(canvas, area.cutLeft(20).at(0.3F, 0.5F), 6);
    word("Headland", palette.dim, 14);
    const Rect sample = area.cutLeft(28);
    drawDarkLane(canvas, sample.at(0, 0.5F), sample.at(0.8F, 0.5F));
    word("Dark", palette.dim, 14);
    word("★", palette.frame, 4);
    word("Job", palette.dim, 14);
    word("!", palette.good, 6);
    word("News", palette.dim, 14);
    for (const galaxy::Danger danger : every<galaxy::Danger>)
        word(nameOf(danger), colourOf(danger, palette), 8);
}

} // namespace twinwake::ui
