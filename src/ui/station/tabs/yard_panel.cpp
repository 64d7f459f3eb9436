#include "station/tabs/panels.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

/// A line of the yard's list: a hull for sale, or a boat of the skipper's that is laid up.
struct Slip {
    Ref<flight::Hull> hull;
    std::optional<int> laidUp;
};

class YardPanel : public Panel {
public:
    explicit YardPanel(TabState& shared) : Panel{shared}, menu_{frame, [this] { return rows(); }} {}

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void layOut(Rect& area) override {
        const Rect table = area.cutLeft(area.width - 560);
        area.cutLeft(20);
        menu_.layOut(table, {.columns = {{"Hull", 17},
                                         {"Price", 16, Align::Right},
                                         {"With yours traded in", 25, Align::Right}},
                             .cellsOf = [this](int row) { return cellsOf(slips_[row]); }});
    }

    void draw(const Canvas& canvas, Rect area) const override {
        menu_.draw(canvas);
        const Slip& slip = selected();
        Rect card = drawPanel(canvas, area, rowOf(slip.hull).title);
        drawFitted(canvas, frame, card.cutTop(64), rowOf(slip.hull).remark);
        drawComparison(canvas, state, card.cutRight(290), state->boat(),
                       slip.laidUp ? state->commander().laidUp[*slip.laidUp]
                                   : rehulled(state->boat(), slip.hull, state->content()));
        drawShip(canvas, card.inset(6), state->meshes()[slip.hull],
                 render::onTurntable(frame->clockSeconds * 0.4F + 0.6F), canvas.palette().ship,
                 frame->theme.picture);
    }

    [[nodiscard]] Hints hints() const override {
        if (!state->docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"},
                {input::MenuAction::Accept, selected().laidUp ? "Take her out, or sell" : "Buy"}};
    }

    [[nodiscard]] std::string help() const override {
        return "Trade your hull in and move its kit across, or keep it: any yard will bring it "
               "round.";
    }

private:
    [[nodiscard]] MenuRows rows() {
        slips_.clear();
        const std::vector hulls = hullsOnSale(state->content());
        // A hull that no yard sells still has a line while it is the customer's own.
        if (std::ranges::count(hulls, state->boat().hull) == 0)
            slips_.push_back({state->boat().hull});
        for (const Ref<flight::Hull> hull : hulls)
            slips_.push_back({hull});
        int index = 0;
        for (const game::Boat& boat : state->commander().laidUp)
            slips_.push_back({boat.hull, index++});
        return MenuRows(slips_.size(), {.choose = [this] { ask(selected()); }});
    }

    [[nodiscard]] const Slip& selected() const {
        return slips_[std::min<std::size_t>(menu_.cursor(), slips_.size() - 1)];
    }
    [[nodiscard]] const flight::Hull& rowOf(Ref<flight::Hull> hull) const {
        return state->content().flight.hulls[hull];
    }

    [[nodiscard]] Cell tradeFor(Ref<flight::Hull> hull) const {
        const render::Palette& palette = frame->palette();
        if (hull == state->boat().hull) return {"Yours", palette.good};
        if (rowOf(hull).techLevel > state->here().techLevel)
            return {Label{"From grade {}", rowOf(hull).techLevel}, palette.dim};
        const Credits cost =
            costToChange(state->commander(), state->boat(), hull, state->content());
        if (cost.raw < 0) return {figureOf(-cost) + " back"};
        return {figureOf(cost), cost > state->purse() ? palette.dim : palette.text};
    }

    [[nodiscard]] Cells cellsOf(const Slip& slip) const {
        const flight::Hull& row = rowOf(slip.hull);
        if (slip.laidUp) return {{"Your " + row.title}, {}, {"Laid up", frame->palette().good}};
        return {{row.title},
                {row.price ? figureOf(costToAdd(state->commander(), slip.hull, state->content()))
                           : "–"},
                tradeFor(slip.hull)};
    }

    /// It is greyed, and says why, if it would be refused.
    [[nodiscard]] MenuRow deal(std::string label, const game::CareerCommand& command,
                               const std::string& done, std::string help) {
        const game::WhyNot refusal = state->whyNot(command);
        MenuRow row = action(
            std::move(label), [this, command, done] { state->order(command, done); },
            refusal ? sentenceFor(*refusal, state->content()) : std::move(help));
        row.enabled = !refusal;
        return row;
    }

    void askAboutLaidUp(int boat, const std::string& title) {
        const std::string price =
            textOf(resaleOf(state->commander().laidUp[boat], state->content()));
        frame->open<MenuDialogue>(
            "Your " + title, "She is as you left her, with all her kit.",
            MenuRows{action("Leave her", {}),
                     deal("Take her out", game::ChangeBoat{boat, state->customer},
                          fmt::format("The {} is brought round.", title),
                          "The other is laid up in her place."),
                     deal("Sell for " + price, game::SellBoat{boat}, "Sold for " + price + ".",
                          "Her kit goes with her.")});
    }

    void ask(Slip slip) {
        const std::string& title = rowOf(slip.hull).title;
        if (slip.laidUp) return askAboutLaidUp(*slip.laidUp, title);
        const game::BuyHull trade{slip.hull, false, state->customer};
        const game::BuyHull add{slip.hull, true, state->customer};
        const std::string done = fmt::format("The {} is yours.", title);
        if (state->whyNot(trade) && state->whyNot(add)) {
            state->order(trade, done); // For its refusal.
            return;
        }
        const Credits price = costToAdd(state->commander(), slip.hull, state->content());
        frame->open<MenuDialogue>(
            "The " + title, rowOf(slip.hull).remark,
            MenuRows{action("Not now", {}),
                     deal("Trade in: " + tradeFor(slip.hull).text, trade, done,
                          "Your kit moves across. What will not go in is sold."),
                     deal("Keep both: " + textOf(price), add, done,
                          "She comes bare, and the other is laid up with its kit.")});
    }

    std::vector<Slip> slips_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeYardPanel(TabState& state) {
    return std::make_unique<YardPanel>(state);
}

} // namespace twinwake::ui
