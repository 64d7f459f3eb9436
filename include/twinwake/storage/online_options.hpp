#pragma once

#include "twinwake/base/fields.hpp"
#include "twinwake/storage/data_folder.hpp"

#include <string>
#include <vector>

namespace twinwake::storage {

/// What the online screens keep from one run of the game to the next.
struct OnlineOptions {
    static constexpr std::size_t mostRecent = 5;

    std::vector<std::string> recent; ///< Addresses as typed, the latest first.
    int delay = 2;                   ///< In ticks.
    int port = 27717;

    bool operator==(const OnlineOptions&) const = default;

    /// Puts an address first, and forgets the oldest if need be.
    void remember(const std::string& address);

    static constexpr void fields(auto& field) {
        field("recent", &OnlineOptions::recent, {1, 100});
        field("delay", &OnlineOptions::delay, {0, 12});
        field("port", &OnlineOptions::port, {1, UINT16_MAX});
    }
};

// These throw FileError.

/// The defaults, if there is no file yet.
[[nodiscard]] OnlineOptions loadOnlineOptions(const DataFolder& data);
/// Leaves a file as it is if it cannot be understood.
void saveOnlineOptions(const OnlineOptions& options, const DataFolder& data);

} // namespace twinwake::storage
