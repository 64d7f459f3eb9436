#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/game/entrant.hpp"
#include "twinwake/game/mode.hpp"

namespace twinwake::game {

/// With the content and each tick's controls, this decides a round bit for bit.
struct DuelSetup {
    std::uint64_t seed{};
    Entrants entrants;
    Ref<Arena> arena;
    Ref<PlayMode> mode;
    bool friendlyFire{};

    constexpr bool operator==(const DuelSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("seed", &DuelSetup::seed);
        field("entrants", &DuelSetup::entrants);
        field("arena", &DuelSetup::arena);
        field("mode", &DuelSetup::mode);
        field("friendly_fire", &DuelSetup::friendlyFire);
    }
};

/// A free-for-all between default loadouts, in the default arena and mode.
[[nodiscard]] DuelSetup defaultDuel(const Content& content, std::uint64_t seed,
                                    std::size_t seats = 2);

/// The hulls or weapons that a duel offers, in the order of the packs.
template <class Row>
[[nodiscard]] std::vector<Ref<Row>> offeredInDuels(const Rows<Row>& rows) {
    std::vector<Ref<Row>> offered;
    for (const Row& row : rows)
        if (row.inDuels) offered.push_back(rows.refTo(row));
    return offered;
}

/// Why entrants cannot be seated together, if they cannot.
[[nodiscard]] std::optional<std::string> faultIn(const Entrants& entrants);
[[nodiscard]] std::optional<std::string> faultIn(const DuelSetup& setup, const Content& content);

/// The stream for an entrant's computer pilot.
[[nodiscard]] Random pilotStream(std::uint64_t seed, const Entrant& entrant);

enum class Ending : std::uint8_t { Laser, Missile, Collision, Boundary, Hits, Time, Burn };
constexpr auto namesOf(Ending) {
    return names("laser", "missile", "collision", "boundary", "hits", "time", "burn");
}

struct Outcome {
    std::optional<int> winningTeam; ///< Nothing for a draw.
    Ending ending{};
    Ticks tick;

    static constexpr void fields(auto& field) {
        field("winning_team", &Outcome::winningTeam, flight::teamLimits);
        field("ending", &Outcome::ending);
        field("tick", &Outcome::tick);
    }
};

/// How a seat has fared in a round, beyond its tally.
struct Berth {
    int spareShips{};
    Ticks out; ///< Spent with nothing to fly.

    static constexpr void fields(auto& field) {
        field("spare_ships", &Berth::spareShips, {0, mostLives});
        field("out", &Berth::out);
    }
};

/// One round. After the outcome it can be stepped on, with the ships coasting.
struct Duel {
    static constexpr std::string_view modeName = "duel";

    DuelSetup setup;
    flight::World world;
    Ticks countdown; ///< Until weapons are free.
    std::optional<Outcome> outcome;
    FixedList<Berth, flight::maxSeats> berths; ///< In seat order.

    static constexpr void fields(auto& field) {
        field("setup", &Duel::setup);
        field("world", &Duel::world);
        field("countdown", &Duel::countdown);
        field("outcome", &Duel::outcome);
        field("berths", &Duel::berths);
    }
};

[[nodiscard]] Duel start(const DuelSetup& setup, const Content& content);
void step(Duel& duel, const flight::SeatControls& controls, const Content& content,
          flight::Events& events);

/// What a seat has towards its `hitsToWin`.
[[nodiscard]] int hitsScored(const flight::Tally& tally, const DuelRules& rules);

[[nodiscard]] bool won(const Duel& duel, flight::SeatIndex seat);
[[nodiscard]] std::optional<Result> resultOf(const Duel& duel);

[[nodiscard]] inline Random pilotStream(const Duel& duel, flight::SeatIndex seat) {
    return pilotStream(duel.setup.seed, duel.setup.entrants[seat]);
}

void storeShown(auto& file, Duel& duel) {
    file.value(duel.countdown);
    file.value(duel.outcome);
}

} // namespace twinwake::game
