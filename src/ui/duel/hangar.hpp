#pragma once

#include "common/services.hpp"
#include "duel/duel_choices.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

#include <deque>

namespace twinwake::ui {

/// A column of options for each seat, under its ship. Everyone chooses at once.
class Hangar final : public PageScreen {
public:
    Hangar(Frame& host, Services& shared, std::shared_ptr<DuelChoices> choices);

    [[nodiscard]] std::string_view name() const override { return "hangar"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    /// One option turning like a reel of a fruit machine.
    struct Reel {
        flight::SeatIndex seat{};
        std::size_t row{};
        int stepsLeft{};
    };

    [[nodiscard]] MenuRows describe(flight::SeatIndex seat);
    void handle(const input::MenuEvent& event);
    [[nodiscard]] MenuRows loadoutRows(flight::Loadout& kit);
    void randomise(flight::SeatIndex seat);
    void spinReels(float elapsedSeconds);
    /// Waits for any other person who is in the middle of choosing, unless asked twice.
    void askToLaunch();
    void launch();
    void layOutColumn(const Rect& area, flight::SeatIndex seat);
    void drawColumn(const Canvas& canvas, const Rect& area, flight::SeatIndex seat) const;

    Borrowed<Services> services;
    std::shared_ptr<DuelChoices> choices_;
    game::SharedContent shown_; ///< What `meshes_` are of.
    model::Library meshes_;
    std::vector<Menu> columns_;
    /// The seats with a cursor, and the column that each is in.
    Seats hands_;
    std::array<flight::SeatIndex, flight::maxSeats> columnOf_{0, 1, 2, 3};
    flight::SeatIndex latestColumn_{};
    flight::SeatIndex latestHand_{};
    Seats choosing_; ///< Those who have moved since they last asked to launch.
    std::optional<flight::SeatIndex> waiting_;

    Random random_;
    std::deque<Reel> reels_;
    float spinSeconds_{};
};

} // namespace twinwake::ui
