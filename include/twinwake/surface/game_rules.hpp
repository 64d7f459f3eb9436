#pragma once

#include "twinwake/surface/craft.hpp"
#include "twinwake/surface/scenery.hpp"

// The figures of each game that is played over a planet. Rates are for a second.

namespace twinwake::surface {

/// How a game is offered in the menus.
struct Billing {
    std::string title;
    std::string brief;

    static constexpr void fields(auto& field) {
        field("title", &Billing::title, {1, 24});
        field("brief", &Billing::brief, {0, 80});
    }
};

inline constexpr Limits anyTimeLimit = between(seconds(1), seconds(3'600)).per(ticksPerSecond);
inline constexpr Limits upToAMinute = between(oneTick, seconds(60)).per(ticksPerSecond);

/// Depth is too hard to judge to aim at a craft, so in a duel the gun swings on to a near rival.
struct DogfightRules {
    Billing billing;
    Length muzzleSpeed;
    Length lockRange;
    int lockDegrees{};
    Length hitRadius;
    Ticks shelter; ///< After each new life.
    Ticks timeLimit;

    static constexpr void fields(auto& field) {
        field("", &DogfightRules::billing);
        field("muzzle_speed", &DogfightRules::muzzleSpeed, anySpeed);
        field("lock_range", &DogfightRules::lockRange, inTiles({}, tiles(28)));
        field("lock_degrees", &DogfightRules::lockDegrees, {0, 180});
        field("hit_radius", &DogfightRules::hitRadius, inTiles(tiles(1, 10), tiles(4)));
        field("shelter_seconds", &DogfightRules::shelter,
              between(Ticks{}, seconds(60)).per(ticksPerSecond));
        field("time_limit_seconds", &DogfightRules::timeLimit, anyTimeLimit);
    }
};

struct GravityStep {
    int score{};
    Length gravity;

    static constexpr void fields(auto& field) {
        field("score", &GravityStep::score, Limits{0, mostScore}.required());
        field("gravity", &GravityStep::gravity, anyAcceleration.required());
    }
};

struct RockRules {
    int fromScore{};
    /// With one point more than `fromScore`, a rock falls about once in this many ticks.
    int rarity = 1;
    Length height;
    Length scatter; ///< The most speed that one starts with, each way.
    Ticks shortestLife;
    Ticks longestLife;

    static constexpr void fields(auto& field) {
        constexpr Limits life = upToAMinute.required();
        field("from_score", &RockRules::fromScore, Limits{0, mostScore}.required());
        field("rarity", &RockRules::rarity, Limits{1, 1'000'000}.required());
        field("height", &RockRules::height, inTiles(tiles(30), tiles(120)).required());
        field("scatter", &RockRules::scatter, anySpeed.required());
        field("shortest_seconds", &RockRules::shortestLife, life);
        field("longest_seconds", &RockRules::longestLife, life);
    }
};

/// Each lookout lobs a shot at where a craft is, so that it pays to keep moving.
struct LookoutRules {
    Length reach;
    Ticks interval = oneTick;
    Ticks flight = oneTick; ///< The longer it is, the higher the lob.

    static constexpr void fields(auto& field) {
        field("reach", &LookoutRules::reach, inTiles({}, tiles(16)));
        field("interval_seconds", &LookoutRules::interval,
              between(seconds(1), seconds(60)).per(ticksPerSecond));
        field("flight_seconds", &LookoutRules::flight,
              between(seconds(1), seconds(10)).per(ticksPerSecond));
    }
};

struct ScoreRules {
    Billing billing;
    std::optional<Ticks> timeLimit;
    int start{};
    Table<Owner, int> points; ///< For wrecking something.
    int shotCost{};

    LookoutRules lookouts;
    std::optional<RockRules> rocks;
    Ref<Scenery> projectile; ///< What falls, whether it was lobbed or not.
    FixedList<GravityStep, 8> heavier;

    static constexpr void fields(auto& field) {
        field("", &ScoreRules::billing);
        field("time_limit_seconds", &ScoreRules::timeLimit, anyTimeLimit);
        field("start", &ScoreRules::start, {0, 100'000});
        field("points", &ScoreRules::points, {-1'000, 1'000});
        field("shot_cost", &ScoreRules::shotCost, {0, 1'000});
        field("lookouts", &ScoreRules::lookouts);
        field("rocks", &ScoreRules::rocks);
        field("projectile", &ScoreRules::projectile);
        field("heavier", &ScoreRules::heavier);
    }
};

inline constexpr std::size_t mostBuoys = 12;

struct RaceRules {
    Billing billing;
    Ref<Scenery> buoy;
    int buoys = 3;
    int laps = 1;
    Length innerRadius, outerRadius; ///< Buoys lie near each by turns, so the course zigzags.
    Length buoyReach;
    Length buoyHeight; ///< A craft with more clearance than this has not rounded it.
    Ticks countdown;
    Ticks timeLimit;

    Length wakeReach;
    Length tow, towSpeed; ///< The pull of a wake, and what the air brakes then allow.
    Length boost, boostSpeed;
    Ticks boostTime = oneTick; ///< On a full charge.
    Ticks chargeAlone = oneTick, chargeRiding = oneTick;

    static constexpr void fields(auto& field) {
        constexpr Limits radius = inTiles(tiles(12), tiles(100));
        field("", &RaceRules::billing);
        field("buoy", &RaceRules::buoy);
        field("buoys", &RaceRules::buoys, {3, mostBuoys});
        field("laps", &RaceRules::laps, {1, 20});
        field("inner_radius", &RaceRules::innerRadius, radius);
        field("outer_radius", &RaceRules::outerRadius, radius);
        field("buoy_reach", &RaceRules::buoyReach, inTiles(tile, tiles(8)));
        field("buoy_height", &RaceRules::buoyHeight, inTiles(tiles(3), tiles(60)));
        field("countdown_seconds", &RaceRules::countdown,
              between(Ticks{}, seconds(9)).per(ticksPerSecond));
        field("time_limit_seconds", &RaceRules::timeLimit, anyTimeLimit);
        field("wake_reach", &RaceRules::wakeReach, inTiles({}, tiles(8)));
        field("tow", &RaceRules::tow, anyAcceleration);
        field("tow_speed", &RaceRules::towSpeed, anySpeed);
        field("boost", &RaceRules::boost, anyAcceleration);
        field("boost_speed", &RaceRules::boostSpeed, anySpeed);
        field("boost_seconds", &RaceRules::boostTime, upToAMinute);
        field("charge_alone_seconds", &RaceRules::chargeAlone, upToAMinute);
        field("charge_riding_seconds", &RaceRules::chargeRiding, upToAMinute);
    }
};

struct RescueRules {
    Billing billing;
    Ref<Scenery> raft, castaway;
    Ticks timeLimit;
    Ticks callInterval = oneTick; ///< Divided by the number of seats.
    Length nearestCall, furthestCall;
    int mostAdrift = 1; ///< On one raft.
    Ticks light = oneTick;
    std::array<int, flight::maxSeats> goals{}; ///< For one seat, for two, and so on.

    int berths = 1;
    Length winchReach, winchHeight;
    Length winchSpeed;         ///< A craft must be slower.
    Ticks winchTime = oneTick; ///< For each person. It is halved with a second craft at the raft.

    static constexpr void fields(auto& field) {
        constexpr Limits range = inTiles(tiles(10), tiles(100));
        field("", &RescueRules::billing);
        field("raft", &RescueRules::raft);
        field("castaway", &RescueRules::castaway);
        field("time_limit_seconds", &RescueRules::timeLimit, anyTimeLimit);
        field("call_seconds", &RescueRules::callInterval,
              between(seconds(1), seconds(600)).per(ticksPerSecond));
        field("nearest_call", &RescueRules::nearestCall, range);
        field("furthest_call", &RescueRules::furthestCall, range);
        field("most_adrift", &RescueRules::mostAdrift, {1, mostPeople});
        field("light_seconds", &RescueRules::light, anyTimeLimit);
        field("goals", &RescueRules::goals, {1, 9'999});
        field("berths", &RescueRules::berths, {1, mostPeople});
        field("winch_reach", &RescueRules::winchReach, inTiles(tile, tiles(8)));
        field("winch_height", &RescueRules::winchHeight, inTiles(tiles(3), tiles(60)));
        field("winch_speed", &RescueRules::winchSpeed, anySpeed);
        field("winch_seconds", &RescueRules::winchTime, upToAMinute);
    }
};

} // namespace twinwake::surface
