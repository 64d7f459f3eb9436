#include "common/system_sky.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/galaxy/trade.hpp"
#include "twinwake/render/camera.hpp"
#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::ui {
namespace {

/// As it is seen from space, sized by its radius, from a ship that lies off it.
void drawPortrait(const Canvas& canvas, const Rect& box, const galaxy::System& system,
                  const game::Content& content, float clockSeconds) {
    const float size = std::min(static_cast<float>(system.radiusKm) / 7000, 1.F);
    const float range = as<float>(game::bodyRadius) * (system.ringed ? 3.7F : 3.4F - size);
    // It only sways: going right round, it would see any rings edge on.
    const float bearing = 0.8F + 0.15F * std::sin(clockSeconds * 0.2F);
    const glm::mat3 axes = render::rotation({0, 1, 0}, bearing) * render::rotation({1, 0, 0}, 0.3F);
    render::Sky sky = systemSky(system, content);
    sky.planet = {render::toVector(axes[2] * range), game::bodyRadius};
    sky.sun = {render::toVector(axes * glm::vec3{-4, 2, -3} * range), game::bodyRadius};
    drawSky(canvas, box, sky, axes, clockSeconds);
    canvas.outline(box, {canvas.palette().faint, 1, false});
}

std::string goodsList(const TabState& state, const std::vector<GoodsRef>& goods) {
    if (goods.empty()) return "nothing much";
    return lowerCase(commaList(goods, [&](GoodsRef kind) { return state.goods(kind).title; }));
}

class AlmanacPanel : public Panel {
public:
    using Panel::Panel;

    void update(float /*elapsedSeconds*/) override {
        using enum input::MenuAction;
        if (frame->pressed(Accept)) state->setCourse(state->selected);
        if (!frame->pressed(Left) && !frame->pressed(Right)) return;
        std::vector nearby{state->commander().system};
        for (const galaxy::Jump& jump : jumpsFrom(state->chart(), state->commander().system))
            nearby.push_back(jump.to);
        state->selected = stepped(nearby, state->selected, frame->pressed(Left) ? -1 : 1);
        frame->sound.play(audio::Cue::MenuMove);
    }

    void draw(const Canvas& canvas, Rect area) const override {
        const galaxy::System& system = state->chart()[state->selected];
        Rect margin = area.cutRight(440);
        area.cutRight(24);
        drawPortrait(canvas, margin.cutTop(margin.height * 0.46F), system, state->content(),
                     frame->clockSeconds);
        margin.cutTop(10);
        drawLanes(canvas, drawPanel(canvas, margin, "Lanes from " + system.name));

        canvas.textIn(
            area.cutTop(50).inset(4, 0), system.name,
            {.colour = canvas.palette().frame, .size = 26, .tracking = 0.1F, .glows = true});
        drawDoubleRule(canvas, area.at(0, 0), area.width, canvas.palette().faint);
        area.cutTop(4);
        for (const Fact& note : notesOn(system))
            drawNote(canvas, area.cutTop(64), note);
        drawNote(canvas, area,
                 {"Remarks", {descriptionOf(state->content().galaxy, state->chart(), system.id)}});
    }

    [[nodiscard]] Hints hints() const override {
        using enum input::MenuAction;
        return {{Left, "Previous"}, {Right, "Next neighbour"}, {Accept, "Set course"}};
    }

    [[nodiscard]] std::string help() const override {
        return "This page follows the system that is selected on the charts.";
    }

private:
    void drawNote(const Canvas& canvas, Rect row, const Fact& note) const {
        drawRule(canvas, row.at(0, 1), row.width);
        row.cutTop(10);
        Rect side = row.cutLeft(150);
        drawProse(canvas, frame, side, note.label, canvas.palette().frame);
        drawFitted(canvas, frame, row, note.value.text);
    }

    /// Paragraphs under side headings, as a pilot's book has them.
    [[nodiscard]] std::vector<Fact> notesOn(const galaxy::System& system) const {
        const galaxy::Rules& rules = state->content().galaxy;
        const galaxy::Chart& chart = state->chart();
        const bool here = system.id == state->commander().system && !state->astray();
        const galaxy::ChartPoint ship = chartPosition(state->career(), state->content());
        const std::string where =
            here ? "You are here."
                 : fmt::format("It lies {} off.", textOf(distance(chart, ship, system.position)));
        const std::string waters =
            fmt::format("The danger in these waters is {}.", nameOf(system.danger));
        const std::string harbour = fmt::format(
            "{}, of grade {}.", rules.governments[system.government].title, system.techLevel);
        const std::string trade =
            fmt::format("{}. Load {}. Bring {}.", rules.economies[system.economy].title,
                        goodsList(state, cheapAt(chart, system.id)),
                        goodsList(state, dearAt(chart, system.id)));
        return {{"Approach", {where + " " + waters}},
                {"Harbour", {harbour}},
                {"Ashore", {inhabitantsOf(rules, chart, system.id) + "."}},
                {"Trade", {trade}}};
    }

    void drawLanes(const Canvas& canvas, Rect area) const {
        constexpr std::size_t mostShown = 8; // The nearest.
        const galaxy::Chart& chart = state->chart();
        const std::vector open =
            openJumpsFrom(chart, state->selected, state->commander().darkLanes);
        std::vector jumps = jumpsFrom(chart, state->selected);
        std::ranges::stable_sort(jumps, {}, &galaxy::Jump::distance);
        jumps.resize(std::min(jumps.size(), mostShown));
        std::vector<Fact> lanes;
        for (const galaxy::Jump& jump : jumps) {
            const bool lit = std::ranges::count(open, jump.to, &galaxy::Jump::to) > 0;
            lanes.push_back({chart[jump.to].name, lit ? Cell{textOf(jump.distance)}
                                                      : Cell{"Dark", canvas.palette().danger}});
        }
        drawFacts(canvas, frame, area, lanes,
                  area.height / std::max(static_cast<float>(lanes.size()), 6.F));
    }
};

} // namespace

std::unique_ptr<Panel> makeAlmanacPanel(TabState& state) {
    return std::make_unique<AlmanacPanel>(state);
}

} // namespace twinwake::ui
