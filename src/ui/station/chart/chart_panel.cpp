#include "station/chart/star_map.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/toolkit/text_entry.hpp"

#include <glm/common.hpp>

namespace twinwake::ui {
namespace {

constexpr float legendHeight = 30;
constexpr float localHeight = 2.25F; ///< In tanks.
/// How many tanks the selection can stray from the middle before the local chart follows it.
constexpr Point localSlack{1.7F, 1};

Question::Verdict matchesFor(const galaxy::Chart& chart, int galaxyNumber,
                             const std::string& letters) {
    constexpr std::size_t mostShown = 4;
    if (letters.empty()) return {false, "The first few letters will do."};
    const auto found = galaxy::systemsStartingWith(chart, galaxyNumber, letters);
    if (found.empty()) return {false, "No system in this reach starts like that."};
    std::string list = "▶ " + chart[found.front()].name;
    for (std::size_t i = 1; i < std::min(found.size(), mostShown); ++i)
        list += "  ·  " + chart[found[i]].name;
    return {true, found.size() > mostShown ? list + "  …" : list};
}

class ChartPanel : public Panel {
public:
    ChartPanel(TabState& shared, ChartScale scale) : Panel{shared} {
        map_.namesAll = scale == ChartScale::Local;
        if (map_.namesAll)
            focus_ = placeOf(state->chart(), state->chart()[state->selected].position);
        keepSelectionInView();
        map_.centre = focus_;
    }

    void update(float elapsedSeconds) override {
        using enum input::MenuAction;
        for (const auto& [key, direction] :
             {std::pair{Up, Point{0, -1}}, {Down, {0, 1}}, {Left, {-1, 0}}, {Right, {1, 0}}})
            if (frame->pressed(key))
                select(systemTowards(state->chart(), state->selected, direction));
        if (frame->pointer.clicked(map_.box)) click(*frame->pointer.position());
        if (frame->pressed(Accept)) toggleCourse();
        if (frame->pressed(Extra1)) askForName();
        if (frame->pressed(Extra2)) toggleRouteKind();
        if (frame->pressed(Extra3)) toggleDetails();
        map_.centre = glm::mix(map_.centre, focus_, std::min(elapsedSeconds * 10, 1.F));
    }

    void layOut(Rect& area) override {
        preview_(state->content(), state->commander(), state->selected);
        details_ = area.cutRight(330);
        area.cutRight(12);
        map_.box = area.inset(4);
        map_.box.cutBottom(legendHeight);
        const Point fit = (map_.box.size() - Point{24}) / galaxySize();
        map_.scale = map_.namesAll ? std::min(map_.box.height / localHeight, 245.F) / tank()
                                   : std::min(fit.x, fit.y);
    }

    void draw(const Canvas& canvas, Rect area) const override {
        const auto& route = preview_.latest();
        drawSelected(canvas, details_, route);
        Rect legend = area.cutBottom(legendHeight).inset(14, 0);
        canvas.textIn(legend.cutRight(70), Label{"Reach {}", state->selected.galaxy},
                      {.colour = canvas.palette().frame, .size = 11, .align = Align::Right});
        drawChartLegend(canvas, legend);
        map_.draw(canvas, state, route);
    }

    [[nodiscard]] Hints hints() const override {
        using enum input::MenuAction;
        return {{"←↑↓→", "Select"},
                {Accept, isDestination() ? "Clear course" : "Set course"},
                {Extra1, "Find"},
                {Extra2, safest() ? "Fewest jumps" : "Safest route"},
                {Extra3, showsPrices_ ? "Route" : "Prices"}};
    }

    [[nodiscard]] std::string help() const override {
        if (const auto across = crossingAt(state->content(), state->selected))
            return fmt::format("A headland. With a rutter and a full tank, you can cross from it "
                               "to {}, in reach {}.",
                               state->systemName(*across), across->galaxy);
        if (const auto news = newsAt(state->commander(), state->selected, state->commander().jumps,
                                     state->content()))
            return reportOf(*news, state->content());
        return "Select or click any system, then set course. A far one takes several jumps.";
    }

private:
    [[nodiscard]] float tank() const { return as<float>(state->chart().tank) / 10; }
    [[nodiscard]] Point galaxySize() const { return placeOf(state->chart(), state->chart().size); }
    [[nodiscard]] bool safest() const {
        return state->commander().routeKind == galaxy::RouteKind::Safest;
    }
    [[nodiscard]] galaxy::ChartPoint shipsPlace() const {
        return chartPosition(state->career(), state->content());
    }
    [[nodiscard]] bool isDestination() const {
        return state->commander().destination == state->selected;
    }

