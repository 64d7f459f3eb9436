#pragma once

#include "twinwake/game/recording.hpp"
#include "twinwake/surface/pilot.hpp"

#include <memory>

namespace twinwake::game {

/// Whatever flies a seat in place of a person. Its memory is no part of the game, so a recording
/// plays back without it.
class SeatPilot {
public:
    virtual ~SeatPilot() = default;

    /// Called once a tick.
    [[nodiscard]] virtual flight::Controls fly(const Game& game, flight::SeatIndex seat,
                                               const Content& content) = 0;
    /// With its memory. Null if it cannot be copied.
    [[nodiscard]] virtual std::unique_ptr<SeatPilot> copy() const { return nullptr; }
};

/// What a game wants of a seat in space, in a person's words and in a pilot's.
[[nodiscard]] Orders ordersIn(const Game& game, flight::SeatIndex seat, const Content& content);

/// One of the game's own pilots, with the stream that belongs to that seat of that game.
[[nodiscard]] std::unique_ptr<SeatPilot>
computerPilot(flight::PilotKind kind, const Game& game, flight::SeatIndex seat,
              surface::Errand errand = surface::Errand::Fight);

/// Plays one game of any mode: fills its seats, steps it, gives it commands and records it.
class Runner {
public:
    /// Every seat is a person's, unless `crew` says otherwise.
    Runner(SharedContent content, const Setup& setup, const Crew& crew = {});
    Runner(SharedContent content, const Setup& setup, const Lineup& lineup);
    /// Takes up a game in the middle. It cannot be recorded.
    [[nodiscard]] static Runner resuming(SharedContent content, const Game& game);
    /// It goes on as this one would, recording and all. A pilot that cannot be copied is left out.
    [[nodiscard]] Runner copy() const;

    /// A computer pilot, for space and for the surface, where it needs `computersHandling`.
    void seat(flight::SeatIndex seat, flight::PilotKind kind,
              surface::Errand errand = surface::Errand::Fight);
    /// Null gives the seat back to a person.
    void seat(flight::SeatIndex seat, std::unique_ptr<SeatPilot> pilot);

    /// Before the first step or command. `names` are who has each seat, as shown on screen. The
    /// recording ends at the game's finish, or at one of the limits in recording.hpp.
    void record(std::vector<std::string> names);

    /// One tick. `people` fly the seats that have no pilot.
    void step(const flight::SeatControls& people = {});
    /// Steps until the game finishes, or has lasted for `limit`.
    void playOut(Ticks limit = longestRound);

    /// Between ticks: `runner.apply<Career>(Launch{})`. Gives the mode's refusal, if any.
    template <TakesCommands State>
    auto apply(const typename State::Command& command) {
        events_.clear();
        auto refusal = obey(std::get<State>(game_), command, *content_, events_);
        if (!refusal)
            recordCommand(AnyCommand{std::in_place_index<Modes::indexOf<State>>, command});
        return refusal;
    }

    [[nodiscard]] const Content& content() const { return *content_; }
    [[nodiscard]] const SharedContent& sharedContent() const { return content_; }
    [[nodiscard]] const Game& game() const { return game_; }
    template <Mode State>
    [[nodiscard]] const State& state() const {
        return std::get<State>(game_);
    }
    [[nodiscard]] bool finished() const { return gameResult(game_).has_value(); }
    [[nodiscard]] std::uint64_t hash() const { return gameHash(game_); }
    /// The number of steps taken.
    [[nodiscard]] Ticks now() const { return now_; }

    /// Of the latest step or command.
    [[nodiscard]] const TickEvents& events() const { return events_; }
    /// Of the latest step, with the pilots'.
    [[nodiscard]] const flight::SeatControls& controls() const { return controls_; }

    /// A copy of all that has been recorded so far. `record` must have been called.
    [[nodiscard]] Recording recording() const;
    [[nodiscard]] bool isRecording() const { return isRecording_; }
    [[nodiscard]] bool hasRecording() const { return recording_.has_value(); }

private:
    Runner(const Game& game, SharedContent content);

    void recordTick();
    void recordCommand(const AnyCommand& command);
    void stopRecordingIfDone();

    SharedContent content_;
    Game game_;
    Ticks now_;
    std::array<std::unique_ptr<SeatPilot>, flight::maxSeats> pilots_;
    flight::SeatControls controls_{};
    TickEvents events_;
    std::optional<Recording> recording_;
    bool isRecording_{};
};

/// The final state of a whole game between computer pilots.
template <class ModeSetup>
[[nodiscard]] auto playOut(SharedContent content, const ModeSetup& setup, const Lineup& lineup) {
    Runner runner{std::move(content), setup, lineup};
    runner.playOut();
    return runner.state<decltype(start(setup, runner.content()))>();
}

} // namespace twinwake::game
