#pragma once

#include "twinwake/galaxy/market.hpp"
#include "twinwake/game/content.hpp"

namespace twinwake::game {

using galaxy::Goods;

inline constexpr Credits mostCash = galaxy::credits(100'000'000'000'000);
inline constexpr Limits anySum = between(Credits{}, mostCash);
inline constexpr Limits anyCount{0, 1'000'000'000};
inline constexpr Limits anyAmount{0, 1'000'000};
inline constexpr std::size_t mostJobs = 12;

/// A mission, with its places and its pay settled.
struct Job {
    Ref<Mission> mission;
    galaxy::SystemId from;
    std::optional<galaxy::SystemId> to;
    Credits pay;
    int quarryLeft{};

    constexpr bool operator==(const Job&) const = default;

    static constexpr void fields(auto& field) {
        field("mission", &Job::mission);
        field("from", &Job::from);
        field("to", &Job::to);
        field("pay", &Job::pay, anySum);
        field("quarry_left", &Job::quarryLeft, {0, largestGroup});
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

/// Everything about a career that is saved. `newCommander` makes one.
struct Commander {
    std::string name;
    galaxy::SystemId system;
    Credits cash;
    LightYears fuel;

    Ref<flight::Hull> hull;
    flight::Mounts weapons;
    int missiles{};
    Outfits outfits;

    galaxy::Cargo cargo; ///< Change it with stow and unload, which keep `paid` in step.
    galaxy::Prices paid; ///< For all that is held of each.
    galaxy::Market market;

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
        field("fuel", &Commander::fuel, between(LightYears{}, galaxy::largestTank));
        field("hull", &Commander::hull);
        field("weapons", &Commander::weapons);
        field("missiles", &Commander::missiles, {0, flight::maxMissiles});
        field("outfits", &Commander::outfits, {0, mostOfAnOutfit});
        field("cargo", &Commander::cargo, anyAmount);
        field("paid", &Commander::paid, anySum);
        field("market", &Commander::market);
        field("offences", &Commander::offences, {0, worstOffences});
        field("kills", &Commander::kills, {0, mostKills});
        field("jumps", &Commander::jumps, anyCount);
        field("deaths", &Commander::deaths, anyCount);
        field("ticks_played", &Commander::ticksPlayed, {0, INT64_MAX / 2});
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
void earn(Commander& commander, Credits amount);

/// The first jump of the planned route.
[[nodiscard]] std::optional<galaxy::Jump> nextJump(const Commander& commander,
                                                   const Content& content);

} // namespace twinwake::game