    /// The local chart rests on the ship, and moves to a selection that would be off its edge.
    void keepSelectionInView() {
        if (!map_.namesAll) return;
        const Point selected = placeOf(state->chart(), state->chart()[state->selected].position);
        const auto showsItFrom = [this, selected](Point centre) {
            const Point offset = glm::abs(selected - centre) / tank();
            return offset.x <= localSlack.x && offset.y <= localSlack.y;
        };
        const Point ship = placeOf(state->chart(), shipsPlace());
        if (!showsItFrom(focus_)) focus_ = selected;
        if (showsItFrom(ship)) focus_ = ship;
    }

    void select(galaxy::SystemId id) {
        state->selected = id;
        keepSelectionInView();
        state->outcome = {};
        frame->sound.play(audio::Cue::MenuMove);
    }

    void click(Point place) {
        const auto id = map_.systemNear(state->selected.galaxy, place);
        if (!id) return;
        if (state->chart()[*id].position == state->chart()[state->selected].position)
            return toggleCourse();
        select(*id);
    }

    void toggleCourse() {
        if (!isDestination()) return state->setCourse(state->selected);
        state->order(game::SetCourse{}, "Course cleared.", audio::Cue::MenuAccept);
    }

    void toggleDetails() {
        showsPrices_ = !showsPrices_;
        frame->sound.play(audio::Cue::MenuMove);
    }

    /// As they were last seen, or else as the almanac has them, against those here.
    void drawPrices(const Canvas& canvas, Rect area) const {
        const game::Commander& commander = state->commander();
        const render::Palette& palette = canvas.palette();
        const bool here = state->selected == commander.system;
        const game::Visit* visit = here ? nullptr : visitTo(commander, state->selected);
        const std::string age =
            visit != nullptr ? "Seen " + counted(commander.jumps - visit->day, "day") + " ago"
                             : (here ? "Today's prices" : "Never seen: likely prices");
        canvas.textIn(area.cutTop(24).inset(4, 0), age, {.colour = palette.accent, .size = 12});
        const float pitch = area.height / static_cast<float>(state->chart().goods.size());
        render::TextStyle style{.size = std::min(pitch * 0.56F, 12.F)};
        for (const GoodsRef goods : state->chart().goods) {
            const Credits local = priceHere(commander, goods, state->content());
            const Credits price =
                visit != nullptr ? priceSeen(commander, *visit, goods, state->content())
                                 : (here ? local : state->expectedPrice(goods, state->selected));
            const bool dearer = price * 10 > local * 11;
            const Rect row = area.cutTop(pitch).inset(4, 0);
            style.colour = dearer ? palette.good : palette.text;
            style.align = Align::Left;
            canvas.textIn(row, state->goods(goods).title, style);
            style.align = Align::Right;
            canvas.textIn(row, (dearer ? "▲ " : "") + textOf(price), style);
        }
    }

    void toggleRouteKind() {
        const bool careful = !safest();
        state->order(game::SetRouteKind{careful ? galaxy::RouteKind::Safest
                                                : galaxy::RouteKind::FewestJumps},
                     careful ? "Routes now go round dangerous systems."
                             : "Routes now take the fewest jumps.",
                     audio::Cue::MenuAccept);
    }

    void askForName() {
        const int number = state->selected.galaxy;
        const auto find = [this, number](const std::string& letters) {
            // Asking again gives the next match, which is the way to a second system of one name.
            const auto found = galaxy::systemsStartingWith(state->chart(), number, letters);
            const auto next = stepped(found, state->selected, 1);
            const bool namesake = state->systemName(next) == state->systemName(state->selected);
            select(namesake ? next : found.front());
        };
        frame->open<TextEntry>(Question{.title = "Find a system",
                                        .longest = galaxy::longestName,
                                        .judge =
                                            [this, number](const std::string& letters) {
                                                return matchesFor(state->chart(), number, letters);
                                            },
                                        .answer = find});
    }

