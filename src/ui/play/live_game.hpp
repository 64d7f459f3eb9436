#pragma once

#include "common/resources.hpp"
#include "play/game_view.hpp"
#include "twinwake/game/runner.hpp"

namespace twinwake::ui {

/// A game of any mode that is being played here: its runner, its sight and sound, and its replay.
class LiveGame {
public:
    LiveGame(Frame& frame, Resources& resources, game::Runner runner, const Seats& viewers);

    /// Before the first step or command. `names` are who has each seat.
    void record(std::vector<std::string> names);
    /// Stores the replay, once, unless the game was left at its very start. This takes a few
    /// frames' time, so call it when the picture changes anyway.
    void keep();

    void step(const flight::SeatControls& people);
    /// Gives the mode's refusal, if any. What came of the command is in `events`.
    template <game::TakesCommands State>
    auto apply(const typename State::Command& command) {
        auto refusal = runner_.apply<State>(command);
        if (!refusal) showCommand();
        return refusal;
    }
    /// Carries on with another runner, which may have other content. The old game's replay is kept.
    void switchTo(game::Runner runner);

    [[nodiscard]] const game::Runner& runner() const { return runner_; }
    [[nodiscard]] const game::Content& content() const { return runner_.content(); }
    [[nodiscard]] const game::TickEvents& events() const { return runner_.events(); }
    template <game::Mode State>
    [[nodiscard]] const State& state() const {
        return runner_.state<State>();
    }

    GameView view;
    bool heard = true;

private:
    void showCommand();

    Borrowed<Frame> frame_;
    Borrowed<Resources> resources_;
    game::Runner runner_;
    bool unkept_{};
};

/// A game that is recorded, under the names of its crew.
[[nodiscard]] std::shared_ptr<LiveGame> startLiveGame(Frame& frame, Resources& resources,
                                                      game::SharedContent content,
                                                      const game::Setup& setup, const Crew& crew,
                                                      const Seats& viewers);

} // namespace twinwake::ui
