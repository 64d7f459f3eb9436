#pragma once

#include "twinwake/game/runner.hpp"

#include <chrono>
#include <functional>
#include <stdexcept>

namespace twinwake::programs {

inline constexpr std::string_view programPrefix = "exec:";

inline constexpr std::size_t longestAnswer = 4'096; ///< In bytes.

/// How long a program has to answer, and to end once its input has closed.
struct Patience {
    std::chrono::milliseconds first{10'000};
    std::chrono::milliseconds later{5'000};
    std::chrono::milliseconds ending{1'000};
};

/// A built-in pilot or a program, as a command line names it. Nothing else may name a program.
struct PilotChoice {
    flight::PilotKind kind = flight::PilotKind::Veteran;
    std::string command; ///< If it is not empty, the program flies.

    [[nodiscard]] bool isProgram() const { return !command.empty(); }
    /// "ace" or "program". A replay holds no command.
    [[nodiscard]] std::string name() const;
};

// These two throw std::invalid_argument, with a cause that follows the text.

[[nodiscard]] PilotChoice pilotFrom(std::string_view typed);
/// As a shell would split it, with quotes and backslashes but no expansion of any kind.
[[nodiscard]] std::vector<std::string> wordsOf(std::string_view command);

/// It names the program and the cause.
class ProgramFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The game waits for each answer, so that it repeats exactly. Starting it and flying it throw
/// ProgramFault. Destroying it closes the program's input, and then ends all that it started.
[[nodiscard]] std::unique_ptr<game::SeatPilot> waitingPilot(const PilotChoice& choice,
                                                            const game::Game& game,
                                                            flight::SeatIndex seat,
                                                            Patience patience = {});

/// For play in real time: the latest answer stands until the next comes. It never throws. After a
/// fault, which it gives to `report`, the choice's built-in pilot flies.
[[nodiscard]] std::unique_ptr<game::SeatPilot>
promptPilot(const PilotChoice& choice, const game::Game& game, flight::SeatIndex seat,
            std::function<void(const std::string&)> report, Patience patience = {});

} // namespace twinwake::programs
