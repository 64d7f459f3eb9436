#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/game/entrant.hpp"
#include "twinwake/game/mode.hpp"

namespace twinwake::game {

/// The ships that a duel offers, in the order of the set-up screen.
inline constexpr auto duelShips = [] {
    using enum flight::ShipType;
    return std::array{CobraMk3, Python, Anaconda, Viper, Sidewinder, Mamba, Krait, Moray, Thargoid};
}();

enum class Arena : std::uint8_t { OpenSpace, Asteroids, Station, Sun };
constexpr auto namesOf(Arena) {
    return names("open_space", "asteroids", "station", "sun");
}

/// With the rules and each tick's controls, this decides a round bit for bit.
struct DuelSetup {
    std::uint64_t seed{};
    Entrants entrants;
    Arena arena = Arena::OpenSpace;
    bool friendlyFire{};

    constexpr bool operator==(const DuelSetup&) const = default;
};

/// A free-for-all between default loadouts.
[[nodiscard]] DuelSetup defaultDuel(std::uint64_t seed, std::size_t seats = 2);

/// The stream for an entrant's computer pilot.
[[nodiscard]] Random pilotStream(std::uint64_t seed, const Entrant& entrant);

enum class Ending : std::uint8_t { Laser, Missile, Collision, Boundary, Hits, Time };
constexpr auto namesOf(Ending) {
    return names("laser", "missile", "collision", "boundary", "hits", "time");
}

struct Outcome {
    std::optional<int> winningTeam; ///< Nothing for a draw.
    Ending ending{};
    Ticks tick;
};

/// One round. After the outcome it can be stepped on, with the ships coasting.
struct Duel {
    static constexpr std::string_view modeName = "duel";

    DuelSetup setup;
    flight::World world;
    Ticks countdown; ///< Until weapons are free.
    std::optional<Outcome> outcome;
};

[[nodiscard]] Duel start(const DuelSetup& setup, const Rules& rules);
void step(Duel& duel, const flight::SeatControls& controls, const Rules& rules,
          flight::Events& events);

[[nodiscard]] bool won(const Duel& duel, flight::SeatIndex seat);
[[nodiscard]] std::optional<Result> resultOf(const Duel& duel);

void hashInto(Hasher& hasher, const Duel& duel);

void storeSetup(auto& file, DuelSetup& setup) {
    file.bits(setup.seed);
    storeEntrants(file, setup.entrants);
    file.choice(setup.arena);
    file.flag(setup.friendlyFire);
}

void storeShown(auto& file, Duel& duel) {
    file.rough(duel.countdown, 0, longestRecording);
    file.maybe(duel.outcome, [&](Outcome& outcome) {
        file.maybe(outcome.winningTeam, [&](int& team) { file.number(team, 0, flight::maxSeats); });
        file.choice(outcome.ending);
        file.rough(outcome.tick, 0, longestRecording);
    });
}

} // namespace twinwake::game
