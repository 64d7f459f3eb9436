#pragma once

#include "common/services.hpp"
#include "cup/cup_run.hpp"
#include "duel/duel_choices.hpp"
#include "twinwake/net/session.hpp"

namespace twinwake::ui {

/// Keeps this machine's seats and screens in step with a session. It opens the couch's own screens
/// over `room`, and is their Company.
class Usher final : public Company {
public:
    /// All must outlive it. `people` are the seats that this machine's people came from.
    Usher(Frame& frame, Services& services, const Screen& room, net::Session& session,
          const Seats& people);
    Usher(const Usher&) = delete;
    Usher& operator=(const Usher&) = delete;
    ~Usher() = default;

    /// Once a frame, after the session has received.
    void follow(float elapsedSeconds);
    /// The room has come back to the top, so whoever was in a game has left it.
    void backInRoom();
    /// Puts everyone back where they came from.
    void goHome();

    void ready(int offer) override;
    [[nodiscard]] bool isReady(flight::SeatIndex seat) const override;
    [[nodiscard]] MenuRows pauseRows() override;

    /// The names of the people at other machines who are ready, or who are not.
    [[nodiscard]] std::string othersWhoAre(bool ready) const;
    /// For a host: a row for each guest, which removes it.
    [[nodiscard]] MenuRows removalRows();

private:
    void takeSeats();
    void showTurn();
    void openGame(const game::Evening& evening);
    void closeGame();
    [[nodiscard]] CupRun cupRun() const;
    [[nodiscard]] std::string reasonToWait() const;

    Borrowed<Frame> frame_;
    Borrowed<Services> services_;
    const Screen& room_;
    net::Session& session_;
    net::Host* host_; ///< The same, if it is one.
    Seats home_;
    Seats seats_;

    std::shared_ptr<CupChoices> cups_ = std::make_shared<CupChoices>();
    std::shared_ptr<DuelChoices> matches_;
    std::optional<int> shownTurn_;
    std::optional<std::pair<int, int>> readyAt_; ///< The turn, and the offer.
    bool inGame_{};
    bool wasOver_{};
    Ticks stalled_;
    float secondsStalled_{};
};

} // namespace twinwake::ui
