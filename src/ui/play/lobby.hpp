#pragma once

#include "play/controls_card.hpp"
#include "play/crew.hpp"
#include "widgets/menu.hpp"

#include <bitset>

namespace twinwake::ui {

/// Where people take their seats and see their keys, before any mode that several can play.
/// A mode derives from it, to add its own options and say what comes next.
class Lobby : public Screen {
public:
    struct Offer {
        std::string_view title;
        std::size_t fewestSeats = 1;
        std::size_t usualSeats = 2;
        std::size_t mostSeats = flight::maxSeats;
        std::vector<flight::PilotKind> pilots; ///< The computer pilots that may fly.
        flight::PilotKind usualPilot = flight::PilotKind::Veteran;
        Crew former; ///< If there is one, its size and its computer pilots are the usual ones.
        Card card = combatCard();
        std::string_view (*characterOf)(flight::PilotKind) = characterInSpace;
    };

    Lobby(Context& shared, Offer offer);

    [[nodiscard]] std::string_view name() const override { return "lobby"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;
    void onClose() override;

protected:
    /// The row that goes on to the game, and then the mode's options.
    [[nodiscard]] virtual Row startRow() = 0;
    [[nodiscard]] virtual Rows modeRows() = 0;

    [[nodiscard]] const Crew& crew() const { return crew_; }

private:
    using Occupant = std::variant<input::Device, flight::PilotKind>;

    [[nodiscard]] Rows describe();
    [[nodiscard]] Row seatRow(flight::SeatIndex seat);
    [[nodiscard]] Occupant occupantOf(flight::SeatIndex seat) const;
    void put(flight::SeatIndex seat, const Occupant& occupant);
    void resize(std::size_t seats);
    [[nodiscard]] bool admitNewcomer();
    /// The half of the keyboard that is left over, when one person is using the other.
    [[nodiscard]] std::optional<input::Device> spareKeys() const;
    [[nodiscard]] std::string howToJoin() const;
    void drawSeatCard(const Canvas& canvas, const Rect& area, flight::SeatIndex seat);

    Offer offer_;
    Crew crew_;
    /// Seats that someone has shown they want, which a newcomer does not take.
    std::bitset<flight::maxSeats> claimed_;
    Menu menu_;
};

} // namespace twinwake::ui
