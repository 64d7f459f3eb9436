#pragma once

#include "twinwake/game/play_out.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::storage {

/// Who flies with seat 1. Everyone else then flies together against them.
enum class Teams : std::uint8_t { None, OneAlone, OneAndTwo, OneAndThree, OneAndFour };
constexpr auto namesOf(Teams) {
    return names("none", "one_alone", "one_and_two", "one_and_three", "one_and_four");
}

/// What the duel's set-up screens decide. It is kept from one run of the game to the next.
struct DuelOptions {
    game::Crew crew;
    RuleSet ruleSet = RuleSet::Modern;
    int bestOf = 3;
    game::Arena arena = game::Arena::OpenSpace;
    Teams teams = Teams::None;
    bool friendlyFire = false;
    bool showComputers = false;
    std::array<flight::Loadout, flight::maxSeats> loadouts{};
    std::array<int, flight::maxSeats> hitsToWin{};

    bool operator==(const DuelOptions&) const = default;
};

// These throw FileError.

/// The defaults, if there is no file yet.
[[nodiscard]] DuelOptions loadDuelOptions(const DataFolder& data);
/// Leaves a file that it cannot understand as it is.
void saveDuelOptions(const DuelOptions& options, const DataFolder& data);

} // namespace twinwake::storage
