#pragma once

#include "twinwake/flight/controls.hpp"
#include "twinwake/game/rules.hpp"
#include "twinwake/math/hash.hpp"

namespace twinwake::game {

/// Longer than the longest duel that any rules allow. A recording stops here.
inline constexpr Ticks longestRecording = seconds(65 * 60);

/// How a game of any mode came out. With neither winners nor a score, it was a draw.
struct Result {
    FixedList<flight::SeatIndex, flight::maxSeats> winners;
    std::optional<int> score;

    constexpr bool operator==(const Result&) const = default;
};

/// The state of any game that its set-up, the rules and each tick's controls decide bit for bit.
/// Beside it there must also be:
///
///     void step(State&, const flight::SeatControls&, const Rules&, Events&);
///     void storeSetup(auto& file, Setup&);  // All of the set-up.
///     void storeShown(auto& file, State&);  // What its screen shows, beyond its world.
///
/// The last two list fields and their ranges to a storage::Coder, which writes or reads them. They
/// are part of the replay format: changing one needs a new format, and a way to read the old.
template <class State>
concept Mode = requires(const State& state, const Rules& rules, Hasher& hasher) {
    { State::modeName } -> std::convertible_to<std::string_view>;
    { start(state.setup, rules) } -> std::same_as<State>;
    { resultOf(state) } -> std::same_as<std::optional<Result>>;
    hashInto(hasher, state);
    state.world;
};

[[nodiscard]] bool finished(const Mode auto& state) {
    return resultOf(state).has_value();
}

} // namespace twinwake::game
