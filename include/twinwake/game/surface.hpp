#pragma once

#include "twinwake/game/mode.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::game {

enum class SurfaceMode : std::uint8_t {
    Score, ///< Lander's game: one seat, three lives, and points for all that it shoots.
    Duel,  ///< Two seats with a pad each. The last with a life left wins.
};
constexpr auto namesOf(SurfaceMode) {
    return names("score", "duel");
}

[[nodiscard]] constexpr std::size_t seatsFor(SurfaceMode mode) {
    return mode == SurfaceMode::Duel ? 2 : 1;
}

inline constexpr Ticks surfaceDuelLimit = seconds(300);

/// With each tick's controls, this decides a game bit for bit.
struct SurfaceSetup {
    std::uint64_t seed{};
    SurfaceMode mode{};
    std::optional<galaxy::SystemId> system; ///< Nothing for Lander's own landscape.
    std::array<surface::Handling, surface::maxCraft> handling{};

    constexpr bool operator==(const SurfaceSetup&) const = default;
};

struct SurfaceOutcome {
    std::optional<flight::SeatIndex> winner; ///< Nothing for a draw, and in the score game.
    Ticks tick;
};

/// After the outcome it can be stepped on, while the dust settles.
struct SurfaceGame {
    static constexpr std::string_view modeName = "surface";

    SurfaceSetup setup;
    surface::World world;
    std::optional<SurfaceOutcome> outcome;
};

// The rules are those of space, and play no part here.
[[nodiscard]] SurfaceGame start(const SurfaceSetup& setup, const Rules& rules);
void step(SurfaceGame& game, const flight::SeatControls& controls, const Rules& rules,
          surface::Events& events);

[[nodiscard]] std::optional<Result> resultOf(const SurfaceGame& game);

void hashInto(Hasher& hasher, const SurfaceGame& game);

void storeSetup(auto& file, SurfaceSetup& setup) {
    file.bits(setup.seed);
    file.choice(setup.mode);
    file.maybe(setup.system, [&](galaxy::SystemId& system) {
        file.number(system.galaxy, 1, galaxy::galaxyCount);
        file.number(system.index, 0, galaxy::systemsPerGalaxy - 1);
    });
    for (surface::Handling& handling : setup.handling)
        file.choice(handling);
}

void storeShown(auto& file, SurfaceGame& game) {
    file.maybe(game.outcome, [&](SurfaceOutcome& outcome) {
        file.maybe(outcome.winner, [&](flight::SeatIndex& seat) {
            file.number(seat, 0, std::ssize(game.world.craft) - 1);
        });
        file.rough(outcome.tick, 0, longestRecording);
    });
}

} // namespace twinwake::game
