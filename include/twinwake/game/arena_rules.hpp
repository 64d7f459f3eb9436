#pragma once

#include "twinwake/flight/controls.hpp"
#include "twinwake/flight/rules.hpp"
#include "twinwake/game/sketch.hpp"

namespace twinwake::game {

struct Content;

/// Makes one thing into a ring of them, a row, or with both an axis and a step, a spiral.
struct Repeat {
    int count = 1; ///< With the first.
    std::optional<Vector> axis;
    Vector through; ///< A place on the axis.
    Vector step;

    static constexpr void fields(auto& field) {
        field("count", &Repeat::count, Limits{1, 48}.required());
        field("axis", &Repeat::axis, flight::limits::offset);
        field("through", &Repeat::through, flight::limits::offset);
        field("step", &Repeat::step, flight::limits::offset);
    }
};

/// Each repeats all that those before it made.
using Repeats = FixedList<Repeat, 3>;

/// Something that stands still in an arena.
struct Landmark {
    flight::Spawn spawn;
    Vector place;
    Vector roof{{}, Length::of(1), {}}; ///< A hull's body lies along this.
    Vector nose{{}, {}, Length::of(1)}; ///< As nearly as the roof allows.
    Repeats repeats;

    static constexpr void fields(auto& field) {
        field("", &Landmark::spawn);
        field("place", &Landmark::place, flight::limits::offset);
        field("roof", &Landmark::roof, flight::limits::offset);
        field("nose", &Landmark::nose, flight::limits::offset);
        field("repeats", &Landmark::repeats);
    }
};

/// A wake that never fades, through some places and then through each repeat of them.
struct ArenaLane {
    std::vector<Vector> places;
    Repeats repeats;
    bool loop{};
    Length breadth = Length::of(260);

    static constexpr void fields(auto& field) {
        field("places", &ArenaLane::places, flight::limits::offset);
        field("repeats", &ArenaLane::repeats);
        field("loop", &ArenaLane::loop);
        field("breadth", &ArenaLane::breadth, flight::limits::radius);
    }
};

/// Things strewn about an arena's centre. Any that would crowd a seat or each other are left out.
struct Scatter {
    flight::Spawns spawns;
    int count{};
    Length nearest;
    Length furthest;
    Ratio depth = unity; ///< 1 makes a ball of them, and 0 a flat ring.

    static constexpr void fields(auto& field) {
        field("spawns", &Scatter::spawns, required);
        field("count", &Scatter::count, Limits{0, 48}.required());
        field("nearest", &Scatter::nearest, flight::limits::distance);
        field("furthest", &Scatter::furthest, flight::limits::distance.required());
        field("depth", &Scatter::depth, flight::limits::share);
    }
};

/// The large thing in a sky that pilots steer by.
enum class Seamark : std::uint8_t { Giant, Moons, Whirl, Comet, Eclipse, Eye, Arch };
constexpr auto namesOf(Seamark) {
    return names("giant", "moons", "whirl", "comet", "eclipse", "eye", "arch");
}

/// An arena's sky and colours, as 0xRRGGBB. Only the picture reads these.
struct ArenaLook {
    int seed{}; ///< Lays out the nebulae and stars.
    int water = 0x0A1230;
    int banks = 0x14566A;
    int deeps = 0x3A2470;
    int sun = 0xFFC46A;
    int sunDegrees = 3; ///< Its angular radius.
    Seamark seamark{};
    int seamarkColour = 0x6FB4E8;
    int stone = 0x9FB8C8;

    constexpr bool operator==(const ArenaLook&) const = default;

    static constexpr void fields(auto& field) {
        constexpr Limits colour{0, 0xFFFFFF};
        field("seed", &ArenaLook::seed, {0, 1'000'000});
        field("water", &ArenaLook::water, colour);
        field("banks", &ArenaLook::banks, colour);
        field("deeps", &ArenaLook::deeps, colour);
        field("sun", &ArenaLook::sun, colour);
        field("sun_degrees", &ArenaLook::sunDegrees, {0, 40});
        field("seamark", &ArenaLook::seamark);
        field("seamark_colour", &ArenaLook::seamarkColour, colour);
        field("stone", &ArenaLook::stone, colour);
    }
};

/// A place to duel in.
struct Arena {
    std::string id;
    std::string title;
    std::string remark;
    Ratio cooling = unity; ///< A share of the weapons' usual rate.
    ArenaLook look;
    std::vector<Landmark> landmarks;
    std::vector<ArenaLane> lanes;
    std::vector<Scatter> scatter;

    static constexpr void fields(auto& field) {
        field("id", &Arena::id, flight::limits::id);
        field("title", &Arena::title, flight::limits::title);
        field("remark", &Arena::remark, flight::limits::remark);
        field("cooling", &Arena::cooling, flight::limits::share);
        field("look", &Arena::look);
        field("landmarks", &Arena::landmarks);
        field("lanes", &Arena::lanes);
        field("scatter", &Arena::scatter);
    }
};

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

/// The rows and figures of duels and invasions.
struct ArenaRules {
    Rows<Arena> arenas;
    Rows<PlayMode> modes;
    Rows<Raider> raiders;
    Rows<Upgrade> upgrades;
    DuelRules duel;
    InvasionRules invasion;
    DefenceRules defence;

    static constexpr void fields(auto& field) {
        field("arenas", &ArenaRules::arenas);
        field("modes", &ArenaRules::modes);
        field("raiders", &ArenaRules::raiders);
        field("upgrades", &ArenaRules::upgrades);
        field("duel", &ArenaRules::duel);
        field("invasion", &ArenaRules::invasion);
        field("defence", &ArenaRules::defence);
    }
};

void findFaults(const ArenaRules& rules, const Content& content, RowFaults& faults);

} // namespace twinwake::game
