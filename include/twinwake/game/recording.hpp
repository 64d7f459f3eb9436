#pragma once

#include "twinwake/game/control_tape.hpp"
#include "twinwake/game/modes.hpp"

#include <string>
#include <vector>

namespace twinwake::game {

/// Raise this with any change to the core that alters what a recorded game does. Older recordings
/// are then watched from their track instead of being simulated.
inline constexpr int simulationVersion = 2;

// A recording also stops when it reaches either of these.
inline constexpr std::size_t mostTapeBytes = std::size_t{64} << 20;
inline constexpr std::size_t mostRecordedCommands = 250'000;

/// Hashing costs more than stepping, so beyond this a game is checked only once a second.
inline constexpr Ticks checkedEveryTick = seconds(5 * 60);

[[nodiscard]] constexpr bool isChecked(Ticks tick) {
    return tick <= checkedEveryTick || tick % seconds(1) == Ticks{};
}

/// A command that was obeyed after so many ticks.
struct RecordedCommand {
    Ticks tick;
    AnyCommand command;
};

/// One game, from its start to its finish or to wherever it was left.
struct Recording {
    SharedContent content; ///< A file holds its recipe.
    Setup setup;
    std::vector<std::string> names; ///< Who had each seat, as shown on screen.
    ControlTape controls;
    std::vector<RecordedCommand> commands;
    /// The low bits of the hash after each tick that `isChecked`, to name where a game goes astray.
    std::vector<std::uint16_t> checks;
    std::uint64_t hash{};         ///< After the last tick and command.
    std::optional<Result> result; ///< Nothing if it was left before its finish.
    std::optional<Progress> progress;

    [[nodiscard]] Ticks length() const { return controls.length(); }
};

/// A place in a recording, from which a game is given what it was given before. A copy goes on
/// from the same place.
class Rerun {
public:
    /// With the commands that came before the first tick.
    explicit Rerun(const Recording& recording);

    /// One tick, then the commands that followed it. Beyond the end, the game coasts.
    void step(const Recording& recording, TickEvents& events);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Ticks now() const { return now_; }

private:
    friend std::optional<Ticks> firstDivergence(const Recording& recording);

    void tick(const Recording& recording, TickEvents& events);
    void obeyCommands(const Recording& recording, TickEvents& events);

    Game game_;
    Ticks now_;
    ControlTape::Cursor controls_;
    std::size_t commandsApplied_{};
};

/// Simulates a recording afresh, and gives the first check at which the game differs from it.
[[nodiscard]] std::optional<Ticks> firstDivergence(const Recording& recording);

} // namespace twinwake::game
