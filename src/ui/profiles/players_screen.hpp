#pragma once

#include "common/services.hpp"
#include "play/crew.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// A column for each seat of a lobby, with its profile, assists and handicap. Each person has a
/// cursor, and can take it to another column.
class PlayersScreen final : public PageScreen {
public:
    PlayersScreen(Frame& host, Services& shared, const Crew& crew, bool handicaps);

    [[nodiscard]] std::string_view name() const override { return "players"; }
    void update(float elapsedSeconds) override;
    void onClose() override { services->players.keep(); }

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe(flight::SeatIndex seat);
    [[nodiscard]] MenuRows profileRows(flight::SeatIndex seat);
    void askName(flight::SeatIndex seat, bool renaming);
    void askToRemove(flight::SeatIndex seat);
    void handle(const input::MenuEvent& event);
    [[nodiscard]] Rect columnIn(const Rect& body, flight::SeatIndex seat) const;
    void drawRecord(const Canvas& canvas, Rect area, flight::SeatIndex seat) const;

    Borrowed<Services> services;
    Crew crew_;
    bool handicaps_;
    Seats hands_;
    game::BySeat<flight::SeatIndex> columnOf_{0, 1, 2, 3};
    std::vector<Menu> columns_;
    flight::SeatIndex latestColumn_{};
};

} // namespace twinwake::ui
