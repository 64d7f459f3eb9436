#include "career/trading_post_screen.hpp"

#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

/// As in the harbour's market.
input::MenuAction keyForOne(const game::PostDeal& deal) {
    return deal.forSale ? input::MenuAction::Right : input::MenuAction::Left;
}

} // namespace

TradingPostScreen::TradingPostScreen(Frame& host, LiveGame& career)
    : BoxScreen{host}, career_{career}, deals_{dealsAtPost(commander(), content())},
      remark_{"Your ship's tank has been filled, free. To leave, climb back to orbit."},
      menu_{host, [this] { return describe(); }} {}

MenuRows TradingPostScreen::describe() {
    MenuRows rows;
    for (const game::PostDeal& deal : deals_)
        rows.push_back(action({}, [this, deal] {
            // A deal here cannot be undone, so a click on its row is for only one.
            const bool asked = frame->pressed(input::MenuAction::Accept);
            trade(deal, asked ? mostToDeal(commander(), deal, content()) : 1);
        }));
    return rows;
}

void TradingPostScreen::trade(const game::PostDeal& deal, int amount) {
    // Asking for none is asking for one, so that the refusal says what stands in the way.
    const game::WhyNot refusal =
        career_->apply<game::Career>(game::TradeAtPost{deal.goods, std::max(amount, 1)});
    const game::Goods& goods = content().galaxy.goods[deal.goods];
    frame->sound.play(refusal ? audio::Cue::Refuse : audio::Cue::Cash);
    remark_ = refusal ? sentenceFor(*refusal, content())
                      : fmt::format("{} {} of {} for {}.", deal.forSale ? "Bought" : "Sold",
                                    amountOf(goods, amount), goods.title,
                                    content().chart.textOf(deal.price * amount));
}

void TradingPostScreen::update(float /*elapsedSeconds*/) {
    menu_.update();
    if (!deals_.empty() && frame->pressed(keyForOne(deals_[menu_.cursor()])))
        trade(deals_[menu_.cursor()], 1);
    frame->closeOnBack(*this);
}

Cells TradingPostScreen::cellsOf(const game::PostDeal& deal, const render::Palette& palette) const {
    const game::Goods& goods = content().galaxy.goods[deal.goods];
    const auto amount = [&](int count) {
        return count > 0 ? Cell{amountOf(goods, count)} : Cell{"–", palette.dim};
    };
    return {deal.forSale ? Cell{"Buy", palette.good} : Cell{"Sell", palette.warning},
            {goods.title},
            {figureOf(deal.price)},
            {figureOf(priceHere(commander(), deal.goods, content())), palette.dim},
            amount(deal.forSale ? commander().market.stock[deal.goods] : 0),
            amount(commander().cargo[deal.goods])};
}

Page TradingPostScreen::page() const {
    using input::MenuAction;
    if (deals_.empty()) return {.title = "Nothing to trade", .help = remark_, .hints = menuHints()};
    const bool buying = deals_[menu_.cursor()].forSale;
    return {.title = content().chart[commander().system].name + " trading post",
            .help = remark_,
            .hints = {{"↑↓", "Move"},
                      {keyForOne(deals_[menu_.cursor()]), buying ? "Buy one" : "Sell one"},
                      {MenuAction::Accept, buying ? "Buy max" : "Sell all"},
                      {MenuAction::Back, "Back to the skiff"}}};
}

Point TradingPostScreen::measureBody() {
    return {820, 310};
}

void TradingPostScreen::drawBody(const Canvas& canvas, Rect body) const {
    menu_.draw(canvas);
    const render::Palette& palette = canvas.palette();
    canvas.textIn(body,
                  Label{"{} · hold {} of {} t · fuel {}", content().chart.textOf(commander().cash),
                        holdUsed(commander(), content()), holdSize(commander(), content()),
                        content().chart.textOf(commander().fuel)},
                  {.colour = palette.frame, .size = 14, .align = Align::Centre});
}

void TradingPostScreen::layOutBody(Rect& body) {
    menu_.layOut(body.cutTop(body.height - 38),
                 {.columns = {{"", 7},
                              {"Goods", 16},
                              {"Price", 11, Align::Right},
                              {"In harbour", 16, Align::Right},
                              {"For sale", 11, Align::Right},
                              {"Aboard", 10, Align::Right}},
                  .cellsOf = [&](int row) { return cellsOf(deals_[row], frame->palette()); }});
}

} // namespace twinwake::ui
