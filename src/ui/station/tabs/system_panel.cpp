#include "station/tabs/panels.hpp"
#include "twinwake/render/camera.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

/// The near side of a circle on a globe, `height` along the third of `axes` from the centre.
void drawGlobeCircle(const Canvas& canvas, Point centre, float radius, const glm::mat3& axes,
                     float height, const render::Pen& pen) {
    constexpr int steps = 96;
    const auto pointAt = [&](int step) {
        const Point round = render::heading(2 * render::pi * static_cast<float>(step) / steps);
        return axes * glm::vec3{round * std::sqrt(1 - height * height), height} * radius;
    };
    for (int step = 0; step < steps; ++step)
        if (const glm::vec3 from = pointAt(step), to = pointAt(step + 1); from.z + to.z < 0)
            canvas.line(centre + Point{from}, centre + Point{to}, pen);
}

/// Sized by its radius, and marked as it is in flight.
void drawGlobe(const Canvas& canvas, const Rect& box, const galaxy::System& system,
               float clockSeconds) {
    const render::Colour colour = canvas.palette().planet;
    const float radius =
        std::min(box.width, box.height) *
        (0.26F + 0.22F * std::min(static_cast<float>(system.radiusKm) / 7000, 1.F));
    const glm::mat3 spin = render::rotation({0, 0, 1}, 0.35F) * render::rotation({1, 0, 0}, 0.3F) *
                           render::rotation({0, 1, 0}, clockSeconds * 0.25F + 2.6F);
    const glm::mat3 polar = spin * render::rotation({1, 0, 0}, render::pi / 2);
    const render::Pen grid{dimmed(colour, 0.28F), 1, false};
    canvas.disc(box.centre(), radius, dimmed(colour, 0.07F));
    for (int i = 0; i < 6; ++i) {
        const float turn = render::pi * static_cast<float>(i) / 6;
        drawGlobeCircle(canvas, box.centre(), radius, spin * render::rotation({0, 1, 0}, turn), 0,
                        grid);
        if (i > 0) drawGlobeCircle(canvas, box.centre(), radius, polar, std::cos(turn), grid);
    }
    drawGlobeCircle(canvas, box.centre(), radius, spin, system.hasCrater() ? 0.87F : 0, {colour});
    if (!system.hasCrater()) drawGlobeCircle(canvas, box.centre(), radius, polar, 0, {colour});
    canvas.circle(box.centre(), radius, {colour, 2});
}

/// The three staples whose prices there are furthest below average (-1) or above it (1).
std::string notableGoods(const TabState& state, galaxy::SystemId at, int side) {
    const auto excess = [&](GoodsRef goods) {
        const Credits mean = std::max(state.chart().meanPrices[goods], Credits{1});
        return (state.usualPrice(goods, at) - mean) * 100 * side / mean;
    };
    std::vector<GoodsRef> ranked = state.chart().staples;
    std::ranges::stable_sort(ranked, std::greater{}, excess);
    ranked.resize(std::min<std::size_t>(ranked.size(), 3));
    return commaList(ranked, [&](GoodsRef goods) { return state.goods(goods).title; });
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
        return {{"Distance", {here ? "You are here" : textOf(distance(ship, system.position))}},
                {"Lives by", {rules.economies[system.economy].title}},
                {"Lamp", {rules.governments[system.government].title}},
                {"Danger", dangerCell(system.danger, palette)},
                {"Tech level", {std::to_string(system.techLevel)}},
                {"People", {inhabitantsOf(rules, state->chart(), system.id)}},
                {"Cheap there", {notableGoods(state, system.id, -1)}},
                {"Dear there", {notableGoods(state, system.id, 1)}}};
    }
};

} // namespace

std::unique_ptr<Panel> makeSystemPanel(TabState& state) {
    return std::make_unique<SystemPanel>(state);
}

} // namespace twinwake::ui
