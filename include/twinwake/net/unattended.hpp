#pragma once

#include "twinwake/input/tick_clock.hpp"
#include "twinwake/net/session.hpp"

namespace twinwake::net {

/// Plays one evening for a side that has no people: it flies the seats, and is always ready.
class Unattended {
public:
    using MakePilot =
        std::function<std::unique_ptr<game::SeatPilot>(const game::Game&, flight::SeatIndex)>;

    /// `session` must outlive it.
    Unattended(Session& session, MakePilot makePilot);

    /// One frame. Gives a game that has just been settled, once.
    std::shared_ptr<const game::Rollback> update(Time now);
    /// Whether the session has ended, or the evening has and its last game has been given.
    [[nodiscard]] bool done() const;

private:
    void play(Time elapsed);

    Session* session_;
    MakePilot makePilot_;
    std::shared_ptr<const game::Rollback> game_;
    std::array<std::unique_ptr<game::SeatPilot>, flight::maxSeats> pilots_;
    flight::SeatControls controls_{};
    std::optional<Ticks> flownAt_;
    bool given_{};
    std::optional<int> readyAt_;
    input::TickClock clock_;
    std::optional<Time> before_;
};

} // namespace twinwake::net
