#pragma once

#include "play/live_game.hpp"
#include "twinwake/game/trading_post.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/sheet.hpp"

namespace twinwake::ui {

class TradingPostScreen final : public BoxScreen {
public:
    TradingPostScreen(Frame& host, LiveGame& career);

    [[nodiscard]] std::string_view name() const override { return "trading post"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    [[nodiscard]] Point measureBody() override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe();
    [[nodiscard]] Cells cellsOf(const game::PostDeal& deal, const render::Palette& palette) const;
    void trade(const game::PostDeal& deal, int amount);

    [[nodiscard]] const game::Content& content() const { return career_->content(); }
    [[nodiscard]] const game::Commander& commander() const {
        return career_->state<game::Career>().commander;
    }

    Borrowed<LiveGame> career_;
    game::PostDeals deals_;
    std::string remark_;
    Sheet menu_;
};

} // namespace twinwake::ui
