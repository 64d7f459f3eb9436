#pragma once

#include "twinwake/game/trading_post.hpp"
#include "widgets/sheet.hpp"

namespace twinwake::ui {

class TradingPostScreen final : public Screen {
public:
    TradingPostScreen(Context& shared, game::Commander& commander);

    [[nodiscard]] std::string_view name() const override { return "trading post"; }
    [[nodiscard]] bool isOverlay() const override { return true; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    [[nodiscard]] Rows describe();
    [[nodiscard]] Cells cellsOf(const game::PostDeal& deal, const render::Palette& palette) const;
    void trade(const game::PostDeal& deal, int amount);

    game::Commander& commander_;
    std::array<game::PostDeal, 6> deals_;
    std::string remark_;
    Menu menu_;
};

} // namespace twinwake::ui
