#include "station/next_step.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

class CargoPanel : public Panel {
public:
    explicit CargoPanel(TabState& shared)
        : Panel{shared}, neighbours_{jumpsFrom(state->commander().system)},
          menu_{frame, [this] { return rows(); }} {
        pointAtBest();
    }

    void update(float /*elapsedSeconds*/) override {
        const std::size_t kinds = held().size();
        menu_.update();
        if (held().size() != kinds) pointAtBest();
        if (frame->pressed(input::MenuAction::Extra1) && kinds > 0 && state->mayTrade())
            askToSellEverything();
    }

    void draw(const Canvas& canvas, Rect area) const override {
        drawHold(canvas, area.inset(14, 0));
        if (held().empty()) return drawNothingHere(canvas, menu_.area(), "Your hold is empty.");
        menu_.draw(canvas);
    }

    void layOut(Rect& area) override {
        const std::vector<game::Goods> aboard = held();
        menu_.layOut(area.cutTop(area.height - 54),
                     {.columns = {{"Goods", 16},
                                  {"Aboard", 9, Align::Right},
                                  {"Paid each", 12, Align::Right},
                                  {"Price here", 12, Align::Right},
                                  {"Profit if sold", 15, Align::Right},
                                  {"Best average within a jump", 28, Align::Right}},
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
        return contraband(state->commander()) > 0
                   ? "Goods marked ! are illegal, and bring the police after you."
                   : "A station buys anything, at the price that it sells for.";
    }

private:
    [[nodiscard]] std::vector<game::Goods> held() const {
        std::vector<game::Goods> aboard;
        for (const game::Goods goods : every<game::Goods>)
            if (state->commander().cargo[goods] > 0) aboard.push_back(goods);
        return aboard;
    }

    [[nodiscard]] MenuRows rows() {
        MenuRows rows;
        for (const game::Goods goods : held())
            rows.push_back(
                {.choose = [this, goods] { state->sell(goods, state->commander().cargo[goods]); }});
        return rows;
    }

    void pointAtBest() {
        const std::vector<game::Goods> aboard = held();
        if (const auto best = bestToSell(state->commander()))
            menu_.moveTo(static_cast<int>(std::ranges::find(aboard, *best) - aboard.begin()));
    }

    void askToSellEverything() {
        const std::vector<game::Goods> aboard = held();
        const auto profit = [this](game::Goods goods) {
            return profitOn(state->commander(), goods);
        };
        const game::Goods worst = std::ranges::min(aboard, {}, profit);
        if (profit(worst).raw >= 0) return sellEverything();
        frame->open<MenuDialogue>("Sell everything?",
                                  fmt::format("Your {} would go at a loss of {}.", nameOf(worst),
                                              textOf(abs(profit(worst)))),
                                  MenuRows{action("Keep it", {}), action("Sell everything", [this] {
                                               sellEverything();
                                           })});
    }

    void sellEverything() {
        const game::Commander& commander = state->commander();
        const game::Credits before = commander.cash;
        game::Credits profit;
        for (const game::Goods goods : held()) {
            profit += profitOn(commander, goods);
            state->sell(goods, commander.cargo[goods]);
        }
        state->confirm(saleReport("everything", commander.cash - before, profit), audio::Cue::Cash);
    }

    [[nodiscard]] Cells cellsOf(game::Goods goods, const render::Palette& palette) const {
        const game::Commander& commander = state->commander();
        const std::string_view name = nameOf(goods);
        Cells cells{isIllegal(goods) ? Cell{Label{"{} !", name}, palette.danger} : Cell{name},
                    {amountOf(goods, commander.cargo[goods])},
                    {textOf(commander.paid[goods] / commander.cargo[goods])}};
        if (inWitchspace(state->career)) return cells;
        cells.emplace_back(textOf(priceHere(commander, goods)));
        cells.push_back(gainCell(profitOn(commander, goods), palette));
        if (neighbours_.empty()) return cells;
        const auto priceAt = [goods](const galaxy::Jump& jump) {
            return averagePrices(systemAt(jump.to).economy)[goods];
        };
        const galaxy::Jump best = std::ranges::max(neighbours_, {}, priceAt);
        cells.emplace_back(textOf(priceAt(best)) + " at " + systemName(best.to));
        return cells;
    }

    /// A block for each tonne.
    void drawHold(const Canvas& canvas, Rect area) const {
        const int used = holdUsed(state->commander());
        const int size = holdSize(state->commander());
        canvas.textIn(area.cutRight(150), Label{"{} t free", size - used},
                      {.colour = canvas.palette().text, .size = 14, .align = Align::Right});
        canvas.bar(area.inset(0, 16), static_cast<float>(used) / static_cast<float>(size),
                   canvas.palette().cargo, size);
    }

    std::vector<galaxy::Jump> neighbours_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeCargoPanel(TabState& state) {
    return std::make_unique<CargoPanel>(state);
}

} // namespace twinwake::ui
