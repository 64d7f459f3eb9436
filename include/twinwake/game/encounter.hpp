#pragma once

#include "twinwake/galaxy/system.hpp"
#include "twinwake/game/outfit.hpp"
#include "twinwake/math/random.hpp"

namespace twinwake::game {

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
