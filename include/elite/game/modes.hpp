#pragma once

#include "elite/game/duel.hpp"
#include "elite/game/invasion.hpp"
#include "elite/game/surface.hpp"

#include <variant>

namespace elite::game {

// A mode is any game that its set-up, the rules and each tick's controls decide bit for bit. It
// has a set-up, a state with members `setup` and `world`, and these functions beside them:
//
//     State start(const Setup&, const Rules&);
//     void step(State&, const flight::SeatControls&, const Rules&, Events&);
//     bool finished(const State&);
//     void hashInto(Hasher&, const State&);
//
// List it in the three declarations below and in src/storage/replay/fields.hpp, and it can be
// recorded, stored and verified. Recordings store the mode by position: add new ones at the end.

using Setup = std::variant<DuelSetup, SurfaceSetup, InvasionSetup>;
using Game = std::variant<Duel, SurfaceGame, Invasion>;
inline constexpr auto modeNames = names("duel", "surface", "invasion");

static_assert(std::variant_size_v<Setup> == modeNames.size());
static_assert(std::variant_size_v<Game> == modeNames.size());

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

[[nodiscard]] inline bool finished(const Duel& duel) {
    return duel.outcome.has_value();
}

[[nodiscard]] Game startGame(const Setup& setup, const Rules& rules);
void stepGame(Game& game, const flight::SeatControls& controls, const Rules& rules,
              Happenings& happenings);
[[nodiscard]] bool gameFinished(const Game& game);
[[nodiscard]] std::uint64_t gameHash(const Game& game);

} // namespace elite::game
