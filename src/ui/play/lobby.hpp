#pragma once

#include "common/services.hpp"
#include "play/controls_card.hpp"
#include "play/crew.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

#include <bitset>

namespace twinwake::ui {

/// Where people take their seats and see their keys, before any mode that several can play.
/// A mode derives from it, to add its own options and say what comes next.
class Lobby : public PageScreen {
public:
    struct Offer {
        std::string title;
        std::size_t fewestSeats = 1;
        std::size_t usualSeats = 2;
        std::size_t mostSeats = flight::maxSeats;
        std::vector<flight::PilotKind>
            pilots; ///< Those that may fly. With none, a seat can be empty.
        flight::PilotKind usualPilot = flight::PilotKind::Veteran;
        Crew former;      ///< If there is one, its size and its computer pilots are the usual ones.
        bool handicaps{}; ///< Whether the mode has them.
        Card card = combatCard();
        std::string_view (*characterOf)(flight::PilotKind) = characterInSpace;
        /// Draws what the mode is about, under the menu.
        std::function<void(const Canvas&, Rect)> brief;
    };

    Lobby(Frame& host, Services& shared, Offer offer);

    [[nodiscard]] std::string_view name() const override { return "lobby"; }
    void update(float elapsedSeconds) override;
    void onClose() override;

protected:
    /// The row that goes on to the game, and then the mode's options.
    [[nodiscard]] virtual MenuRow startRow() = 0;
    [[nodiscard]] virtual MenuRows modeRows() = 0;
    /// Those that the cards are for.
    [[nodiscard]] virtual const flight::Rules& flightRules() const;
    /// May explain the selected row in place of the seats' cards, and says whether it did.
    virtual bool drawExplanation(const Canvas& /*canvas*/, const Rect& /*area*/,
                                 const MenuRow& /*row*/) const {
        return false;
    }

    /// Gives a device a computer's seat or a new one. False if there is none to be had.
    bool admit(input::Device newcomer);
    void openPlayers();

    [[nodiscard]] const Crew& crew() const { return crew_; }

    Borrowed<Services> services;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    using Occupant = std::variant<input::Device, flight::PilotKind>;

    [[nodiscard]] MenuRows describe();
    [[nodiscard]] MenuRow seatRow(flight::SeatIndex seat);
    [[nodiscard]] Occupant occupantOf(flight::SeatIndex seat) const;
    void put(flight::SeatIndex seat, const Occupant& occupant);
    void resize(std::size_t seats);
    [[nodiscard]] bool admitNewcomers();
    void answerProfileKeys();
    /// The half of the keyboard that is left over, when one person is using the other.
    [[nodiscard]] std::optional<input::Device> spareKeys() const;
    [[nodiscard]] std::string howToJoin() const;
    void drawSeatCard(const Canvas& canvas, const Rect& area, flight::SeatIndex seat) const;

    Offer offer_;
    Crew crew_;
    /// Seats that someone has shown they want, which a newcomer does not take.
    std::bitset<flight::maxSeats> claimed_;
    Menu menu_;
    Rect brief_;
};

} // namespace twinwake::ui
