#pragma once

#include "twinwake/game/cup.hpp"
#include "twinwake/game/match.hpp"
#include "twinwake/game/modes.hpp"

namespace twinwake::game {

enum class Billing : std::uint8_t { Cup, Match, Defence };
constexpr auto namesOf(Billing) {
    return names("cup", "match", "defence");
}

/// What is to be played. Each billing heeds only its own part.
struct Programme {
    Billing billing{};
    int cupRounds = 1;

    Ref<PlayMode> mode;
    Ref<Arena> arena;
    int bestOf = 1;
    Teams teams{};

    Weather weather{};
    bool endless{};

    Ticks longest = longestRound; ///< A game that lasts so long is broken off, with the evening.

    constexpr bool operator==(const Programme&) const = default;

    static constexpr void fields(auto& field) {
        field("billing", &Programme::billing);
        field("cup_rounds", &Programme::cupRounds, {1, mostCupRounds});
        field("mode", &Programme::mode);
        field("arena", &Programme::arena);
        field("best_of", &Programme::bestOf, {1, matchLengths.back()});
        field("teams", &Programme::teams);
        field("weather", &Programme::weather);
        field("endless", &Programme::endless);
        field("longest", &Programme::longest, between(oneTick, longestRound));
    }
};

[[nodiscard]] Programme defaultProgramme(const Content& content);
/// Why so many seats cannot play it, if they cannot.
[[nodiscard]] std::optional<std::string> faultIn(const Programme& programme, std::size_t seats,
                                                 const Content& content);

enum class Act : std::uint8_t {
    Briefing, ///< Before each round of a cup.
    Playing,
    Between,
    Over,
};

/// A programme under way: its games in order, and what has come of them. The same start and the
/// same calls give the same evening on every machine.
struct Evening {
    Programme programme;
    Entrants entrants;
    std::uint64_t seed{};
    Act act{};
    Match match;
    Cup cup;
};

/// The programme must have no fault. It sets the entrants' numbers and teams.
[[nodiscard]] Evening startEvening(const Programme& programme, Entrants entrants,
                                   std::uint64_t seed, const Content& content);
/// While it is `Playing`.
[[nodiscard]] Setup setupInPlay(const Evening& evening, const Content& content);

// These two change nothing, and give false, if that is not what the evening is waiting for.

/// `result` is that of a round that came to its outcome. Without one, the evening is over.
bool endGame(Evening& evening, const std::optional<RoundResult>& result, const Content& content);
/// From a briefing, or from between games. `offer` is the chooser's, if a cup has one.
bool goOn(Evening& evening, int offer, const Content& content);

} // namespace twinwake::game
