#pragma once

#include "twinwake/galaxy/system.hpp"
#include "twinwake/game/patron.hpp"
#include "twinwake/math/random.hpp"

namespace twinwake::game {

struct Mission;

inline constexpr int largestGroup = 8;

/// Where a flight is, as far as who turns up is concerned.
enum class Waters : std::uint8_t {
    Open,
    Harbour, ///< In sight of the lamp tower.
    Astray,  ///< Drawn off the lane by a false lamp.
};
constexpr auto namesOf(Waters) {
    return names("open", "harbour", "astray");
}

/// Where a group turns up, as the commander sees it.
enum class Quarter : std::uint8_t { Ahead, Bow, Astern };
constexpr auto namesOf(Quarter) {
    return names("ahead", "bow", "astern");
}

/// Some ships that arrive together.
struct ShipGroup {
    flight::Spawns spawns; ///< Each ship is drawn from these.
    int least = 1;
    int most = 1; ///< No fewer than `least`, whatever it says.
    Quarter from = Quarter::Bow;

    static constexpr void fields(auto& field) {
        field("spawns", &ShipGroup::spawns, required);
        field("least", &ShipGroup::least, {0, largestGroup});
        field("most", &ShipGroup::most, {0, largestGroup});
        field("from", &ShipGroup::from);
    }
};

/// A ship that the encounter's own have set upon. Seeing them all off, while it lives, is rewarded.
struct CallForHelp {
    flight::Spawn caller;
    Credits pay;
    Goodwill goodwill;

    static constexpr void fields(auto& field) {
        field("", &CallForHelp::caller);
        field("pay", &CallForHelp::pay, wholeCredits);
        field("goodwill", &CallForHelp::goodwill, anyGoodwill);
    }
};

/// The encounter's ships hold their fire for a while, and leave if they are paid.
struct Demand {
    int percent = 25; ///< Of each kind of goods aboard or, with none, of the cash.
    Credits mostCash;
    Ticks patience = seconds(10);
    Goodwill goodwill; ///< For paying.

    static constexpr void fields(auto& field) {
        field("percent", &Demand::percent, {1, 100});
        field("most_cash", &Demand::mostCash, wholeCredits);
        field("seconds", &Demand::patience, between(seconds(1), seconds(60)).per(ticksPerSecond));
        field("goodwill", &Demand::goodwill, anyGoodwill);
    }
};

/// A row of the spawn table. At each check one is drawn, by weight, from those that may happen.
struct Encounter {
    static constexpr std::size_t mostRows = 256;

    std::string id;
    std::string hail; ///< What the crew is told.
    std::vector<ShipGroup> ships;
    Flags<Waters> waters{Waters::Open};
    int weight{};
    int weightPerOffence{}; ///< For each point on the record, and of contraband in the hold.
    bool raid{};            ///< Once drawn, it is only as likely as the system is dangerous.
    int leastKills{};       ///< Spares a beginner.
    int lull{};             ///< So many checks after it bring nobody.
    std::optional<Ref<Mission>> until; ///< It stops happening once this is done.
    std::optional<CallForHelp> call;
    std::optional<Demand> demand;

    static constexpr void fields(auto& field) {
        field("id", &Encounter::id);
        field("hail", &Encounter::hail, {0, 200});
        field("ships", &Encounter::ships);
        field("waters", &Encounter::waters);
        field("weight", &Encounter::weight, {0, 10'000});
        field("weight_per_offence", &Encounter::weightPerOffence, {0, 1'000});
        field("raid", &Encounter::raid);
        field("least_kills", &Encounter::leastKills, {0, 1'000'000});
        field("lull", &Encounter::lull, {0, 100});
        field("until", &Encounter::until);
        field("call", &Encounter::call);
        field("demand", &Encounter::demand);
    }
};

/// Which of a harbour's goods some news is about.
enum class Affects : std::uint8_t { OneWanted, OneMade, AllWanted };
constexpr auto namesOf(Affects) {
    return names("one_wanted", "one_made", "all_wanted");
}

/// Something that befalls a system for some days, and is talked of in the harbours round it.
struct Tiding {
    static constexpr std::size_t mostRows = 256;

    std::string id;
    std::string title;
    std::string report; ///< Prose, which may also hold {name} and {goods}.
    int weight = 1;
    Affects affects{};
    int pricePercent = 100;
    int stockPercent = 100;
    std::optional<Ref<Encounter>> encounter; ///< It meets every ship that arrives.

    static constexpr void fields(auto& field) {
        field("id", &Tiding::id);
        field("title", &Tiding::title, titleLength.required());
        field("report", &Tiding::report, proseLength);
        field("weight", &Tiding::weight, {0, 10'000});
        field("affects", &Tiding::affects);
        field("price_percent", &Tiding::pricePercent, {10, 400});
        field("stock_percent", &Tiding::stockPercent, {0, 400});
        field("encounter", &Tiding::encounter);
    }
};

/// What a scooped hull turns out to hold. One without a row holds any lawful cargo.
struct Salvage {
    static constexpr std::size_t mostRows = 256;

    std::string id;
    Ref<flight::Hull> hull;
    std::optional<Ref<galaxy::Goods>> goods;
    Credits reward; ///< Paid in place of any goods, as for a rescue.

    static constexpr void fields(auto& field) {
        field("id", &Salvage::id);
        field("hull", &Salvage::hull, required);
        field("goods", &Salvage::goods);
        field("reward", &Salvage::reward, wholeCredits);
    }
};

} // namespace twinwake::game
