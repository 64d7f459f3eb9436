#pragma once

#include "twinwake/game/modes.hpp"

#include <string>
#include <vector>

namespace twinwake::game {

/// Raise this with any change to the core that alters what a recorded game does. Older recordings
/// are then watched from their track instead of being simulated.
inline constexpr int simulationVersion = 1;

struct RecordedTick {
    flight::SeatControls controls;
    /// The low bits of the hash after the tick: enough to name the first tick that goes astray.
    std::uint16_t check{};

    constexpr bool operator==(const RecordedTick&) const = default;
};

/// One game, from its start to its finish or to wherever it was left.
struct Recording {
    Setup setup;
    Rules rules;
    std::vector<std::string> names; ///< Who had each seat, as shown on screen.
    std::vector<RecordedTick> ticks;
    std::uint64_t hash{};         ///< After the last tick.
    std::optional<Result> result; ///< Nothing if it was left before its finish.

    [[nodiscard]] Ticks length() const { return {static_cast<std::int32_t>(ticks.size())}; }
};

class Recorder {
public:
    Recorder(const Setup& setup, const Rules& rules, std::vector<std::string> names);

    /// Call after each step, with the controls it took. Ticks after the finish are left out.
    template <Mode State>
    void add(const flight::SeatControls& controls, const State& after) {
        if (recording_.result || recording_.length() == longestRecording) return;
        append(controls, Hasher{}.add(after).value(), resultOf(after));
    }

    [[nodiscard]] const Recording& recording() const { return recording_; }

private:
    void append(const flight::SeatControls& controls, std::uint64_t hash,
                const std::optional<Result>& result);

    Recording recording_;
};

/// Simulates a recording afresh, and gives the first tick after which the game differs from it.
[[nodiscard]] std::optional<Ticks> firstDivergence(const Recording& recording);

} // namespace twinwake::game
