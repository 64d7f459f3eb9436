#include "common/system_sky.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/galaxy/trade.hpp"
#include "twinwake/render/camera.hpp"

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
    if (goods.empty()) return "Nothing much";
    return commaList(goods, [&](GoodsRef kind) { return state.goods(kind).title; });
}

class SystemPanel : public Panel {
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
        const render::Palette& palette = canvas.palette();
        const galaxy::System& system = state->chart()[state->selected];
        Rect guide =
            drawPanel(canvas, area.cutBottom(60 + 50 * frame->textScale()), "The almanac says");
        drawProse(canvas, frame, guide,
                  descriptionOf(state->content().galaxy, state->chart(), system.id));
        area.cutBottom(10);

        Rect picture = area.cutLeft(480);
        canvas.textIn(picture.cutBottom(44), system.name,
                      {.colour = palette.frame,
                       .size = 24,
                       .align = Align::Centre,
                       .tracking = 0.1F,
                       .glows = true});
        drawPortrait(canvas, picture, system, state->content(), frame->clockSeconds);
        const std::vector<Fact> facts = factsAbout(system, palette);
        area = area.inset(40, 0);
        drawFacts(canvas, frame, area, facts, area.height / static_cast<float>(facts.size()));
    }

    [[nodiscard]] Hints hints() const override {
        using enum input::MenuAction;
        return {{Left, "Previous"}, {Right, "Next neighbour"}, {Accept, "Set course"}};
    }

    [[nodiscard]] std::string help() const override {
        return "This page follows the system that is selected on the charts.";
    }

private:
    [[nodiscard]] std::vector<Fact> factsAbout(const galaxy::System& system,
                                               const render::Palette& palette) const {
        const galaxy::Rules& rules = state->content().galaxy;
        const bool here = system.id == state->commander().system && !state->astray();
        const galaxy::ChartPoint ship = chartPosition(state->career(), state->content());
        return {{"Distance",
                 {here ? "You are here" : textOf(distance(state->chart(), ship, system.position))}},
                {"Lives by", {rules.economies[system.economy].title}},
                {"Keeper", {rules.governments[system.government].title}},
                {"Danger", dangerCell(system.danger, palette)},
                {"Tech level", {std::to_string(system.techLevel)}},
                {"People", {inhabitantsOf(rules, state->chart(), system.id)}},
                {"Cheap there", {goodsList(state, cheapAt(state->chart(), system.id))}},
                {"Dear there", {goodsList(state, dearAt(state->chart(), system.id))}}};
    }
};

} // namespace

std::unique_ptr<Panel> makeSystemPanel(TabState& state) {
    return std::make_unique<SystemPanel>(state);
}

} // namespace twinwake::ui
