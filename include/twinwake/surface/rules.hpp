#pragma once

#include "twinwake/galaxy/system.hpp"
#include "twinwake/surface/craft.hpp"
#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {

// Rates here are for a second. `perSecond` and `perSecondSquared` give one tick's share.

inline constexpr Limits anyAcceleration = inTiles(tiles(1, 10), tiles(40));
inline constexpr Limits anySpeed = inTiles(tiles(1, 10), tiles(40));
inline constexpr Limits anyFuel = between(Fuel{}, mostFuel);

struct LanderRules {
    Length thrust;
    Length hover;
    Length ceiling; ///< The engines do not work above it.
    /// A touchdown needs the three components of the velocity to add up to less.
    Length landingSpeed;
    Length assistedSpeed; ///< The air brakes hold it to this.

    Fuel startingFuel;
    Fuel tank;
    Fuel lowFuel;
    Fuel thrustBurn;
    Fuel hoverBurn;
    Fuel refuelling;

    int hull = 1; ///< The hits that it takes to shoot one down.
    int lives = 1;
    Ticks nextLife; ///< The wait after a crash.

    static constexpr void fields(auto& field) {
        field("thrust", &LanderRules::thrust, anyAcceleration);
        field("hover", &LanderRules::hover, anyAcceleration);
        field("ceiling", &LanderRules::ceiling, inTiles(tiles(50), tiles(120)));
        field("landing_speed", &LanderRules::landingSpeed, anySpeed);
        field("assisted_speed", &LanderRules::assistedSpeed, anySpeed);
        field("starting_fuel", &LanderRules::startingFuel, anyFuel);
        field("tank", &LanderRules::tank, between(Fuel::of(1), mostFuel));
        field("low_fuel", &LanderRules::lowFuel, anyFuel);
        field("thrust_burn", &LanderRules::thrustBurn, between(Fuel{}, Fuel::of(1'000)));
        field("hover_burn", &LanderRules::hoverBurn, between(Fuel{}, Fuel::of(1'000)));
        field("refuelling", &LanderRules::refuelling, between(Fuel::of(1), mostFuel));
        field("hull", &LanderRules::hull, {1, mostHull});
        field("lives", &LanderRules::lives, {1, mostLives});
        field("next_life_seconds", &LanderRules::nextLife,
              between(oneTick, seconds(60)).per(ticksPerSecond));
    }
};

struct GunRules {
    int shotsAMinute = 1;
    Length muzzleSpeed;
    Ticks bulletLife;
    Fuel shotFuel;

    static constexpr void fields(auto& field) {
        field("shots_a_minute", &GunRules::shotsAMinute, {1, 3'600});
        field("muzzle_speed", &GunRules::muzzleSpeed, anySpeed);
        field("bullet_seconds", &GunRules::bulletLife,
              between(oneTick, seconds(10)).per(ticksPerSecond));
        field("shot_fuel", &GunRules::shotFuel, anyFuel);
    }
};

/// Depth is too hard to judge to aim at a craft, so in a duel the gun swings on to a near rival.
struct DogfightRules {
    Length muzzleSpeed;
    Length lockRange;
    int lockDegrees{};
    Length hitRadius;
    Ticks shelter; ///< After each new life.
    Ticks timeLimit;

    static constexpr void fields(auto& field) {
        field("muzzle_speed", &DogfightRules::muzzleSpeed, anySpeed);
        field("lock_range", &DogfightRules::lockRange, inTiles({}, tiles(28)));
        field("lock_degrees", &DogfightRules::lockDegrees, {0, 180});
        field("hit_radius", &DogfightRules::hitRadius, inTiles(tiles(1, 10), tiles(4)));
        field("shelter_seconds", &DogfightRules::shelter,
              between(Ticks{}, seconds(60)).per(ticksPerSecond));
        field("time_limit_seconds", &DogfightRules::timeLimit,
              between(seconds(1), seconds(3'600)).per(ticksPerSecond));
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

struct ScoreRules {
    int start{};
    int wreck{}; ///< For a tree or a building.
    int shotCost{};
    FixedList<GravityStep, 8> heavier;

    static constexpr void fields(auto& field) {
        field("start", &ScoreRules::start, {0, 100'000});
        field("wreck", &ScoreRules::wreck, {0, 1'000});
        field("shot_cost", &ScoreRules::shotCost, {0, 1'000});
        field("heavier", &ScoreRules::heavier);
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
        constexpr Limits life = between(oneTick, seconds(60)).per(ticksPerSecond);
        field("from_score", &RockRules::fromScore, {0, mostScore});
        field("rarity", &RockRules::rarity, {1, 1'000'000});
        field("height", &RockRules::height, inTiles(tiles(30), tiles(120)));
        field("scatter", &RockRules::scatter, anySpeed);
        field("shortest_seconds", &RockRules::shortestLife, life);
        field("longest_seconds", &RockRules::longestLife, life);
    }
};

/// What sets one climate's planets apart.
struct Habitat {
    std::array<int, 2> lift{}; ///< Least and most, in hundredths of a tile.
    int relief{};              ///< The height of its largest waves, likewise.
    Odds woods;
    bool arable{}; ///< Whether anything can be farmed in the open.
    std::array<Scenery, 8> wildlife{};

    static constexpr void fields(auto& field) {
        field("lift", &Habitat::lift, {-400, 400});
        field("relief", &Habitat::relief, {0, 200});
        field("woods", &Habitat::woods);
        field("arable", &Habitat::arable);
        field("wildlife", &Habitat::wildlife);
    }
};

/// A planet that is laid out by hand, and is on no chart.
struct Landscape {
    std::string id;
    std::string title;
    Land land;

    static constexpr void fields(auto& field) {
        field("id", &Landscape::id);
        field("title", &Landscape::title, Limits{1, 24}.required());
        field("", &Landscape::land);
    }
};

struct PlanetRules {
    Length gravity;
    Ref<Landscape> landscape; ///< For a game that names no place.
    /// What a system's climate is drawn from, by its kind of economy.
    std::vector<Climate> ruralClimates, urbanClimates;

    static constexpr void fields(auto& field) {
        field("gravity", &PlanetRules::gravity, anyAcceleration);
        field("landscape", &PlanetRules::landscape);
        field("rural_climates", &PlanetRules::ruralClimates);
        field("urban_climates", &PlanetRules::urbanClimates);
    }
};

struct Rules {
    PlanetRules planets;
    LanderRules lander;
    GunRules gun;
    DogfightRules dogfight;
    ScoreRules score;
    RockRules rocks;
    Table<Climate, Habitat> climates;
    Rows<Landscape> landscapes;

    static constexpr void fields(auto& field) {
        field("surface", &Rules::planets);
        field("lander", &Rules::lander);
        field("lander_gun", &Rules::gun);
        field("surface_duel", &Rules::dogfight);
        field("surface_score", &Rules::score);
        field("falling_rocks", &Rules::rocks);
        field("climates", &Rules::climates);
        field("landscapes", &Rules::landscapes);
    }
};

void findFaults(const Rules& rules, RowFaults& faults);

/// Its waves, sea and climate come from the system's seed, its settlement from the economy.
[[nodiscard]] Planet planetOf(const galaxy::System& system, const Rules& rules);

} // namespace twinwake::surface
