#pragma once

#include "twinwake/base/rows.hpp"
#include "twinwake/galaxy/units.hpp"

namespace twinwake::galaxy {

inline constexpr std::size_t mostGoods = 128;
inline constexpr int mostStock = 255;

/// Something to carry. Its price and its stock move together in *points*: a port that makes it has
/// more and asks less, and a port that wants it has less and pays more.
struct Goods {
    static constexpr std::size_t mostRows = mostGoods;

    std::string id;
    std::string title;
    std::string remark;
    std::vector<std::string> aliases; ///< What else a person might type for it.
    std::string unit = "t";
    bool takesHold = true; ///< A tonne a unit. The rest go in the cabin, however full the hold is.
    int contraband{};      ///< What a unit counts against a smuggler. Zero for legal goods.

    Credits price;
    int par = 100; ///< The points that `price` is worth, so a point is usually one per cent.
    int stock{};
    int swing{};      ///< The bits of a market's fluctuation that add points.
    int phase{};      ///< How far the fluctuation is rotated first, so that goods move apart.
    bool sold = true; ///< Otherwise ports only buy it.
    /// Points are counted in a byte, and stocks in 64s. A price that passes the top starts again
    /// from nothing.
    bool wraps{};

    [[nodiscard]] bool illegal() const { return contraband > 0; }

    static constexpr void fields(auto& field) {
        field("id", &Goods::id);
        field("title", &Goods::title, Limits{1, 24}.required());
        field("remark", &Goods::remark, {0, 160});
        field("aliases", &Goods::aliases, {1, 32});
        field("unit", &Goods::unit, {1, 8});
        field("takes_hold", &Goods::takesHold);
        field("contraband", &Goods::contraband, {0, 10});
        field("price", &Goods::price, between(Credits{1}, credits(10'000)).per(10).required());
        field("par", &Goods::par, {10, 1'000});
        field("stock", &Goods::stock, {-mostStock, mostStock});
        field("swing", &Goods::swing, {0, 255});
        field("phase", &Goods::phase, {0, 7});
        field("sold", &Goods::sold);
        field("wraps", &Goods::wraps);
    }
};

template <class Value>
using PerGoods = PerRow<Goods, Value, mostGoods>;

/// So many of each, in its own unit.
using Cargo = PerGoods<int>;
using Prices = PerGoods<Credits>;

/// "5 t", "12 kg".
[[nodiscard]] inline std::string amountOf(const Goods& goods, int amount) {
    return std::to_string(amount) + ' ' + goods.unit;
}

} // namespace twinwake::galaxy
