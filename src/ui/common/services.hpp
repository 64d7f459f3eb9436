#pragma once

#include "common/company.hpp"
#include "common/players.hpp"
#include "common/preferences.hpp"
#include "common/resources.hpp"
#include "twinwake/net/network.hpp"

namespace twinwake::ui {

/// For the screens that start games or lead to them. Any other takes only the part that it uses.
class Services {
public:
    Services(Frame& frame, storage::Library& library, std::uint64_t firstSeed)
        : preferences{frame, library}, resources{frame.notices, library, preferences.settings},
          players{frame, preferences, library.data()}, seed_{firstSeed} {}

    /// The seed of the next game: the one given at launch, and then those that follow it.
    [[nodiscard]] std::uint64_t nextSeed() { return seed_++; }

    Preferences preferences;
    Resources resources;
    Players players;
    std::shared_ptr<net::Network> network; ///< It may be null.
    Company* company{};                    ///< Null unless the game is online.

private:
    std::uint64_t seed_;
};

} // namespace twinwake::ui
