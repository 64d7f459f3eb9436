#pragma once

#include "twinwake/galaxy/chart.hpp"
#include "twinwake/game/mode.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::game {

enum class SurfaceMode : std::uint8_t {
    Score,  ///< One seat, a few lives, and points for shooting the right things.
    Duel,   ///< A gunfight, with a pad each.
    Race,   ///< Laps of a ring of buoys.
    Rescue, ///< All together, to bring enough people home from their rafts.
};
constexpr auto namesOf(SurfaceMode) {
    return names("score", "duel", "race", "rescue");
}

[[nodiscard]] constexpr bool hasRivals(SurfaceMode mode) {
    return mode == SurfaceMode::Duel || mode == SurfaceMode::Race;
}
[[nodiscard]] constexpr std::size_t fewestSeats(SurfaceMode mode) {
    return hasRivals(mode) ? 2 : 1;
}
[[nodiscard]] constexpr std::size_t mostSeats(SurfaceMode mode) {
    return mode == SurfaceMode::Score ? 1 : surface::maxCraft;
}

[[nodiscard]] constexpr surface::Handling computersHandling(SurfaceMode mode) {
    return mode == SurfaceMode::Race || mode == SurfaceMode::Rescue ? surface::Handling::Assisted
                                                                    : surface::Handling::Classic;
}

/// With each tick's controls, this decides a game bit for bit.
struct SurfaceSetup {
    std::uint64_t seed{};
    SurfaceMode mode{};
    std::optional<galaxy::SystemId> system;
    /// What is flown over when there is no system. With neither, it is the rules' own.
    std::optional<Ref<surface::Landscape>> landscape;
    /// In a race it is assisted whatever this says, for classic handling has no top speed.
    std::array<surface::Handling, surface::maxCraft> handling{};
    std::uint8_t seats{}; ///< Held within what the mode takes.

    constexpr bool operator==(const SurfaceSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("seed", &SurfaceSetup::seed);
        field("mode", &SurfaceSetup::mode);
        field("system", &SurfaceSetup::system);
        field("landscape", &SurfaceSetup::landscape);
        field("handling", &SurfaceSetup::handling);
        field("seats", &SurfaceSetup::seats, {0, surface::maxCraft});
    }
};

/// The same game with the handling that computer pilots fly in every seat.
[[nodiscard]] constexpr SurfaceSetup computerSurfaceGame(SurfaceSetup setup) {
    setup.handling.fill(computersHandling(setup.mode));
    return setup;
}

struct SurfaceOutcome {
    std::optional<flight::SeatIndex> winner; ///< Nothing for a draw, or with no rivals.
    Ticks tick;
    bool goalMet{}; ///< In a rescue.

    static constexpr void fields(auto& field) {
        field("winner", &SurfaceOutcome::winner, {0, surface::maxCraft - 1});
        field("tick", &SurfaceOutcome::tick, {0, INT32_MAX});
        field("goal_met", &SurfaceOutcome::goalMet);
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

[[nodiscard]] const surface::Billing& billingOf(SurfaceMode mode, const surface::Rules& rules);
[[nodiscard]] std::optional<Ticks> timeLimitOf(SurfaceMode mode, const surface::Rules& rules);
/// The tally that wins: a seat's own, or in a rescue everybody's together. Zero in the score game.
[[nodiscard]] int tallyToWin(const SurfaceGame& game, const surface::Rules& rules);
/// The score, or the people that all have brought home.
[[nodiscard]] int scoreOf(const SurfaceGame& game);
/// How many rivals are ahead of a seat.
[[nodiscard]] int placeOf(const SurfaceGame& game, flight::SeatIndex seat);

[[nodiscard]] SurfaceGame start(const SurfaceSetup& setup, const Content& content);
void step(SurfaceGame& game, const flight::SeatControls& controls, const Content& content,
          surface::Events& events);

[[nodiscard]] std::optional<Result> resultOf(const SurfaceGame& game);
[[nodiscard]] std::optional<Progress> progressOf(const SurfaceGame& game);

/// Open water near the pad if a few tries can find it, with room to hover.
[[nodiscard]] Vector placeForRaft(surface::World& world, const surface::RescueRules& rescue);
/// From the pad's centre.
[[nodiscard]] Vector berthOnSharedPad(std::size_t seat, std::size_t seats);

/// Any of a chart's, for a game that lets its seed choose.
[[nodiscard]] galaxy::SystemId systemForSeed(const galaxy::Chart& chart, std::uint64_t seed);

[[nodiscard]] Random pilotStream(const SurfaceGame& game, flight::SeatIndex seat);

void storeShown(auto& file, SurfaceGame& game) {
    file.value(game.outcome);
}

} // namespace twinwake::game
