#include "station/tabs/panels.hpp"
#include "twinwake/game/trade_runs.hpp"

namespace twinwake::ui {
namespace {

using input::MenuAction;

/// How far a price is from the chart's average, in words as well as colour. Only what can be
/// bought is a bargain.
Cell againstAverage(Credits price, Credits average, bool inStock, const render::Palette& palette) {
    const std::int64_t percent = (price - average) * 100 / std::max(average, Credits{1});
    if (std::abs(percent) < 5) return {"about usual", palette.dim};
    if (percent < 0 && !inStock) return {Label{"fetches {}% less", -percent}, palette.dim};
    if (percent < 0) return {Label{"▼ {}% cheaper", -percent}, palette.good};
    return {Label{"▲ {}% dearer", percent}, palette.warning};
}

struct TradeButton {
    Rect box;
    std::string_view text;
    MenuAction does{};
    bool buys{};
};

std::array<TradeButton, 4> tradeButtonsIn(Rect box) {
    box.cutLeft(10);
    return {{{box.cutLeft(80), "Sell all", MenuAction::Extra1, false},
             {box.cutRight(84), "Buy max", MenuAction::Accept, true},
             {box.column(0, 2), "-1", MenuAction::Left, false},
             {box.column(1, 2), "+1", MenuAction::Right, true}}};
}

class MarketPanel : public Panel {
public:
    explicit MarketPanel(TabState& shared)
        : Panel{shared}, menu_{frame, [this] { return MenuRows(listed().size()); }} {
        if (const auto best = bestToSell(state->commander(), state->content()))
            menu_.moveTo(static_cast<int>(std::ranges::find(listed(), *best) - listed().begin()));
    }

    void update(float /*elapsedSeconds*/) override {
        if (state->astray()) return;
        menu_.update();
        const game::Commander& commander = state->commander();
        if (frame->pressed(MenuAction::Right)) state->buy(goods(), 1);
        if (frame->pressed(MenuAction::Accept))
            state->buy(goods(), mostToBuy(commander, goods(), state->content()));
        if (frame->pressed(MenuAction::Left)) state->sell(goods(), 1);
        if (frame->pressed(MenuAction::Extra1)) state->sell(goods(), commander.cargo[goods()]);
    }

    void draw(const Canvas& canvas, Rect area) const override {
        if (state->astray()) return drawNothingHere(canvas, area, "Nobody trades here.");
        menu_.draw(canvas);
        if (state->docked()) drawButtons(canvas);
    }

    void layOut(Rect& area) override {
        if (state->astray()) return;
        const auto& course = state->course();
        const std::optional next =
            course && !course->empty() ? std::optional{course->front().to} : std::nullopt;
        const std::string onward = next ? "Gain at " + state->systemName(*next) : "Average";
        SheetPlan plan{
            .columns = {{"Goods", 18},
                        {"Price", 12, Align::Right},
                        {"Against average", 21, Align::Right},
                        {onward, 15, Align::Right},
                        {"For sale", 9, Align::Right},
                        {"Aboard", 8, Align::Right},
                        {"Profit if sold", 14, Align::Right}},
            .cellsOf = [&](int row) { return cellsOf(listed()[row], next, frame->palette()); }};
        if (state->docked()) plan.columns.push_back({"", 26});
        menu_.layOut(area, plan);
        if (!state->docked()) return;
        for (int row = menu_.firstShown(); row < menu_.endOfShown(); ++row)
            for (const TradeButton& button : tradeButtonsIn(menu_.lastBoxOf(row)))
                frame->pointer.offer(button.box, button.does);
    }

    [[nodiscard]] Hints hints() const override {
        if (state->astray()) return {};
        if (!state->docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"},
                {MenuAction::Right, "Buy one"},
                {MenuAction::Accept, "Buy max"},
                {MenuAction::Left, "Sell one"},
                {MenuAction::Extra1, "Sell all"}};
    }

    [[nodiscard]] std::string help() const override {
        if (state->astray()) return {};
        const game::Goods& row = state->goods(goods());
        if (!isOpenTo(state->commander(), state->here().id, state->content()))
            return sentenceFor(game::Hindrance::PortClosed, state->content());
        if (row.illegal()) return "Illegal: launch with this aboard and the wardens take note.";
        const int sold = state->commander().sold[goods()];
        if (sold > 0 && state->content().career.figures.market.slipPerMille > 0)
            return fmt::format(
                "The {} that you sold here is holding the price down. It recovers as you travel.",
                amountOf(row, sold));
        if (sold < 0 && state->content().career.figures.port.restocks)
            return "Until you launch, selling this undoes the purchase.";
        if (state->commander().cargo[goods()] > 0)
            return "What you sell does not go back on sale, so you cannot buy it back.";
        return row.takesHold ? row.remark : row.remark + " It needs no room in the hold.";
    }

private:
    [[nodiscard]] const std::vector<GoodsRef>& listed() const { return state->chart().goods; }
    [[nodiscard]] GoodsRef goods() const { return listed()[menu_.cursor()]; }

    [[nodiscard]] Cells cellsOf(GoodsRef kind, std::optional<galaxy::SystemId> next,
                                const render::Palette& palette) const {
        const game::Commander& commander = state->commander();
        const Credits price = priceHere(commander, kind, state->content());
        const int held = commander.cargo[kind];
        const auto amount = [&](int count) {
            return count > 0 ? Cell{amountOf(state->goods(kind), count)} : Cell{"–", palette.dim};
        };
        Cell onward{figureOf(state->chart().meanPrices[kind]), palette.dim};
        if (next) {
            const Credits gain = state->expectedPrice(kind, *next) - price;
            onward = gain.raw > 0 ? gainCell(gain, palette) : Cell{figureOf(gain), palette.dim};
        }
        return {goodsCell(state->goods(kind), palette),
                {figureOf(price)},
                againstAverage(price, state->chart().meanPrices[kind],
                               commander.market.stock[kind] > 0, palette),
                onward,
                amount(commander.market.stock[kind]),
                amount(held),
                held > 0 ? gainCell(profitOn(commander, kind, state->content()), palette) : Cell{}};
    }

    void drawButtons(const Canvas& canvas) const {
        const render::Palette& palette = canvas.palette();
        const bool maySell = !state->whyNot(game::Sell{goods(), 1});
        const bool mayBuy = !state->whyNot(game::Buy{goods(), 1});
        for (const auto& [place, text, does, buys] :
             tradeButtonsIn(menu_.lastBoxOf(menu_.cursor()))) {
            const bool on = buys ? mayBuy : maySell;
            const Rect face = place.inset(2, 4);
            const render::Colour colour = on ? palette.accent : dimmed(palette.dim, 0.7F);
            canvas.fill(face, faded(colour, frame->pointer.over(place) ? 0.4F : 0.16F), 4);
            canvas.textIn(
                face.inset(4, 0), text,
                {.colour = on ? render::white : colour, .size = 11, .align = Align::Centre});
        }
    }

    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeMarketPanel(TabState& state) {
    return std::make_unique<MarketPanel>(state);
}

} // namespace twinwake::ui
