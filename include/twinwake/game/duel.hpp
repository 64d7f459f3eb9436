#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/game/entrant.hpp"
#include "twinwake/game/marks.hpp"
#include "twinwake/game/mode.hpp"

namespace twinwake::game {

/// With the content and each tick's controls, this decides a round bit for bit.
struct DuelSetup {
    std::uint64_t seed{};
    Entrants entrants;
    Ref<Arena> arena;
    Ref<PlayMode> mode;
    bool friendlyFire{};
    /// Of the mode's target and clock, and of the wait for a closing edge.
    int lengthPercent = 100;

    constexpr bool operator==(const DuelSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("seed", &DuelSetup::seed);
        field("entrants", &DuelSetup::entrants);
        field("arena", &DuelSetup::arena);
        field("mode", &DuelSetup::mode);
        field("friendly_fire", &DuelSetup::friendlyFire);
        field("length_percent", &DuelSetup::lengthPercent, {10, 200});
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

enum class Ending : std::uint8_t { Gunfire, Missile, Collision, Boundary, Hits, Time, Burn, Score };
constexpr auto namesOf(Ending) {
    return names("laser", "missile", "collision", "boundary", "hits", "time", "burn", "score");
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

/// What a seat did in a round that its tally does not tell.
struct Feats {
    int points{}; ///< Its own part of its side's score.
    int losses{};
    int burnKills{};
    int steals{};       ///< Lanterns, cargoes and lamps taken from another side.
    Ticks carried;      ///< With a lantern or a cargo.
    Ticks leading;      ///< With its side alone in front.
    int worstDeficit{}; ///< The furthest that its side was behind.
    int mischief{};     ///< The shielding that it stripped as a moth.
    int swatted{};      ///< Other seats' moths.

    static constexpr void fields(auto& field) {
        field("points", &Feats::points, flight::limits::count);
        field("losses", &Feats::losses, flight::limits::count);
        field("burn_kills", &Feats::burnKills, flight::limits::count);
        field("steals", &Feats::steals, flight::limits::count);
        field("carried", &Feats::carried, flight::limits::count);
        field("leading", &Feats::leading, flight::limits::count);
        field("worst_deficit", &Feats::worstDeficit, flight::limits::count);
        field("mischief", &Feats::mischief, flight::limits::count);
        field("swatted", &Feats::swatted, flight::limits::count);
    }
};

/// How a seat stands in a round.
struct Berth {
    int score{};                   ///< Its side's.
    Ticks scoredAt;                ///< The tick on which that last rose.
    std::optional<int> spareShips; ///< Nothing if there is no end to them.
    Ticks out;                     ///< Spent with nothing to fly.
    Ticks outSince;                ///< The tick on which it lost its last ship, or zero.
    Feats feats;

    static constexpr void fields(auto& field) {
        field("score", &Berth::score, flight::limits::count);
        field("scored_at", &Berth::scoredAt);
        field("spare_ships", &Berth::spareShips, {0, mostLives});
        field("out", &Berth::out);
        field("out_since", &Berth::outSince);
        field("feats", &Berth::feats);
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
    Marks marks;
    int target{};              ///< The score that wins at once, if above zero.
    std::optional<Ticks> bell; ///< The tick on which the clock runs out, if it is played to one.
    bool handicapped{};        ///< The entrants' handicaps differ.

    static constexpr void fields(auto& field) {
        field("setup", &Duel::setup);
        field("world", &Duel::world);
        field("countdown", &Duel::countdown);
        field("outcome", &Duel::outcome);
        field("berths", &Duel::berths);
        field("marks", &Duel::marks);
        field("target", &Duel::target);
        field("bell", &Duel::bell);
        field("handicapped", &Duel::handicapped);
    }
};

[[nodiscard]] Duel start(const DuelSetup& setup, const Content& content);
void step(Duel& duel, const flight::SeatControls& controls, const Content& content,
          flight::Events& events);

/// What a seat has towards its `hitsToWin`.
[[nodiscard]] int hitsScored(const flight::Tally& tally, const DuelRules& rules);

[[nodiscard]] bool won(const Duel& duel, flight::SeatIndex seat);
[[nodiscard]] std::optional<Result> resultOf(const Duel& duel);
/// From 1: by who won, who lasted, score, and then who reached it first. Team-mates share a place,
/// and so do the leaders of a drawn round.
[[nodiscard]] int placeOf(const Duel& duel, flight::SeatIndex seat);

/// Whether a seat has lost its last ship. It may be flying a moth.
[[nodiscard]] bool isOut(const Duel& duel, flight::SeatIndex seat);
/// How long a seat with nothing to fly has to wait, if anything is coming.
[[nodiscard]] std::optional<Ticks> returnsIn(const Duel& duel, flight::SeatIndex seat,
                                             const Content& content);

[[nodiscard]] Orders ordersFor(const Duel& duel, flight::SeatIndex seat, const Content& content);

[[nodiscard]] inline Random pilotStream(const Duel& duel, flight::SeatIndex seat) {
    return pilotStream(duel.setup.seed, duel.setup.entrants[seat]);
}

void storeShown(auto& file, Duel& duel) {
    file.value(duel.countdown);
    // Two flags in one value, so that a track which has no standings reads the same.
    constexpr int hasOutcome = 1;
    constexpr int hasStandings = 2;
    int parts = (duel.outcome ? hasOutcome : 0) | hasStandings;
    file.number(parts, 0, hasOutcome | hasStandings);
    duel.outcome =
        (parts & hasOutcome) != 0 ? std::optional{duel.outcome.value_or(Outcome{})} : std::nullopt;
    if (duel.outcome) file.value(*duel.outcome);
    if ((parts & hasStandings) == 0) return;

    file.value(duel.target, flight::limits::count);
    file.value(duel.bell, flight::limits::count);
    for (Berth& berth : duel.berths) {
        for (int* count : {&berth.score, &berth.feats.points, &berth.outSince.raw})
            file.number(*count, 0, INT32_MAX);
        file.value(berth.spareShips, {0, mostLives});
    }
    storeShown(file, duel.marks, duel.berths.size());
}

/// Moves what a track shows part of the way to its next frame.
void blendShown(Duel& shown, const Duel& later, Ratio progress);

} // namespace twinwake::game
