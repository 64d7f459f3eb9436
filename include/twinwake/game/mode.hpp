#pragma once

#include "twinwake/base/text.hpp"
#include "twinwake/flight/pilot.hpp"
#include "twinwake/math/hash.hpp"

namespace twinwake::game {

struct Content;

/// Longer than the longest duel that any rules allow. A game between computers is broken off here.
inline constexpr Ticks longestRound = seconds(65 * 60);
/// A recording stops here.
inline constexpr Ticks longestRecording = seconds(48 * 60 * 60);

/// A computer pilot for each seat, in seat order.
using Lineup = FixedList<flight::PilotKind, flight::maxSeats>;
/// Who is in each seat: a computer pilot, or else a person.
using Crew = FixedList<std::optional<flight::PilotKind>, flight::maxSeats>;

/// "Veteran", or "Pilot" for one that has only a level.
[[nodiscard]] inline std::string titleOf(flight::PilotKind pilot) {
    return pilot < flight::PilotKind::Level1 ? capitalised(nameOf(pilot)) : "Pilot";
}

/// How a game of any mode came out. With neither winners nor a score, it was a draw.
struct Result {
    FixedList<flight::SeatIndex, flight::maxSeats> winners;
    std::optional<int> score;

    constexpr bool operator==(const Result&) const = default;

    static constexpr void fields(auto& field) {
        field("winners", &Result::winners, {0, flight::maxSeats - 1});
        field("score", &Result::score, {0, INT32_MAX});
    }
};

/// How far a game for points has come. It counts even if the game is left there.
struct Progress {
    int score{};
    std::optional<int> wave;

    constexpr bool operator==(const Progress&) const = default;

    static constexpr void fields(auto& field) {
        field("score", &Progress::score, {0, INT32_MAX});
        field("wave", &Progress::wave, {0, INT32_MAX});
    }
};

/// The state of any game that its set-up, the content, and the controls and commands given to it
/// decide bit for bit. Beside it there must also be:
///
///     void step(State&, const flight::SeatControls&, const Content&, Events&);
///     void storeShown(auto& file, State&);
///
/// `Events` is the list of its kind of world, or TickEvents. `storeShown` gives a storage::Coder
/// what its screen shows beyond its worlds, as in `file.value(state.score)`. It is part of the
/// replay format: changing it needs a new format, and a way to read the old.
///
/// A mode adds any of these that it needs:
///
///     // Why a set-up from a file cannot be started, though each field is within its limits.
///     std::optional<std::string> faultIn(const Setup&, const Content&);
///     // The stream of a seat's computer pilot. Otherwise it follows from `setup.seed` and the
///     seat. Random pilotStream(const State&, flight::SeatIndex);
///     // If it is played for points.
///     std::optional<Progress> progressOf(const State&);
///     // A computer pilot's reply to a choice that the game puts to its seat.
///     void answerFor(const State&, flight::SeatIndex, flight::Controls&);
///     // What a seat flies for, in space. Otherwise it fights.
///     Orders ordersFor(const State&, flight::SeatIndex, const Content&);
///     // If what `storeShown` stores moves between two frames of a track.
///     void blendShown(State&, const State& later, Ratio progress);
///     // With `using Command = ...` in the state. One that is refused changes nothing.
///     std::optional<Refusal> apply(State&, const Command&, const Content&, TickEvents&);
///     // The surface that is flown over for now, if any, while `world` waits. Const and not.
///     surface::World* visitedSurface(State&);
template <class State>
concept Mode = HasFields<State> && requires(const State& state, const Content& content) {
    { State::modeName } -> std::convertible_to<std::string_view>;
    { start(state.setup, content) } -> std::same_as<State>;
    { resultOf(state) } -> std::same_as<std::optional<Result>>;
    state.world;
};

[[nodiscard]] bool finished(const Mode auto& state) {
    return resultOf(state).has_value();
}

} // namespace twinwake::game
