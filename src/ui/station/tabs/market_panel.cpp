#include "station/next_step.hpp"
#include "station/tabs/panels.hpp"

namespace twinwake::ui {
namespace {

using game::Goods;
using input::MenuAction;

/// How far a price is from the galactic average, in words as well as colour.
Cell againstAverage(Goods goods, game::Credits price, const render::Palette& palette) {
    const game::Credits average = galaxy::galacticAverages()[goods];
    const std::int64_t percent = (price - average) * 100 / average;
    if (std::abs(percent) < 5) return {"about usual", palette.dim};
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
        : Panel{shared}, menu_{frame, [] { return MenuRows(countOf<Goods>); }} {
        menu_.moveTo(static_cast<int>(bestToSell(state->commander()).value_or(Goods::Food)));
    }

    void update(float /*elapsedSeconds*/) override {
        if (inWitchspace(state->career)) return;
        menu_.update();
        const game::Commander& commander = state->commander();
        if (frame->pressed(MenuAction::Right)) state->buy(goods(), 1);
        if (frame->pressed(MenuAction::Accept))
            state->buy(goods(), mostToBuy(commander, goods(), commander.cash));
        if (frame->pressed(MenuAction::Left)) state->sell(goods(), 1);
        if (frame->pressed(MenuAction::Extra1)) state->sell(goods(), commander.cargo[goods()]);
    }

    void draw(const Canvas& canvas, Rect area) const override {
        if (inWitchspace(state->career))
            return drawNothingHere(canvas, area, "Nobody trades here.");
        menu_.draw(canvas);
        if (state->docked()) drawButtons(canvas);
    }

    void layOut(Rect& area) override {
        if (inWitchspace(state->career)) return;
        const auto& course = state->course();
        const std::optional next =
            course && !course->empty() ? std::optional{course->front().to} : std::nullopt;
        const std::string onward = next ? "Gain at " + systemName(*next) : "Average";
        SheetPlan plan{.columns = {{"Goods", 18},
                                   {"Price", 12, Align::Right},
                                   {"Against average", 21, Align::Right},
                                   {onward, 15, Align::Right},
                                   {"For sale", 9, Align::Right},
                                   {"Aboard", 8, Align::Right},
                                   {"Profit if sold", 14, Align::Right}},
                       .cellsOf = [&](int row) {
                           return cellsOf(every<Goods>[row], next, frame -> palette());
                       }};
        if (state->docked()) plan.columns.push_back({"", 26});
        menu_.layOut(area, plan);
        if (!state->docked()) return;
        for (int row = menu_.firstShown(); row < menu_.endOfShown(); ++row)
            for (const TradeButton& button : tradeButtonsIn(menu_.lastBoxOf(row)))
                frame->pointer.offer(button.box, button.does);
    }

    [[nodiscard]] Hints hints() const override {
        if (inWitchspace(state->career)) return {};
        if (!state->docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"},
                {MenuAction::Right, "Buy one"},
                {MenuAction::Accept, "Buy max"},
                {MenuAction::Left, "Sell one"},
                {MenuAction::Extra1, "Sell all"}};
    }

    [[nodiscard]] std::string help() const override {
        if (inWitchspace(state->career)) return {};
        if (isIllegal(goods())) return "Illegal: launch with this aboard and the police take note.";
        if (goods() == Goods::AlienItems) return "Never for sale. Scoop up a Thargon to get some.";
        if (state->boughtHere[goods()] > 0)
            return "Until you launch, selling this undoes the purchase.";
        if (state->commander().cargo[goods()] > 0)
            return "What you sell does not go back on sale, so you cannot buy it back.";
        if (!takesHoldSpace(goods())) return "Goes in the cabin, so it needs no room in the hold.";
        const bool fromFarms = averagePrices(galaxy::Economy::PoorAgricultural)[goods()] <
                               averagePrices(galaxy::Economy::RichIndustrial)[goods()];
        return fromFarms ? "Cheap on agricultural worlds, and dear on industrial ones."
                         : "Cheap on industrial worlds, and dear on agricultural ones.";
    }

private:
    [[nodiscard]] Goods goods() const { return every<Goods>[menu_.cursor()]; }

    [[nodiscard]] Cells cellsOf(Goods kind, std::optional<galaxy::SystemId> next,
                                const render::Palette& palette) const {
        const game::Commander& commander = state->commander();
        const game::Credits price = priceHere(commander, kind);
        const int held = commander.cargo[kind];
        const auto amount = [&](int count) {
            return count > 0 ? Cell{amountOf(kind, count)} : Cell{"–", palette.dim};
        };
        const std::string_view name = nameOf(kind);
        Cell onward{textOf(galaxy::galacticAverages()[kind]), palette.dim};
        if (next) {
            const game::Credits gain = averagePrices(systemAt(*next).economy)[kind] - price;
            onward = gain.raw > 0 ? gainCell(gain, palette) : Cell{textOf(gain), palette.dim};
        }
        return {isIllegal(kind) ? Cell{Label{"{} !", name}, palette.danger} : Cell{name},
                {textOf(price)},
                againstAverage(kind, price, palette),
                onward,
                amount(commander.market.stock[kind]),
                amount(held),
                held > 0 ? gainCell(profitOn(commander, kind), palette) : Cell{}};
    }

    void drawButtons(const Canvas& canvas) const {
        const render::Palette& palette = canvas.palette();
        const bool maySell = !whyNotSell(state->commander(), goods(), 1);
        const bool mayBuy = !whyNotBuy(state->commander(), goods(), 1);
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
