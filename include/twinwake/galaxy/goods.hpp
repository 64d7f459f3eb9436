#pragma once

#include "twinwake/base/names.hpp"

#include <cstdint>

namespace twinwake::galaxy {

enum class Goods : std::uint8_t {
    Food,
    Textiles,
    Radioactives,
    Slaves,
    LiquorWines,
    Luxuries,
    Narcotics,
    Computers,
    Machinery,
    Alloys,
    Firearms,
    Furs,
    Minerals,
    Gold,
    Platinum,
    GemStones,
    AlienItems
};
constexpr auto namesOf(Goods) {
    return names("Food", "Textiles", "Radioactives", "Slaves", "Liquor/Wines", "Luxuries",
                 "Narcotics", "Computers", "Machinery", "Alloys", "Firearms", "Furs", "Minerals",
                 "Gold", "Platinum", "Gem-Stones", "Alien Items");
}

/// So many of each, in its own unit.
using Cargo = Table<Goods, int>;

/// The rest go in the cabin, however full the hold is.
[[nodiscard]] constexpr bool takesHoldSpace(Goods goods) {
    return goods < Goods::Gold;
}

/// What a tonne counts against a smuggler. Zero for legal goods.
[[nodiscard]] constexpr int contrabandScore(Goods goods) {
    if (goods == Goods::Slaves || goods == Goods::Narcotics) return 2;
    return goods == Goods::Firearms ? 1 : 0;
}

[[nodiscard]] constexpr bool isIllegal(Goods goods) {
    return contrabandScore(goods) > 0;
}

/// "5 t", "12 kg", "3 g".
[[nodiscard]] std::string amountOf(Goods goods, int amount);

/// As people type them: "liquor", "Wines", "gem stones", "gems", "alien_items", "comp".
[[nodiscard]] std::optional<Goods> goodsNamed(std::string_view typed);

} // namespace twinwake::galaxy
