#pragma once

#include "common/services.hpp"
#include "duel/quay_picture.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// One row of moored boats and one rack of weapons, along which everyone walks at once.
class QuayScreen final : public PageScreen {
public:
    QuayScreen(Frame& host, Services& shared, std::shared_ptr<DuelChoices> choices);

    [[nodiscard]] std::string_view name() const override { return "quay"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] Shopper& shopperWith(input::Device device);
    /// The boats or the rack as a menu's row, which can step, explain itself and find by name.
    [[nodiscard]] MenuRow rowFor(const Shopper& shopper);
    void handle(const input::MenuEvent& event);
    void move(Shopper& shopper, input::MenuAction action);
    void handlePointer();
    void openStores(const Shopper& shopper);
    void drawLots();
    /// Waits for any other person who is in the middle of choosing, unless asked twice.
    void askToLaunch(Shopper& shopper);
    void launch();

    Borrowed<Services> services;
    std::shared_ptr<DuelChoices> choices_;
    game::SharedContent shown_; ///< What `meshes_` are of.
    model::Library meshes_;
    Shoppers shoppers_;
    std::size_t latest_{}; ///< The shopper whom the help is for.
    MenuRow latestRow_;
    QuayLayout layout_;
    Random random_;
};

} // namespace twinwake::ui
