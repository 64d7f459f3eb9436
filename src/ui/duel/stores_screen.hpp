#pragma once

#include "duel/duel_choices.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// What one seat takes into a duel, besides its boat and weapon.
class StoresScreen final : public BoxScreen {
public:
    /// Only `opener` works it, since the others may still be pressing keys for the quay.
    StoresScreen(Frame& host, std::shared_ptr<DuelChoices> choices, flight::SeatIndex seat,
                 flight::SeatIndex opener);

    [[nodiscard]] std::string_view name() const override { return "stores"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    [[nodiscard]] Point measureBody() override;
    void layOutBody(Rect& body) override { menu_.layOut(body); }
    void drawBody(const Canvas& canvas, Rect /*body*/) const override { menu_.draw(canvas); }

    [[nodiscard]] MenuRows describe();

    std::shared_ptr<DuelChoices> choices_;
    flight::SeatIndex seat_;
    flight::SeatIndex opener_;
    Menu menu_;
};

/// "2 missiles, a jammer".
[[nodiscard]] std::string describeStores(const DuelChoices& choices, flight::SeatIndex seat);

} // namespace twinwake::ui
