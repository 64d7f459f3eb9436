#pragma once

#include "twinwake/galaxy/system.hpp"
#include "twinwake/surface/game_rules.hpp"
#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {

// Rates here are for a second. `perSecond` and `perSecondSquared` give one tick's share.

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
        field("next_life_seconds", &LanderRules::nextLife, upToAMinute);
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
    RaceRules race;
    RescueRules rescue;
    Rows<Scenery> scenery;
    Rows<Climate> climates;
    Rows<Landscape> landscapes;

    static constexpr void fields(auto& field) {
        field("surface", &Rules::planets);
        field("lander", &Rules::lander);
        field("lander_gun", &Rules::gun);
        field("surface_duel", &Rules::dogfight);
        field("surface_score", &Rules::score);
        field("surface_race", &Rules::race);
        field("surface_rescue", &Rules::rescue);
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
