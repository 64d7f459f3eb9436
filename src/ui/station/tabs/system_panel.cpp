#include "station/tabs/panels.hpp"
#include "twinwake/galaxy/trade.hpp"
#include "twinwake/render/camera.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace twinwake::ui {
namespace {

/// The near side of a closed line on a globe. `pointAt` takes an angle to a unit vector.
void drawRoundGlobe(const Canvas& canvas, Point centre, float radius, const auto& pointAt,
                    const render::Pen& pen) {
    constexpr int steps = 48;
    glm::vec3 from = pointAt(0.F);
    for (int step = 1; step <= steps; ++step) {
        const glm::vec3 to = pointAt(2 * render::pi * static_cast<float>(step) / steps);
        if (from.z + to.z < 0)
            canvas.line(centre + Point{from} * radius, centre + Point{to} * radius, pen);
        from = to;
    }
}

/// Islands with a depth contour round each, as a chart would have them. The first has the lamp.
void drawIslands(const Canvas& canvas, Point centre, float radius, const glm::mat3& spin,
                 Random random) {
    constexpr int islands = 15;
    constexpr float goldenAngle = 2.4F;
    const render::Palette& palette = canvas.palette();
    const auto some = [&random](float least, float most) {
        return least + (most - least) * as<float>(random.fraction());
    };
    for (int island = 0; island < islands; ++island) {
        // A spiral from the middle latitudes spreads them evenly, so that none overlap.
        const float place = static_cast<float>((island + islands / 2) % islands);
        const float latitude = std::asin(1 - 2 * (place + 0.5F) / islands);
        const glm::mat3 axes =
            spin * render::rotation({0, 1, 0}, place * goldenAngle + some(-0.1F, 0.1F)) *
            render::rotation({1, 0, 0}, latitude);
        const float size = some(0.08F, 0.26F);
        const std::array phases{some(0, 6.3F), some(0, 6.3F), some(0, 6.3F)};
        const auto shore = [&](float offing, float ragged) {
            return [&, offing, ragged](float angle) {
                const float out = 1 + 0.22F * std::sin(2 * angle + phases[0]) +
                                  0.15F * std::sin(3 * angle + phases[1]) +
                                  ragged * std::sin(7 * angle + phases[2]);
                const Point aside = render::heading(angle) * (size * out + offing);
                return axes * glm::vec3{aside, std::sqrt(1 - glm::dot(aside, aside))};
            };
        };
        drawRoundGlobe(canvas, centre, radius, shore(0, 0.08F), {palette.planet});
        drawRoundGlobe(canvas, centre, radius, shore(0.06F, 0.02F),
                       {dimmed(palette.planet, 0.35F), 1, false});
        if (island == 0 && axes[2].z < 0)
            canvas.disc(centre + Point{axes[2]} * radius, 4, palette.frame, true);
    }
}

/// Sized by its radius.
void drawGlobe(const Canvas& canvas, const Rect& box, const galaxy::System& system,
               float clockSeconds) {
    const render::Colour colour = canvas.palette().planet;
    const float radius =
        std::min(box.width, box.height) *
        (0.26F + 0.22F * std::min(static_cast<float>(system.radiusKm) / 7000, 1.F));
    const glm::mat3 spin = render::rotation({0, 0, 1}, 0.35F) * render::rotation({1, 0, 0}, 0.3F) *
                           render::rotation({0, 1, 0}, clockSeconds * 0.25F);
    canvas.disc(box.centre(), radius, dimmed(colour, 0.07F));
    drawIslands(canvas, box.centre(), radius, spin, Random::stream(system.seed));
    canvas.circle(box.centre(), radius, {colour, 2});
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
        drawGlobe(canvas, picture, system, frame->clockSeconds);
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
