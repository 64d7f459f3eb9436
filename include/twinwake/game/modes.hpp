#pragma once

#include "twinwake/game/career.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/game/duel.hpp"
#include "twinwake/game/invasion.hpp"
#include "twinwake/game/scenario.hpp"
#include "twinwake/game/surface.hpp"
#include "twinwake/game/tick_events.hpp"

#include <variant>

namespace twinwake::game {

template <class State>
concept TakesCommands = requires { typename State::Command; };

namespace detail {

template <class State>
struct CommandOf {
    using Type = std::monostate;
};

template <TakesCommands State>
struct CommandOf<State> {
    using Type = typename State::Command;
};

} // namespace detail

/// The alternatives of these three variants stand in the same order.
template <Mode... States>
struct ModeList {
    using Setup = std::variant<decltype(States::setup)...>;
    using Game = std::variant<States...>;
    using AnyCommand = std::variant<typename detail::CommandOf<States>::Type...>;

    static constexpr auto modeNames = names(States::modeName...);
    template <class State>
    static constexpr std::size_t indexOf =
        std::ranges::find(modeNames, State::modeName) - modeNames.begin();
};

/// Every mode. Naming one here lets it be run, recorded, stored and verified.
using Modes = ModeList<Duel, SurfaceGame, Invasion, Career, Scenario>;

using Setup = Modes::Setup;
using Game = Modes::Game;
using AnyCommand = Modes::AnyCommand;
inline constexpr auto modeNames = Modes::modeNames;

/// A mode's own `apply`, under a name that a class with an `apply` of its own can still reach.
template <TakesCommands State>
auto obey(State& state, const typename State::Command& command, const Content& content,
          TickEvents& events) {
    return apply(state, command, content, events);
}

/// Why a set-up that came from a file cannot be started.
[[nodiscard]] std::optional<std::string> faultInSetup(const Setup& setup, const Content& content);

[[nodiscard]] Game startGame(const Setup& setup, const Content& content);
/// These two add to `events`.
void stepGame(Game& game, const flight::SeatControls& controls, const Content& content,
              TickEvents& events);
/// False if it is refused, or is for another mode.
bool commandGame(Game& game, const AnyCommand& command, const Content& content, TickEvents& events);

[[nodiscard]] std::optional<Result> gameResult(const Game& game);
[[nodiscard]] std::optional<Progress> gameProgress(const Game& game);
[[nodiscard]] std::uint64_t gameHash(const Game& game);

/// Where the seats are flying for now. Exactly one of these two is not null.
[[nodiscard]] const flight::World* spaceOf(const Game& game);
[[nodiscard]] const surface::World* groundOf(const Game& game);

} // namespace twinwake::game
