#pragma once

#include "twinwake/galaxy/chart.hpp"
#include "twinwake/game/mode.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::game {

enum class SurfaceMode : std::uint8_t {
    Score, ///< One seat, a few lives, and points for shooting the right things.
    Duel,  ///< Two seats with a pad each. The last with a life left wins.
};
constexpr auto namesOf(SurfaceMode) {
    return names("score", "duel");
}

[[nodiscard]] constexpr std::size_t seatsFor(SurfaceMode mode) {
    return mode == SurfaceMode::Duel ? 2 : 1;
}

/// With each tick's controls, this decides a game bit for bit.
struct SurfaceSetup {
    std::uint64_t seed{};
    SurfaceMode mode{};
    std::optional<galaxy::SystemId> system;
    /// What is flown over when there is no system. With neither, it is the rules' own.
    std::optional<Ref<surface::Landscape>> landscape;
    std::array<surface::Handling, surface::maxCraft> handling{};

    constexpr bool operator==(const SurfaceSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("seed", &SurfaceSetup::seed);
        field("mode", &SurfaceSetup::mode);
        field("system", &SurfaceSetup::system);
        field("landscape", &SurfaceSetup::landscape);
        field("handling", &SurfaceSetup::handling);
    }
};

/// The same game with classic handling in every seat, which is what computer pilots fly.
[[nodiscard]] constexpr SurfaceSetup computerSurfaceGame(SurfaceSetup setup) {
    setup.handling.fill(surface::Handling::Classic);
    return setup;
}

struct SurfaceOutcome {
    std::optional<flight::SeatIndex> winner; ///< Nothing for a draw, and in the score game.
    Ticks tick;

    static constexpr void fields(auto& field) {
        field("winner", &SurfaceOutcome::winner, {0, surface::maxCraft - 1});
        field("tick", &SurfaceOutcome::tick, {0, INT32_MAX});
    }
};

/// After the outcome it can be stepped on, while the dust settles.
struct SurfaceGame {
    static constexpr std::string_view modeName = "surface";

    SurfaceSetup setup;
    surface::World world;
    std::optional<SurfaceOutcome> outcome;

    static constexpr void fields(auto& field) {
        field("setup", &SurfaceGame::setup);
        field("world", &SurfaceGame::world);
        field("outcome", &SurfaceGame::outcome);
    }
};

/// The name of the system or landscape.
[[nodiscard]] const std::string& placeOf(const SurfaceSetup& setup, const Content& content);

[[nodiscard]] SurfaceGame start(const SurfaceSetup& setup, const Content& content);
void step(SurfaceGame& game, const flight::SeatControls& controls, const Content& content,
          surface::Events& events);

[[nodiscard]] std::optional<Result> resultOf(const SurfaceGame& game);
[[nodiscard]] std::optional<Progress> progressOf(const SurfaceGame& game);

/// Any of a chart's, for a game that lets its seed choose.
[[nodiscard]] galaxy::SystemId systemForSeed(const galaxy::Chart& chart, std::uint64_t seed);

[[nodiscard]] Random pilotStream(const SurfaceGame& game, flight::SeatIndex seat);

void storeShown(auto& file, SurfaceGame& game) {
    file.value(game.outcome);
}

} // namespace twinwake::game
