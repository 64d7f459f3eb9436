#pragma once

#include "twinwake/game/duel.hpp"
#include "twinwake/game/invasion.hpp"
#include "twinwake/game/surface.hpp"

#include <variant>

namespace twinwake::game {

template <Mode... States>
struct ModeList {
    using Setup = std::variant<decltype(States::setup)...>;
    using Game = std::variant<States...>;
    static constexpr auto modeNames = names(States::modeName...);
};

/// Every mode that can be recorded, stored and verified. Recordings store the mode by position:
/// add new ones at the end.
using Modes = ModeList<Duel, SurfaceGame, Invasion>;

using Setup = Modes::Setup;
using Game = Modes::Game;
inline constexpr auto modeNames = Modes::modeNames;

/// What happened in a tick: a list for each kind of world, of which a game fills one.
struct Happenings {
    flight::Events space;
    surface::Events ground;

    [[nodiscard]] flight::Events& in(const flight::World& /*world*/) { return space; }
    [[nodiscard]] surface::Events& in(const surface::World& /*world*/) { return ground; }
    void clear() {
        space.clear();
        ground.clear();
    }
};

[[nodiscard]] Game startGame(const Setup& setup, const Rules& rules);
void stepGame(Game& game, const flight::SeatControls& controls, const Rules& rules,
              Happenings& happenings);
[[nodiscard]] bool gameFinished(const Game& game);
[[nodiscard]] std::uint64_t gameHash(const Game& game);

} // namespace twinwake::game
