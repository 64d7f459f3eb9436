#include "station/tabs/panels.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

/// A hull that no yard sells still has a line while it is the skipper's own.
std::vector<Ref<flight::Hull>> hullsListed(const TabState& state) {
    std::vector hulls = hullsOnSale(state.content());
    if (std::ranges::count(hulls, state.commander().hull) == 0)
        hulls.insert(hulls.begin(), state.commander().hull);
    return hulls;
}

class YardPanel : public Panel {
public:
    explicit YardPanel(TabState& shared)
        : Panel{shared}, hulls_{hullsListed(shared)},
          menu_{frame, [this] { return MenuRows(hulls_.size(), {.choose = [this] { ask(); }}); }} {}

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void layOut(Rect& area) override {
        const Rect table = area.cutLeft(area.width - 400);
        area.cutLeft(20);
        menu_.layOut(table, {.columns = {{"Hull", 14},
                                         {"Hold", 8, Align::Right},
                                         {"Speed", 8, Align::Right},
                                         {"Shield", 8, Align::Right},
                                         {"With yours traded in", 26, Align::Right}},
                             .cellsOf = [this](int row) { return cellsOf(hulls_[row]); }});
    }

    void draw(const Canvas& canvas, Rect area) const override {
        menu_.draw(canvas);
        Rect card = drawPanel(canvas, area, rowOf(selected()).title);
        Rect talk = card.cutTop(100 * frame->textScale());
        drawProse(canvas, frame, talk, rowOf(selected()).remark);
        drawShip(canvas, card, state->meshes()[selected()],
                 render::onTurntable(frame->clockSeconds * 0.4F + 0.6F), canvas.palette().ship,
                 frame->theme.picture);
    }

    [[nodiscard]] Hints hints() const override {
        if (!state->docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Trade in for this"}};
    }

    [[nodiscard]] std::string help() const override {
        return fmt::format(
            "Yours fetches {}. Weapons, outfits and cargo move across to a new hull.",
            textOf(tradeInFor(state->commander(), state->content())));
    }

private:
    using HullRef = Ref<flight::Hull>;

    [[nodiscard]] HullRef selected() const { return hulls_[menu_.cursor()]; }
    [[nodiscard]] const flight::Hull& rowOf(HullRef hull) const {
        return state->content().flight.hulls[hull];
    }

    [[nodiscard]] Cell termsFor(HullRef hull) const {
        const render::Palette& palette = frame->palette();
        if (hull == state->commander().hull) return {"Yours", palette.good};
        if (!rowOf(hull).price) return {"Sold", palette.dim};
        if (rowOf(hull).techLevel > state->here().techLevel)
            return {Label{"Tech level {}", rowOf(hull).techLevel}, palette.dim};
        const Credits cost = costToChange(state->commander(), hull, state->content());
        if (cost.raw < 0) return {textOf(-cost) + " back"};
        return {textOf(cost), cost > state->commander().cash ? palette.dim : palette.text};
    }

    [[nodiscard]] Cells cellsOf(HullRef hull) const {
        const flight::Hull& row = rowOf(hull);
        return {{row.title},
                {Label{"{} t", row.hold}},
                {std::to_string(row.seat.topSpeed.whole())},
                {std::to_string(row.seat.shield.whole())},
                termsFor(hull)};
    }

    void ask() {
        const game::BuyHull command{selected()};
        const std::string& title = rowOf(command.hull).title;
        const auto buy = [this, command, title] {
            state->order(command, fmt::format("The {} is yours.", title));
        };
        if (state->whyNot(command)) return buy(); // For its refusal.
        frame->open<MenuDialogue>(
            fmt::format("Trade your {} for the {}?", rowOf(state->commander().hull).title, title),
            rowOf(command.hull).remark,
            MenuRows{action("Keep mine", {}),
                     action("Trade: " + termsFor(command.hull).text, buy)});
    }

    std::vector<HullRef> hulls_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeYardPanel(TabState& state) {
    return std::make_unique<YardPanel>(state);
}

} // namespace twinwake::ui
