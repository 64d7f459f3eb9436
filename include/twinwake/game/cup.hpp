#pragma once

#include "twinwake/game/duel.hpp"
#include "twinwake/game/round_report.hpp"

#include <variant>

namespace twinwake::game {

/// With the content and the commands, this decides a cup.
struct CupSetup {
    std::uint64_t seed{};
    Entrants entrants; ///< Two or more, each on a team of their own.
    int rounds = 1;
    bool autoHandicap{};

    static constexpr void fields(auto& field) {
        field("seed", &CupSetup::seed);
        field("entrants", &CupSetup::entrants);
        field("rounds", &CupSetup::rounds, {1, mostCupRounds});
        field("auto_handicap", &CupSetup::autoHandicap);
    }
};

/// What a round is to be.
struct Fixture {
    Ref<PlayMode> mode;
    Ref<Arena> arena;
    std::optional<Ref<Favour>> favour;
    std::optional<flight::SeatIndex> chooser; ///< Nobody chooses the first round, or a decider.

    constexpr bool operator==(const Fixture&) const = default;

    static constexpr void fields(auto& field) {
        field("mode", &Fixture::mode);
        field("arena", &Fixture::arena);
        field("favour", &Fixture::favour);
        field("chooser", &Fixture::chooser, flight::seatLimits);
    }
};

struct CupRound {
    Fixture fixture;
    BySeat<int> places{}; ///< How many seats finished ahead.
    BySeat<int> points{};

    static constexpr void fields(auto& field) {
        field("fixture", &CupRound::fixture);
        field("places", &CupRound::places, flight::seatLimits);
        field("points", &CupRound::points, flight::limits::count);
    }
};

inline constexpr std::size_t offersInACup = 3;

/// A run of short rounds. It waits for a choice while it has `offers`, and for a result while it
/// has a `next`. With neither, it is over.
struct Cup {
    CupSetup setup;
    Random random;
    BySeat<int> handicaps{}; ///< As they now stand.
    FixedList<CupRound, mostCupRounds + mostDeciders> rounds;
    FixedList<Fixture, offersInACup> offers;
    std::optional<Fixture> next;
    BySeat<flight::Tally> tallies{};
    BySeat<Feats> feats{};

    [[nodiscard]] bool isOver() const { return offers.empty() && !next; }
    [[nodiscard]] std::size_t seats() const { return setup.entrants.size(); }

    static constexpr void fields(auto& field) {
        field("setup", &Cup::setup);
        field("random", &Cup::random);
        field("handicaps", &Cup::handicaps, handicapLimits);
        field("rounds", &Cup::rounds);
        field("offers", &Cup::offers);
        field("next", &Cup::next);
        field("tallies", &Cup::tallies);
        field("feats", &Cup::feats);
    }
};

struct ChooseRound {
    static constexpr std::string_view name = "choose";

    flight::SeatIndex seat{};
    int offer{};

    static constexpr void fields(auto& field) {
        field("seat", &ChooseRound::seat, flight::seatLimits);
        field("offer", &ChooseRound::offer, {0, offersInACup - 1});
    }
};

struct ScoreRound {
    static constexpr std::string_view name = "score";

    RoundReport report;

    static constexpr void fields(auto& field) { field("report", &ScoreRound::report); }
};

using CupCommand = std::variant<ChooseRound, ScoreRound>;

enum class CupRefusal : std::uint8_t {
    NothingToChoose,
    NotTheChooser,
    NoSuchOffer,
    NoRoundToScore,
    OtherSeats, ///< The report is of a round among more or fewer.
};

[[nodiscard]] Cup startCup(const CupSetup& setup, const Content& content);
/// One that is refused changes nothing.
std::optional<CupRefusal> obey(Cup& cup, const CupCommand& command, const Content& content);

/// The round to play for a fixture of this cup, with its favour in force.
[[nodiscard]] DuelSetup roundFor(const Cup& cup, const Fixture& fixture, const Content& content);
/// What its points will be multiplied by.
[[nodiscard]] int stakesOf(const Cup& cup, const Fixture& fixture, const Content& content);
/// Whether the round to come is one of those that are added to break a tie at the top.
[[nodiscard]] inline bool needsDecider(const Cup& cup) {
    return cup.next && std::ssize(cup.rounds) >= cup.setup.rounds;
}
/// What a computer pilot takes of the offers: a good favour, in a mode that has gone well for it.
[[nodiscard]] ChooseRound computersChoice(const Cup& cup, const Content& content);

struct CupStanding {
    int points{};
    int place{}; ///< How many seats have more.
};
using CupStandings = FixedList<CupStanding, flight::maxSeats>; ///< In seat order.

/// After the first so many rounds, or else after all that have been played.
[[nodiscard]] CupStandings standingsOf(const Cup& cup, std::size_t rounds = SIZE_MAX);

/// An award, and the figure that earned it.
struct Honour {
    Ref<Award> award;
    int figure{};
};
using Honours = FixedList<Honour, 2>;

[[nodiscard]] int countOfDeed(Deed deed, const Cup& cup, flight::SeatIndex seat);
/// Each seat's most striking claims. One that leads in nothing gets an award that anyone can have.
[[nodiscard]] BySeat<Honours> honoursOf(const Cup& cup, const Content& content);
/// The award's remark, with the figure in it.
[[nodiscard]] std::string citationOf(const Honour& honour, const Content& content);

} // namespace twinwake::game
