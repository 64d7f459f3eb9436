#pragma once

#include "twinwake/game/arena_plan.hpp"
#include "twinwake/game/sketch.hpp"

namespace twinwake::game {

inline constexpr int mostLives = 99;

inline constexpr Limits upToAnHour = between(Ticks{}, seconds(3'600)).per(ticksPerSecond);
inline constexpr Limits upToAMinute = between(Ticks{}, seconds(60)).per(ticksPerSecond);

/// The figures of what a mode is played for. Each contest says what it makes of them.
struct MarkFigures {
    int count = 1;
    Length reach = Length::of(300);
    Length spread = Length::of(3'000); ///< From the arena's centre.
    Ticks claim = seconds(1);          ///< How long one takes to win.
    Ticks rest;                        ///< For so long after that, it cannot change hands.
    Ratio pace = unity;                ///< Of the top speed of whoever carries one.
    Length tether = Length::of(500);

    static constexpr void fields(auto& field) {
        field("count", &MarkFigures::count, {1, 12});
        field("reach", &MarkFigures::reach, between(Length::of(50), Length::of(2'000)));
        field("spread", &MarkFigures::spread, between(Length::of(500), Length::of(20'000)));
        field("claim_seconds", &MarkFigures::claim,
              between(oneTick, seconds(60)).per(ticksPerSecond));
        field("rest_seconds", &MarkFigures::rest, upToAMinute);
        field("pace", &MarkFigures::pace, between(unity / 4, unity));
        field("tether", &MarkFigures::tether, flight::limits::radius);
    }
};

/// A way to play.
struct PlayMode {
    std::string id;
    std::string title;
    std::string remark; ///< All that a newcomer needs, in one sentence.
    bool versus{};
    bool respawns{}; ///< Whether a seat that is lost flies again.

    // The rest is for a versus mode.
    std::string contest = "last_ship"; ///< The rules that it is played by.
    std::optional<int> lives;          ///< The ships that each seat has, if they can run out.
    int target{};                      ///< The score that wins at once, if above zero.
    std::optional<int> teamTarget;     ///< In its place, when any two seats score together.
    std::optional<Ticks> clock;        ///< When it runs out, the best score wins.
    /// The radius of an edge that stays put, in place of the duel's. Ships start half way out.
    std::optional<Length> edge;
    int harmPercent = 100;
    std::optional<int> crowdHarmPercent;   ///< In its place, while more than two seats are in.
    std::optional<Ref<flight::Hull>> hull; ///< Everyone flies this, whatever they chose.
    Ticks longerWake;                      ///< For whoever the contest gives it to.
    MarkFigures marks;
    Sketch picture;

    static constexpr void fields(auto& field) {
        field("id", &PlayMode::id, flight::limits::id);
        field("title", &PlayMode::title, flight::limits::title);
        field("remark", &PlayMode::remark, flight::limits::remark);
        field("versus", &PlayMode::versus);
        field("respawns", &PlayMode::respawns);
        field("contest", &PlayMode::contest, flight::limits::id);
        field("lives", &PlayMode::lives, {1, mostLives});
        field("target", &PlayMode::target, {0, 9'999});
        field("team_target", &PlayMode::teamTarget, {0, 9'999});
        field("clock_seconds", &PlayMode::clock,
              between(seconds(1), seconds(1'800)).per(ticksPerSecond));
        field("edge", &PlayMode::edge, between(Length::of(2'000), Length::of(50'000)));
        field("harm_percent", &PlayMode::harmPercent, flight::limits::harmPercent);
        field("crowd_harm_percent", &PlayMode::crowdHarmPercent, flight::limits::harmPercent);
        field("hull", &PlayMode::hull);
        field("longer_wake_seconds", &PlayMode::longerWake, upToAMinute);
        field("marks", &PlayMode::marks);
        field("picture", &PlayMode::picture);
    }
};

/// An arena's edge, which closes in to end a stalemate.
struct BoundaryRules {
    Length radius; ///< Zero means that there is none.
    Ticks closesFrom;
    Ticks closedAt;
    Length finalRadius;

    static constexpr void fields(auto& field) {
        field("radius", &BoundaryRules::radius, flight::limits::distance);
        field("closes_from_seconds", &BoundaryRules::closesFrom, upToAnHour);
        field("closed_at_seconds", &BoundaryRules::closedAt, upToAnHour);
        field("final_radius", &BoundaryRules::finalRadius, flight::limits::distance);
    }
};

struct DuelRules {
    Ref<Arena> arena;      ///< The default.
    Ref<Arena> firstArena; ///< What the menus offer until a player chooses.
    Ref<PlayMode> mode;
    bool backToBack{}; ///< Otherwise the start is mirrored, and varies with the seed.
    Length nearestStart;
    Length furthestStart;
    flight::Speed startSpeed;
    Ticks countdown;
    Ticks timeLimit;
    /// The damage that counts as one hit towards a target. At zero, any hit counts as one.
    flight::Energy hitWorth;
    BoundaryRules boundary;
    Ticks returnAfter = seconds(2);      ///< From the loss of a ship to the next, or to a moth.
    Ticks shelter;                       ///< For a ship that has just returned.
    Ticks overtime;                      ///< The most that is played to break a tie at the bell.
    std::optional<flight::Loadout> moth; ///< What a seat flies once it is out.

    static constexpr void fields(auto& field) {
        constexpr Limits apart = between(Length::of(1), Length::of(100'000));
        field("arena", &DuelRules::arena);
        field("first_arena", &DuelRules::firstArena);
        field("mode", &DuelRules::mode);
        field("back_to_back", &DuelRules::backToBack);
        field("nearest_start", &DuelRules::nearestStart, apart);
        field("furthest_start", &DuelRules::furthestStart, apart);
        field("start_speed", &DuelRules::startSpeed,
              between(flight::slowestSeatSpeed, flight::Speed::of(200)));
        field("countdown_seconds", &DuelRules::countdown,
              between(Ticks{}, seconds(10)).per(ticksPerSecond));
        field("time_limit_seconds", &DuelRules::timeLimit,
              between(seconds(1), seconds(3'600)).per(ticksPerSecond));
        field("hit_worth", &DuelRules::hitWorth, flight::limits::energy);
        field("boundary", &DuelRules::boundary);
        field("return_seconds", &DuelRules::returnAfter, upToAMinute);
        field("shelter_seconds", &DuelRules::shelter, upToAMinute);
        field("overtime_seconds", &DuelRules::overtime, upToAMinute);
        field("moth", &DuelRules::moth);
    }
};

} // namespace twinwake::game
