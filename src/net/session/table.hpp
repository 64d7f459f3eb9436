#pragma once

#include "twinwake/net/session.hpp"
#include "wire/datagrams.hpp"
#include "wire/messages.hpp"

namespace twinwake::net {

/// What every side has a copy of. It changes only by the host's messages, which the host obeys
/// just as its guests do.
struct Table {
    game::SharedContent content;
    int turn{};
    Room room;
    Presences presences{};
    std::optional<int> secondsToGo;
    std::optional<game::Evening> evening;
    std::shared_ptr<game::Rollback> game;
    Ticks stalled;
    std::vector<std::string> news;

    // Each throws storage::BadBytes if that could not happen now.
    void obey(const Gathered& gathered);
    void obey(const Roll& roll);
    void obey(const Began& began);
    void obey(const WentOn& wentOn);
    void obey(const GameEnded& ended);

    [[nodiscard]] bool isAt(game::Act act) const { return evening && evening->act == act; }
    [[nodiscard]] Pulse pulse() const { return {turn, game ? game->now() : Ticks{}}; }
    /// Steps the game, and counts a stall.
    bool step();
    /// Beyond a limit, news that nobody takes is dropped.
    void tell(std::string sentence);

private:
    void nextTurn();
};

/// The controls that a side makes itself, on their way to its own game and to the others.
class Outbox {
public:
    /// For every tick of `[from, until)` that the seat has none for.
    void give(Table& table, flight::SeatIndex seat, Ticks from, Ticks until,
              const flight::Controls& controls);
    [[nodiscard]] std::vector<Flown> take() { return std::exchange(runs_, {}); }

private:
    std::vector<Flown> runs_;
};

/// The part of a session that only reads its table.
template <class Base>
class AtTable : public Base {
public:
    void setDelay(Ticks delay) final { delay_ = std::clamp(delay, Ticks{}, longestDelay); }

    [[nodiscard]] const game::SharedContent& content() const final { return table.content; }
    [[nodiscard]] const Room& room() const final { return table.room; }
    [[nodiscard]] const Presences& presences() const final { return table.presences; }
    [[nodiscard]] std::optional<int> secondsToGo() const final { return table.secondsToGo; }
    [[nodiscard]] const std::optional<game::Evening>& evening() const final {
        return table.evening;
    }
    [[nodiscard]] int turn() const final { return table.turn; }
    [[nodiscard]] std::shared_ptr<const game::Rollback> game() const final { return table.game; }
    [[nodiscard]] Ticks stalled() const final { return table.stalled; }
    [[nodiscard]] const std::optional<Ending>& ending() const final { return ended; }
    [[nodiscard]] std::vector<std::string> takeNews() final {
        return std::exchange(table.news, {});
    }

protected:
    /// Gives this side's people's controls, for the ticks from `from` that are now due.
    void givePeople(const flight::SeatControls& people, Ticks from) {
        for (const flight::SeatIndex seat : this->ownSeats())
            outbox.give(table, seat, from, table.game->now() + delay_ + oneTick, people[seat]);
    }

    Table table;
    Outbox outbox;
    std::optional<Ending> ended;

private:
    Ticks delay_;
};

[[nodiscard]] Ending wentAstray(Ticks tick);

} // namespace twinwake::net
