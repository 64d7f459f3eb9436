#include "twinwake/galaxy/market.hpp"

namespace twinwake::galaxy {
namespace {

struct Commodity {
    int basePrice{};
    int gradient{}; ///< Positive for what industry makes, negative for what farms do.
    int baseStock{};
    int mask{}; ///< The bits of the fluctuation that move it.
};

constexpr Table<Goods, Commodity> commodities{{{
    {19, -2, 6, 0x01},    // Food
    {20, -1, 10, 0x03},   // Textiles
    {65, -3, 2, 0x07},    // Radioactives
    {40, -5, 226, 0x1F},  // Slaves
    {83, -5, 251, 0x0F},  // Liquor/Wines
    {196, 8, 54, 0x03},   // Luxuries
    {235, 29, 8, 0x78},   // Narcotics
    {154, 14, 56, 0x03},  // Computers
    {117, 6, 40, 0x07},   // Machinery
    {78, 1, 17, 0x1F},    // Alloys
    {124, 13, 29, 0x07},  // Firearms
    {176, -9, 220, 0x3F}, // Furs
    {32, -1, 53, 0x03},   // Minerals
    {97, -1, 66, 0x07},   // Gold
    {171, -2, 55, 0x1F},  // Platinum
    {45, -1, 250, 0x0F},  // Gem-Stones
    {53, 15, 192, 0x07},  // Alien Items
}}};

constexpr int fluctuations = 256;

// Prices and stocks wrap at a byte. That is what makes narcotics swing so wildly, and what keeps
// some goods off the shelves.

int stockOf(Goods goods, Economy economy, std::uint8_t fluctuation) {
    const Commodity& c = commodities[goods];
    const auto level = static_cast<std::uint8_t>(c.baseStock + (fluctuation & c.mask) -
                                                 c.gradient * static_cast<int>(economy));
    return level >= 128 || goods == Goods::AlienItems ? 0 : level % (mostStock + 1);
}

struct Averages {
    Table<Economy, Prices> prices;
    Table<Economy, Cargo> stock;
    Prices galactic;
};

Averages workOutAverages() {
    const auto meanPrice = [](Credits sum, int count) {
        return (sum + Credits{count / 2}) / count;
    };
    Averages averages;
    for (const Goods goods : every<Goods>) {
        Credits everywhere;
        for (const Economy economy : every<Economy>) {
            Credits price;
            int stock = 0;
            for (int fluctuation = 0; fluctuation < fluctuations; ++fluctuation) {
                price += priceOf(goods, economy, static_cast<std::uint8_t>(fluctuation));
                stock += stockOf(goods, economy, static_cast<std::uint8_t>(fluctuation));
            }
            averages.prices[economy][goods] = meanPrice(price, fluctuations);
            averages.stock[economy][goods] = (stock + fluctuations / 2) / fluctuations;
            everywhere += price;
        }
        averages.galactic[goods] = meanPrice(everywhere, fluctuations * int{countOf<Economy>});
    }
    return averages;
}

const Averages& averages() {
    static const Averages known = workOutAverages();
    return known;
}

} // namespace

Credits priceOf(Goods goods, Economy economy, std::uint8_t fluctuation) {
    const Commodity& c = commodities[goods];
    const auto level = static_cast<std::uint8_t>(c.basePrice + (fluctuation & c.mask) +
                                                 c.gradient * static_cast<int>(economy));
    return Credits{level} * 4;
}

Prices pricesOf(Economy economy, std::uint8_t fluctuation) {
    Prices prices;
    for (const Goods goods : every<Goods>)
        prices[goods] = priceOf(goods, economy, fluctuation);
    return prices;
}

Market marketOnArrival(Economy economy, std::uint8_t fluctuation) {
    Market market{fluctuation};
    for (const Goods goods : every<Goods>)
        market.stock[goods] = stockOf(goods, economy, fluctuation);
    return market;
}

const Prices& averagePrices(Economy economy) {
    return averages().prices[economy];
}

const Cargo& averageStock(Economy economy) {
    return averages().stock[economy];
}

const Prices& galacticAverages() {
    return averages().galactic;
}

} // namespace twinwake::galaxy
