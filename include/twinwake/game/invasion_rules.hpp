#pragma once

#include "twinwake/game/duel_rules.hpp"

namespace twinwake::game {

/// What a raider does about a lamp.
enum class Habit : std::uint8_t {
    Hunt,  ///< Goes for the seats, until its patience runs out.
    Siege, ///< Circles the lamp and shoots at it, until it is badly hurt.
    Swarm, ///< Feeds on the lamp, unless a bright wake lures it off.
};
constexpr auto namesOf(Habit) {
    return names("hunt", "siege", "swarm");
}

/// A lamp's light, and all that adds to it or takes from it, is counted in parts of this.
inline constexpr int fullLight = 10'000;
inline constexpr Limits lightLimits{0, fullLight};

/// One kind of attacker in an invasion. Its spawn's weight is how often it is drawn for a wave.
struct Raider {
    static constexpr std::size_t mostRows = 64;

    std::string id;
    flight::Spawn spawn;
    int threat = 1; ///< How much of a wave one group takes up.
    int group = 1;  ///< How many come together.
    int fromWave = 1;
    /// It closes `fromWave`, and every so many waves after, with a quarter of their threat.
    std::optional<int> closesEvery;

    /// With one, it comes only to a lamp defence; with none, only to an open invasion. The first
    /// such row of a hull gives this and the rest to every ship of that hull, escorts included.
    std::optional<Habit> habit;
    int drain{};           ///< The light that it takes in a second.
    int gunPercent = 100;  ///< Of the usual damage. Below 100, it also swats missiles.
    int burnPercent = 100; ///< The same, for a burning wake.

    static constexpr void fields(auto& field) {
        field("id", &Raider::id, flight::limits::id);
        field("", &Raider::spawn);
        field("threat", &Raider::threat, {1, 1'000});
        field("group", &Raider::group, {1, 16});
        field("from_wave", &Raider::fromWave, {0, 1'000});
        field("closes_every", &Raider::closesEvery, {1, 1'000});
        field("habit", &Raider::habit);
        field("drain", &Raider::drain, lightLimits);
        field("gun_percent", &Raider::gunPercent, {1, 100});
        field("burn_percent", &Raider::burnPercent, {1, 100});
    }
};

/// Something that a seat may be offered between waves.
struct Upgrade {
    static constexpr std::size_t mostRows = 32;

    std::string id;
    std::string title;
    std::string remark;
    std::optional<Ref<flight::Weapon>> weapon; ///< Mounted fore and aft.
    flight::Fitting fitting;
    bool bonus{}; ///< Pays the wave's bonus again, and is offered only to fill an empty place.
    int weight = 1;
    std::optional<int> most; ///< How many times one seat may take it.
    int appeal{};            ///< A computer pilot takes the offer with the most.
    // With either of these, it is offered only at a lamp.
    int oil{}; ///< Light for the lamp.
    Ticks longerWake;

    static constexpr void fields(auto& field) {
        field("id", &Upgrade::id, flight::limits::id);
        field("title", &Upgrade::title, flight::limits::title);
        field("remark", &Upgrade::remark, flight::limits::remark);
        field("weapon", &Upgrade::weapon);
        field("", &Upgrade::fitting);
        field("bonus", &Upgrade::bonus);
        field("weight", &Upgrade::weight, {0, 10'000});
        field("most", &Upgrade::most, {1, 1'000});
        field("appeal", &Upgrade::appeal, {0, 1'000});
        field("oil", &Upgrade::oil, lightLimits);
        field("longer_wake_seconds", &Upgrade::longerWake, upToAMinute);
    }
};

/// A wave's size is counted in its raiders' threat.
struct InvasionRules {
    Ref<PlayMode> mode;
    int firstWave{};
    int growth{};
    int percentPerExtraSeat{};
    int atOnce{}; ///< How many ships attack one seat together in the first wave.
    BoundaryRules boundary;

    static constexpr void fields(auto& field) {
        field("mode", &InvasionRules::mode);
        field("first_wave", &InvasionRules::firstWave, {0, 100});
        field("growth", &InvasionRules::growth, {0, 100});
        field("percent_per_extra_seat", &InvasionRules::percentPerExtraSeat, {0, 200});
        field("at_once", &InvasionRules::atOnce, {0, 32});
        field("boundary", &InvasionRules::boundary);
    }
};

/// How hard a lamp is to keep.
enum class Weather : std::uint8_t { Calm, Fresh, Gale };
constexpr auto namesOf(Weather) {
    return names("calm", "fresh", "gale");
}

/// An invasion that is aimed at a lamp, in the middle of the arena, and that has an end.
struct DefenceRules {
    InvasionRules waves;
    int lastWave = 1;
    Ref<Arena> sky;
    Length reach = Length::of(1'000); ///< Within which a raider takes light.
    Length lure = Length::of(500);    ///< From a bright wake, within which a swarm follows it.
    Ratio approach = unity;           ///< Of a raider's top speed, on its way to the lamp.
    Ticks patience;                   ///< Into a wave, when every raider turns on the lamp.
    int mending{};                    ///< Light regained after a wave.
    int lightPerBurn{};               ///< And for each of a swarm that is burnt.
    int shipCost{};                   ///< The light that replaces a ship, when nobody rescues it.
    Length rescueReach = Length::of(500);
    Ticks adrift = seconds(10); ///< How long a lifeboat waits for a rescue.
    flight::Loadout lifeboat;
    /// Each of these scales all loss of light.
    Table<Weather, int> weatherPercent{{100, 100, 100}};
    FixedList<int, flight::maxSeats> crewPercent; ///< For one seat, for two, and so on.

    static constexpr void fields(auto& field) {
        constexpr Limits near = between(Length::of(100), Length::of(5'000));
        field("", &DefenceRules::waves);
        field("last_wave", &DefenceRules::lastWave, {1, 100});
        field("sky", &DefenceRules::sky);
        field("reach", &DefenceRules::reach, near);
        field("lure", &DefenceRules::lure, near);
        field("approach", &DefenceRules::approach, between(unity / 4, unity));
        field("patience_seconds", &DefenceRules::patience, upToAnHour);
        field("mending", &DefenceRules::mending, lightLimits);
        field("light_per_burn", &DefenceRules::lightPerBurn, lightLimits);
        field("ship_cost", &DefenceRules::shipCost, lightLimits);
        field("rescue_reach", &DefenceRules::rescueReach, near);
        field("adrift_seconds", &DefenceRules::adrift,
              between(seconds(1), seconds(60)).per(ticksPerSecond));
        field("lifeboat", &DefenceRules::lifeboat);
        field("weather_percent", &DefenceRules::weatherPercent, {0, 1'000});
        field("crew_percent", &DefenceRules::crewPercent, {0, 1'000});
    }
};

} // namespace twinwake::game
