#pragma once

#include <algorithm>
#include <cstdint>

namespace twinwake {

/// Adds to a running total, which stops at `most` however large the rules make each part.
constexpr void addUpTo(int& total, std::int64_t more, int most = INT32_MAX) {
    total = static_cast<int>(std::min<std::int64_t>(total + more, most));
}

} // namespace twinwake
