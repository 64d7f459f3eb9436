#pragma once

#include "common/resources.hpp"
#include "play/game_view.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/net/session.hpp"

namespace twinwake::ui {

/// A game that is left sooner makes no replay.
inline constexpr Ticks worthKeeping = seconds(5);

/// A game of any mode that is being played here: its runner, its sight and sound, and its replay.
class LiveGame {
public:
    LiveGame(Frame& frame, Resources& resources, game::Runner runner, const Seats& viewers);
    /// The game that a session has in play. It takes no commands. `session` must outlive it.
    LiveGame(Frame& frame, Resources& resources, net::Session& session);

    /// Before the first step or command. `names` are who has each seat.
    void record(std::vector<std::string> names);
    /// Stores the replay, once, unless the game was left at its very start. This takes a few
    /// frames' time, so call it when the picture changes anyway.
    void keep();

    /// False if it has to wait for another machine.
    bool step(const flight::SeatControls& people);
    /// Gives the mode's refusal, if any. What came of the command is in `events`.
    template <game::TakesCommands State>
    auto apply(const typename State::Command& command) {
        auto refusal = own_->apply<State>(command);
        if (!refusal) showCommand();
        return refusal;
    }
    /// Carries on with another runner, which may have other content. The old game's replay is kept.
    void switchTo(game::Runner runner);

    /// What has certainly happened. Online, it lags a little behind `game`.
    [[nodiscard]] const game::Runner& runner() const { return own_ ? *own_ : shared_->confirmed(); }
    /// What is shown.
    [[nodiscard]] const game::Game& game() const { return own_ ? own_->game() : shared_->game(); }
    template <game::Mode State>
    [[nodiscard]] const State& state() const {
        return std::get<State>(game());
    }
    [[nodiscard]] const game::TickEvents& events() const {
        return own_ ? own_->events() : shared_->events();
    }
    [[nodiscard]] const game::Content& content() const { return runner().content(); }
    /// Null for a game on this machine alone.
    [[nodiscard]] const net::Session* session() const { return session_; }

    GameView view;
    bool heard = true;

private:
    void showCommand();

    Borrowed<Frame> frame_;
    Borrowed<Resources> resources_;
    // It has either the first, or the other two.
    std::optional<game::Runner> own_;
    net::Session* session_{};
    std::shared_ptr<const game::Rollback> shared_;
    bool unkept_{};
};

/// A game that is recorded, under the names of its crew.
[[nodiscard]] std::shared_ptr<LiveGame> startLiveGame(Frame& frame, Resources& resources,
                                                      game::SharedContent content,
                                                      const game::Setup& setup, const Crew& crew,
                                                      const Seats& viewers);

} // namespace twinwake::ui
