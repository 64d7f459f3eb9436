#pragma once

#include "twinwake/galaxy/market.hpp"
#include "twinwake/game/boat.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/math/hash.hpp"

namespace twinwake::game {

using galaxy::Goods;

inline constexpr Credits mostCash = galaxy::credits(100'000'000'000'000);
inline constexpr Limits anySum = between(Credits{}, mostCash);
inline constexpr Limits anyCount{0, 1'000'000'000};
inline constexpr Limits anyAmount{0, 1'000'000};
inline constexpr std::int64_t mostLuck = 1'000'000'000'000;
inline constexpr std::size_t mostJobs = 12;
inline constexpr std::size_t mostLaidUp = 12;
inline constexpr std::size_t mostVisits = 150;
inline constexpr Limits anyTicksPlayed{0, INT64_MAX / 2};

/// A mission, with its places and its pay settled.
struct Job {
    Ref<Mission> mission;
    galaxy::SystemId from;
    std::optional<galaxy::SystemId> to;
    Credits pay;
    int left{};                       ///< Of its work.
    std::optional<galaxy::Lane> lane; ///< To be relit.
    std::optional<std::int64_t> due;  ///< For a rush job, in ticks played.
    int upset{};                      ///< Per cent off the passengers' fare.
    bool failed{};                    ///< It is struck off at the next docking.

    constexpr bool operator==(const Job&) const = default;

    static constexpr void fields(auto& field) {
        field("mission", &Job::mission);
        field("from", &Job::from);
        field("to", &Job::to);
        field("pay", &Job::pay, anySum);
        field("left", &Job::left, {0, mostWork});
        field("lane", &Job::lane);
        field("due", &Job::due, {0, INT64_MAX});
        field("upset", &Job::upset, {0, 100});
        field("failed", &Job::failed);
    }
};

using Jobs = FixedList<Job, mostJobs>;
using MissionList = FixedList<Ref<Mission>, Mission::mostRows>;

/// Something that a converted save has to remember, and that means nothing to the game.
struct Mark {
    std::string key;
    std::string value;

    bool operator==(const Mark&) const = default;

    static constexpr void fields(auto& field) {
        field("key", &Mark::key, {1, 64});
        field("value", &Mark::value, {0, 256});
    }
};

/// What a friend keeps from one sitting to the next. Each seat has one.
struct Mate {
    Boat boat;
    Credits purse;
    int kills{};

    bool operator==(const Mate&) const = default;

    static constexpr void fields(auto& field) {
        field("", &Mate::boat);
        field("purse", &Mate::purse, anySum);
        field("kills", &Mate::kills, anyCount);
    }
};

/// Goods that were sold at a harbour, and that it has yet to be rid of.
struct Glut {
    Ref<Goods> goods;
    int units{};

    bool operator==(const Glut&) const = default;

    static constexpr void fields(auto& field) {
        field("goods", &Glut::goods);
        field("units", &Glut::units, anyAmount);
    }
};

/// A market as it was left. Its prices follow from this.
struct Visit {
    galaxy::SystemId system;
    int day{}; ///< In jumps.
    std::uint8_t fluctuation{};
    std::vector<Glut> gluts;

    bool operator==(const Visit&) const = default;

    static constexpr void fields(auto& field) {
        field("system", &Visit::system);
        field("day", &Visit::day, anyCount);
        field("fluctuation", &Visit::fluctuation, {0, 255});
        field("gluts", &Visit::gluts);
    }
};

/// What losing the ship means.
enum class Fate : std::uint8_t {
    Towed,
    Mortal, ///< It will end the career.
    Drowned ///< It has.
};
constexpr auto namesOf(Fate) {
    return names("towed", "mortal", "drowned");
}

/// Everything about a career that is saved. `newCommander` makes one.
struct Commander {
    std::string name;
    galaxy::SystemId system;
    Credits cash;
    Leagues fuel;

    Boat boat;
    std::vector<Boat> laidUp; ///< Any yard will bring one round.
    std::vector<Mate> mates;  ///< For each seat after the first that has ever been taken.
    bool partner{};           ///< Whether one is hired.

    galaxy::Cargo cargo; ///< Change it with stow and unload, which keep `paid` in step.
    galaxy::Prices paid; ///< For all that is held of each.
    galaxy::Market market;
    galaxy::Cargo sold;        ///< At this harbour. Below zero, it was bought since docking.
    std::vector<Visit> visits; ///< The latest last.
    std::vector<galaxy::Lane> darkLanes;
    Goodwill goodwill;
    std::int64_t luck{}; ///< Zero until the career is first played.
    Fate fate{};

    int offences{}; ///< The legal record.
    int kills{};
    int jumps{};
    int deaths{};
    std::int64_t ticksPlayed{};

    Jobs jobs;
    MissionList takenHere; ///< Off the board, until the next jump.
    MissionList done;      ///< Each mission that has ever been finished, once.
    int jobsDone{};

    /// Chosen on the chart, perhaps many jumps away. See nextJump.
    std::optional<galaxy::SystemId> destination;
    galaxy::RouteKind routeKind{};

    std::vector<Mark> marks;

    bool operator==(const Commander&) const = default;

    static constexpr void fields(auto& field) {
        field("name", &Commander::name, {1, 10'000});
        field("system", &Commander::system);
        field("cash", &Commander::cash, anySum);
        field("fuel", &Commander::fuel, between(Leagues{}, galaxy::largestTank));
        field("", &Commander::boat);
        field("laid_up", &Commander::laidUp);
        field("mates", &Commander::mates);
        field("partner", &Commander::partner);
        field("cargo", &Commander::cargo, anyAmount);
        field("paid", &Commander::paid, anySum);
        field("market", &Commander::market);
        field("sold", &Commander::sold, {-anyAmount.most, anyAmount.most});
        field("visits", &Commander::visits);
        field("dark_lanes", &Commander::darkLanes);
        field("goodwill", &Commander::goodwill, anyGoodwill);
        field("luck", &Commander::luck, {0, mostLuck});
        field("fate", &Commander::fate);
        field("offences", &Commander::offences, {0, worstOffences});
        field("kills", &Commander::kills, {0, mostKills});
        field("jumps", &Commander::jumps, anyCount);
        field("deaths", &Commander::deaths, anyCount);
        field("ticks_played", &Commander::ticksPlayed, anyTicksPlayed);
        field("jobs", &Commander::jobs);
        field("taken_here", &Commander::takenHere);
        field("done", &Commander::done);
        field("jobs_done", &Commander::jobsDone, anyCount);
        field("destination", &Commander::destination);
        field("route_kind", &Commander::routeKind);
        field("marks", &Commander::marks);
    }
};

/// On the first day, at the chart's first harbour.
[[nodiscard]] Commander newCommander(const Content& content);

/// Why a commander from a file cannot be played, though each field is within its limits.
[[nodiscard]] std::optional<std::string> faultIn(const Commander& commander,
                                                 const Content& content);

[[nodiscard]] const Rank& rankOf(int kills, const Content& content);
/// Null for one who holds the highest.
[[nodiscard]] const Rank* nextRank(int kills, const Content& content);
[[nodiscard]] const Standing& standingOf(int offences, const Content& content);

/// The score of the illegal goods aboard. A launch puts the record up to it.
[[nodiscard]] int contraband(const Commander& commander, const Content& content);

/// In tonnes.
[[nodiscard]] int holdSize(const Commander& commander, const Content& content);
/// By goods and by jobs.
[[nodiscard]] int holdUsed(const Commander& commander, const Content& content);
[[nodiscard]] int holdUsedByJobs(const Commander& commander, const Content& content);
[[nodiscard]] int passengersAboard(const Commander& commander, const Content& content);
/// How many more units will fit.
[[nodiscard]] int roomFor(const Commander& commander, Ref<Goods> goods, const Content& content);

/// There must be room. Scooped goods cost nothing.
void stow(Commander& commander, Ref<Goods> goods, int amount, Credits cost = {});
/// Takes goods out, sold or lost, with their share of what was paid. They must be there.
void unload(Commander& commander, Ref<Goods> goods, int amount);

/// Adds to a count of kills, jumps or the like, which stops at its limit.
constexpr void addTo(int& count, int more) {
    count = static_cast<int>(std::min(std::int64_t{count} + more, anyCount.most));
}

/// Adds to the cash, which stops at mostCash.
void earn(Commander& commander, Credits amount, flight::SeatIndex seat = 0);

/// A seat's boat and money. The seat is the skipper's, or has a mate.
[[nodiscard]] auto& boatOf(std::derived_from<Commander> auto& commander, flight::SeatIndex seat) {
    return seat == 0 ? commander.boat : commander.mates[seat - 1].boat;
}
[[nodiscard]] auto& purseOf(std::derived_from<Commander> auto& commander, flight::SeatIndex seat) {
    return seat == 0 ? commander.cash : commander.mates[seat - 1].purse;
}

/// A stream that depends only on the career's luck and on `about`, so that reloading deals the
/// same.
[[nodiscard]] Random luckFor(const Commander& commander, const auto&... about) {
    return Random::stream(Hasher{}.add(commander.luck, about...).value());
}

} // namespace twinwake::game
