#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <utility>

namespace twinwake::render {

/// `Made{key}`, which is slow to make, so the last few are kept for every view and thread to share.
template <class Made, class Key>
[[nodiscard]] std::shared_ptr<const Made> recent(const Key& key) {
    static std::mutex mutex;
    static std::array<std::pair<Key, std::shared_ptr<const Made>>, 4> kept; // The latest first.

    const std::scoped_lock lock{mutex};
    auto found = std::ranges::find_if(
        kept, [&key](const auto& entry) { return entry.second && entry.first == key; });
    if (found == kept.end()) *--found = {key, std::make_shared<const Made>(key)};
    std::rotate(kept.begin(), found, found + 1);
    return kept.front().second;
}

} // namespace twinwake::render
