#pragma once

#include "legacy/old_content.hpp"

namespace twinwake::galaxy {

inline constexpr int galaxyCount = 8;
inline constexpr int systemsPerGalaxy = 256;
inline constexpr SystemId lave{1, 7};

inline const Rules& oldRules() {
    return test::oldContent().galaxy;
}

inline const Chart& oldChart() {
    return test::oldContent().chart;
}

inline Ref<Goods> oldGoods(std::string_view id) {
    return test::ref<Goods>(id, test::oldContent());
}

inline Ref<Economy> oldEconomy(std::string_view id) {
    return test::ref<Economy>(id, test::oldContent());
}

/// The number that release 0.1 gave a row.
template <class Row>
int numberIn(const std::vector<Ref<Row>>& listed, Ref<Row> row) {
    return static_cast<int>(std::ranges::find(listed, row) - listed.begin());
}

} // namespace twinwake::galaxy
