#pragma once

#include "twinwake/flight/rules.hpp"
#include "twinwake/game/entrant.hpp"

namespace twinwake::game {

/// What one step of a handicap is worth, and how fast the automatic one moves.
struct HandicapRules {
    Ratio strength;        ///< Compounded.
    Ratio pace;            ///< Of top speed.
    int afterCloseRound{}; ///< The steps that pass to a seat that only just lost.
    int afterRout{};       ///< And to one that lost with nothing to show.

    static constexpr void fields(auto& field) {
        field("strength", &HandicapRules::strength, between(Ratio{}, Ratio::of(1, 2)));
        field("pace", &HandicapRules::pace, between(Ratio{}, Ratio::of(1, 25)));
        field("after_close_round", &HandicapRules::afterCloseRound, {0, 2 * mostHandicap});
        field("after_rout", &HandicapRules::afterRout, {0, 2 * mostHandicap});
    }
};

/// The most that a cup can be set to last. A tie at the top adds deciders.
inline constexpr int mostCupRounds = 12;
inline constexpr int mostDeciders = 4;

struct CupRules {
    int rounds = 1;
    int lengthPercent = 100; ///< Of each mode's usual clock and target.
    int forFlying{};
    int perRivalBeaten{};
    int forWinning{};
    int finalStakes = 1;
    int deciders{};

    static constexpr void fields(auto& field) {
        field("rounds", &CupRules::rounds, {1, mostCupRounds});
        field("length_percent", &CupRules::lengthPercent, {10, 200});
        field("for_flying", &CupRules::forFlying, {0, 100});
        field("per_rival_beaten", &CupRules::perRivalBeaten, {0, 100});
        field("for_winning", &CupRules::forWinning, {0, 100});
        field("final_stakes", &CupRules::finalStakes, {1, 10});
        field("deciders", &CupRules::deciders, {0, mostDeciders});
    }
};

/// Terms for one round of a cup, which whoever is last may choose.
struct Favour {
    std::string id;
    std::string title;
    std::string remark;
    int toChooser{}; ///< Steps of handicap.
    int toLeader{};
    int stakes = 1; ///< Multiplies the round's points.
    int bounty{};   ///< Points for finishing ahead of the leader.
    std::optional<Ref<flight::Hull>> hull;
    std::optional<Ref<flight::Weapon>> weapon;
    flight::Fitting fitting; ///< For the chooser alone.
    int weight = 1;
    int appeal{}; ///< To a computer pilot.

    static constexpr void fields(auto& field) {
        field("id", &Favour::id, flight::limits::id);
        field("title", &Favour::title, flight::limits::title);
        field("remark", &Favour::remark, flight::limits::remark);
        field("to_chooser", &Favour::toChooser, handicapLimits);
        field("to_leader", &Favour::toLeader, handicapLimits);
        field("stakes", &Favour::stakes, {1, 10});
        field("bounty", &Favour::bounty, {0, 100});
        field("hull", &Favour::hull);
        field("weapon", &Favour::weapon);
        field("", &Favour::fitting);
        field("weight", &Favour::weight, {0, 10'000});
        field("appeal", &Favour::appeal, {0, 1'000});
    }
};

// clang-format off
/// Something that is counted for each seat over a whole cup.
enum class Deed : std::uint8_t {
    Kills, Losses, Shots, Misses, Accuracy, MissileHits, DamageDealt, DamageTaken, Burns, BurnHits,
    BurnKills, Riding, Steals, Carrying, Leading, Mischief, Swatted, Rounds, Wins, SecondPlaces,
    Choices, Climb,
};
constexpr auto namesOf(Deed) {
    return names(
        "kills", "losses", "shots", "misses", "accuracy", "missile_hits", "damage_dealt",
        "damage_taken", "burns", "burn_hits", "burn_kills", "riding", "steals", "carrying",
        "leading", "mischief", "swatted", "rounds", "wins", "second_places", "choices", "climb");
}
// clang-format on

/// Whom an award can go to.
enum class Claim : std::uint8_t { Most, Fewest, Anyone };
constexpr auto namesOf(Claim) {
    return names("most", "fewest", "anyone");
}

struct Award {
    std::string id;
    std::string title;
    std::string remark; ///< "{}" stands for the figure.
    Deed deed{};
    Claim claim{};
    int atLeast{};
    int weight = 1;

    static constexpr void fields(auto& field) {
        field("id", &Award::id, flight::limits::id);
        field("title", &Award::title, flight::limits::title);
        field("remark", &Award::remark, flight::limits::remark);
        field("deed", &Award::deed, required);
        field("claim", &Award::claim);
        field("at_least", &Award::atLeast, {0, 1'000'000});
        field("weight", &Award::weight, {0, 10'000});
    }
};

/// The rows and figures of an evening among friends.
struct PartyRules {
    HandicapRules handicap;
    CupRules cup;
    Rows<Favour> favours;
    Rows<Award> awards;

    static constexpr void fields(auto& field) {
        field("handicap", &PartyRules::handicap);
        field("cup", &PartyRules::cup);
        field("favours", &PartyRules::favours);
        field("awards", &PartyRules::awards);
    }
};

} // namespace twinwake::game
