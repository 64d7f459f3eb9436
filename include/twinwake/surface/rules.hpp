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
    Ref<Scenery> drawnAs;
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
        field("drawn_as", &LanderRules::drawnAs);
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

struct RockRules {
    int fromScore{};
    /// With one point more than `fromScore`, a rock falls about once in this many ticks.
    int rarity = 1;
    Length height;
    Length scatter; ///< The most speed that one starts with, each way.
    Ticks shortestLife;
    Ticks longestLife;

    static constexpr void fields(auto& field) {
        constexpr Limits life = between(oneTick, seconds(60)).per(ticksPerSecond).required();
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
    std::string title;
    std::string brief;
    std::optional<Ticks> timeLimit;
    int start{};
    Table<Owner, int> points; ///< For wrecking something.
    int shotCost{};

    LookoutRules lookouts;
    std::optional<RockRules> rocks;
    Ref<Scenery> projectile; ///< What falls, whether it was lobbed or not.
    FixedList<GravityStep, 8> heavier;

    static constexpr void fields(auto& field) {
        field("title", &ScoreRules::title, {1, 24});
        field("brief", &ScoreRules::brief, {0, 80});
        field("time_limit_seconds", &ScoreRules::timeLimit,
              between(seconds(1), seconds(3'600)).per(ticksPerSecond));
        field("start", &ScoreRules::start, {0, 100'000});
        field("points", &ScoreRules::points, {-1'000, 1'000});
        field("shot_cost", &ScoreRules::shotCost, {0, 1'000});
        field("lookouts", &ScoreRules::lookouts);
        field("rocks", &ScoreRules::rocks);
        field("projectile", &ScoreRules::projectile);
        field("heavier", &ScoreRules::heavier);
    }
};

/// A planet that is laid out by hand, and is on no chart.
struct Landscape {
    std::string id;
    std::string title;
    std::string catalogue; ///< What the command line prints, if not the title.
    Land land;

    static constexpr void fields(auto& field) {
        field("id", &Landscape::id);
        field("title", &Landscape::title, Limits{1, 24}.required());
        field("catalogue", &Landscape::catalogue, {0, 24});
        field("", &Landscape::land);
    }
};

struct PlanetRules {
    Length gravity;
    Ref<Landscape> landscape; ///< For a game that names no place.
    /// What a system's climate is drawn from, by its kind of economy.
    std::vector<Ref<Climate>> ruralClimates, urbanClimates;
    /// For the sites that a climate says nothing of. A landscape is rural.
    SceneryBySite ruralScenery, urbanScenery;
    Layout layout;

    static constexpr void fields(auto& field) {
        field("gravity", &PlanetRules::gravity, anyAcceleration);
        field("landscape", &PlanetRules::landscape);
        field("rural_climates", &PlanetRules::ruralClimates);
        field("urban_climates", &PlanetRules::urbanClimates);
        field("rural_scenery", &PlanetRules::ruralScenery);
        field("urban_scenery", &PlanetRules::urbanScenery);
        field("layout", &PlanetRules::layout);
    }
};

struct Rules {
    PlanetRules planets;
    LanderRules lander;
    GunRules gun;
    DogfightRules dogfight;
    ScoreRules score;
    Rows<Scenery> scenery;
    Rows<Climate> climates;
    Rows<Landscape> landscapes;

    static constexpr void fields(auto& field) {
        field("surface", &Rules::planets);
        field("lander", &Rules::lander);
        field("lander_gun", &Rules::gun);
        field("surface_duel", &Rules::dogfight);
        field("surface_score", &Rules::score);
        field("scenery", &Rules::scenery);
        field("climates", &Rules::climates);
        field("landscapes", &Rules::landscapes);
    }
};

void findFaults(const Rules& rules, RowFaults& faults);

/// Its waves, sea and climate come from the system's seed, its settlement from the economy.
[[nodiscard]] Planet planetOf(const galaxy::System& system, const Rules& rules);
/// The seed places the scenery.
[[nodiscard]] Planet planetOf(const Landscape& landscape, std::uint64_t seed, const Rules& rules);

} // namespace twinwake::surface
