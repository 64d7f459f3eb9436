#pragma once

#include "twinwake/game/duel.hpp"
#include "twinwake/storage/library.hpp"

namespace twinwake::storage {

using game::Teams;

/// What the duel's set-up screens decide. It is kept from one run of the game to the next. Its rows
/// are of one list of packs, and so stand in the same places under every rule set.
struct DuelOptions {
    game::Crew crew;
    std::string ruleSet = "standard";
    int bestOf = 3;
    Ref<game::Arena> arena;
    Ref<game::PlayMode> mode;
    Teams teams = Teams::None;
    bool friendlyFire = false;
    bool showComputers = false;
    std::array<flight::Loadout, flight::maxSeats> loadouts{};
    std::array<int, flight::maxSeats> hitsToWin{};

    bool operator==(const DuelOptions&) const = default;
};

[[nodiscard]] DuelOptions defaultDuelOptions(const game::Content& content);

// These throw FileError.

/// The defaults, if there is no file yet. A row that `content` lacks gives way to the default.
[[nodiscard]] DuelOptions loadDuelOptions(const Library& library, const game::Content& content);
/// Leaves a file as it is if it cannot be understood, or already loads as `options`.
void saveDuelOptions(const DuelOptions& options, const Library& library,
                     const game::Content& content);

} // namespace twinwake::storage
