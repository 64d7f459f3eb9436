#include "station/tabs/panels.hpp"
#include "twinwake/game/trade_runs.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

class CargoPanel : public Panel {
public:
    explicit CargoPanel(TabState& shared)
        : Panel{shared}, neighbours_{openJumpsFrom(state->chart(), state->commander().system,
                                                   state->commander().darkLanes)},
          menu_{frame, [this] { return rows(); }} {
        pointAtBest();
    }

    void update(float /*elapsedSeconds*/) override {
        const std::size_t kinds = held().size();
        menu_.update();
        if (held().size() != kinds) pointAtBest();
        if (frame->pressed(input::MenuAction::Extra1) && kinds > 0 && state->docked())
            askToSellEverything();
    }

    void draw(const Canvas& canvas, Rect area) const override {
        drawHold(canvas, area.inset(14, 0));
        if (held().empty())
            return drawNothingHere(canvas, menu_.area(), "You have no goods of your own aboard.");
        menu_.draw(canvas);
    }

    void layOut(Rect& area) override {
        const std::vector<GoodsRef> aboard = held();
        menu_.layOut(area.cutTop(area.height - 54),
                     {.columns = {{"Goods", 16},
                                  {"Aboard", 9, Align::Right},
                                  {"Paid each", 12, Align::Right},
                                  {"Price here", 12, Align::Right},
                                  {"Profit if sold", 15, Align::Right},
                                  {"Best price within a jump", 28, Align::Right}},
                      .cellsOf = [&](int row) { return cellsOf(aboard[row], frame->palette()); }});
    }

    [[nodiscard]] Hints hints() const override {
        if (held().empty()) return {};
        if (!state->docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"},
                {input::MenuAction::Accept, "Sell this"},
                {input::MenuAction::Extra1, "Sell everything"}};
    }

    [[nodiscard]] std::string help() const override {
        return contraband(state->commander(), state->content()) > 0
                   ? "Goods marked ! are illegal, and the wardens will want a word."
                   : "A harbour buys anything, but pays a little less for each unit that you sell "
                     "it.";
    }

private:
    [[nodiscard]] std::vector<GoodsRef> held() const {
        std::vector<GoodsRef> aboard;
        for (const GoodsRef goods : state->chart().goods)
            if (state->commander().cargo[goods] > 0) aboard.push_back(goods);
        return aboard;
    }

    [[nodiscard]] MenuRows rows() {
        MenuRows rows;
        for (const GoodsRef goods : held())
            rows.push_back(
                {.choose = [this, goods] { state->sell(goods, state->commander().cargo[goods]); }});
        return rows;
    }

    void pointAtBest() {
        const std::vector<GoodsRef> aboard = held();
        if (const auto best = bestToSell(state->commander(), state->content()))
            menu_.moveTo(static_cast<int>(std::ranges::find(aboard, *best) - aboard.begin()));
    }

    void askToSellEverything() {
        const std::vector<GoodsRef> aboard = held();
        const auto profit = [this](GoodsRef goods) {
            return profitOn(state->commander(), goods, state->content());
        };
        const GoodsRef worst = std::ranges::min(aboard, {}, profit);
        if (profit(worst).raw >= 0) return sellEverything();
        frame->open<MenuDialogue>(
            "Sell everything?",
            fmt::format("Your {} would go at a loss of {}.", state->goods(worst).title,
                        textOf(abs(profit(worst)))),
            MenuRows{action("Keep it", {}),
                     action("Sell everything", [this] { sellEverything(); })});
    }

    void sellEverything() {
        const game::Commander& commander = state->commander();
        Credits takings;
        Credits profit;
        for (const GoodsRef goods : held()) {
            profit += profitOn(commander, goods, state->content());
            takings += quoteHere(commander, goods, state->content())
                           .toSell(commander.cargo[goods], state->content());
            state->sell(goods, commander.cargo[goods]);
        }
        state->confirm(state->saleReport("everything", takings, profit), audio::Cue::Cash);
    }

    [[nodiscard]] Cells cellsOf(GoodsRef goods, const render::Palette& palette) const {
        const game::Commander& commander = state->commander();
        Cells cells{goodsCell(state->goods(goods), palette),
                    {amountOf(state->goods(goods), commander.cargo[goods])},
                    {figureOf(commander.paid[goods] / commander.cargo[goods])}};
        if (state->astray()) return cells;
        cells.emplace_back(figureOf(priceHere(commander, goods, state->content())));
        cells.push_back(gainCell(profitOn(commander, goods, state->content()), palette));
        if (neighbours_.empty()) return cells;
        const auto priceAt = [&](const galaxy::Jump& jump) {
            return state->expectedPrice(goods, jump.to);
        };
        const galaxy::Jump best = std::ranges::max(neighbours_, {}, priceAt);
        cells.emplace_back(figureOf(priceAt(best)) + " at " + state->systemName(best.to));
        return cells;
    }

    /// A block for each tonne, while they can be told apart.
    void drawHold(const Canvas& canvas, Rect area) const {
        constexpr int mostBlocks = 100;
        const int used = holdUsed(state->commander(), state->content());
        const int size = holdSize(state->commander(), state->content());
        const int forJobs = holdUsedByJobs(state->commander(), state->content());
        canvas.textIn(area.cutRight(forJobs > 0 ? 330 : 150),
                      forJobs > 0 ? Label{"{} t for jobs, {} t free", forJobs, size - used}
                                  : Label{"{} t free", size - used},
                      {.colour = canvas.palette().text, .size = 14, .align = Align::Right});
        canvas.bar(area.inset(0, 16),
                   static_cast<float>(used) / static_cast<float>(std::max(size, 1)),
                   canvas.palette().cargo, std::min(size, mostBlocks));
    }

    std::vector<galaxy::Jump> neighbours_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeCargoPanel(TabState& state) {
    return std::make_unique<CargoPanel>(state);
}

} // namespace twinwake::ui