    void drawSelected(const Canvas& canvas, const Rect& box,
                      const std::optional<galaxy::Route>& route) const {
        const render::Palette& palette = canvas.palette();
        const galaxy::Rules& rules = state->content().galaxy;
        const galaxy::System& system = state->chart()[state->selected];
        Rect area = drawPanel(canvas, box, system.name + (isDestination() ? " · course set" : ""),
                              isDestination() ? std::optional{palette.accent} : std::nullopt);
        if (showsPrices_) return drawPrices(canvas, area);
        drawFacts(canvas, frame, area,
                  {{"Distance", {textOf(distance(state->chart(), shipsPlace(), system.position))}},
                   {"Lives by", {rules.economies[system.economy].title}},
                   {"Keeper",
                    {rules.governments[system.government].title +
                     (isOpenTo(state->commander(), system.id, state->content()) ? "" : ": shut")}},
                   {"Danger", dangerCell(system.danger, palette)},
                   {"Harbour grade", {std::to_string(system.techLevel)}}},
                  26);
        const Rect rule = area.cutTop(14);
        canvas.line(rule.at(0, 0.5F), rule.at(1, 0.5F), {palette.faint, 1, false});
        if (!route) {
            drawProse(canvas, frame, area, "No chain of jumps reaches it.", palette.warning);
        } else if (route->empty()) {
            drawProse(canvas, frame, area, descriptionOf(rules, state->chart(), system.id),
                      palette.dim);
        } else {
            drawItinerary(canvas, area, *route);
        }
    }

    void drawItinerary(const Canvas& canvas, Rect area, galaxy::Route route) const {
        constexpr float rowHeight = 24;
        // When astray, the ship is some way off the system that the route starts from.
        route.front().distance =
            distance(state->chart(), shipsPlace(), state->chart()[route.front().to].position);
        const render::Palette& palette = canvas.palette();
        const galaxy::Leagues length = lengthOf(route);
        const bool fuelled = route.front().distance <= state->commander().fuel;
        drawFacts(
            canvas, frame, area,
            {{safest() ? "Safest" : "Quickest", {counted(route.size(), "jump")}},
             {"Fuel", {textOf(length) + ", " + textOf(game::priceOf(length, state->content()))}}},
            26);
        if (!fuelled)
            canvas.textIn(area.cutBottom(rowHeight).inset(4, 0),
                          "Too little fuel for the first jump",
                          {.colour = palette.warning, .size = 12});
        area.cutTop(6);
        for (std::size_t i = 0; i < route.size(); ++i) {
            const Rect row = area.cutTop(rowHeight).inset(4, 0);
            if (area.height < rowHeight && i + 1 < route.size()) {
                canvas.textIn(row, Label{"and {} more", route.size() - i},
                              {.colour = palette.dim, .size = 12});
                break;
            }
            const Cell danger = dangerCell(state->chart()[route[i].to].danger, palette);
            canvas.textIn(row, state->systemName(route[i].to),
                          {.colour = palette.text, .size = 12, .maxWidth = row.width * 0.44F});
            canvas.text(row.at(0.66F, 0.5F), textOf(route[i].distance),
                        {.colour = palette.dim, .size = 12, .align = Align::Right});
            canvas.textIn(row, danger.text,
                          {.colour = *danger.colour, .size = 12, .align = Align::Right});
        }
    }

    StarMap map_{state->chart(), shallowsOf(state->chart(), state->commander().system.galaxy)};
    Rect details_;
    Point focus_ = galaxySize() / 2.F; ///< Where the map is gliding to.
    RouteMemo preview_;
    bool showsPrices_{};
};

} // namespace

std::unique_ptr<Panel> makeChartPanel(TabState& state, ChartScale scale) {
    return std::make_unique<ChartPanel>(state, scale);
}

} // namespace twinwake::ui
