#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace twinwake::storage {

/// What differs between programs that are built from this same code.
struct Edition {
    std::string program = "twinwake"; ///< The one without a window adds "-sim".
    std::vector<std::string> packs;   ///< Ids of built-in packs that every new game loads.
    std::string ruleSet = "standard"; ///< Where none is asked for.
    /// Each of our words, in flags and in output, for which this edition has another.
    std::vector<std::pair<std::string, std::string>> words;
    /// What its listings call a hull, by id, where that is not the hull's title.
    std::vector<std::pair<std::string, std::string>> hullTitles;
    /// The distance a beat that it prints as a speed of 1, for a ship without a seat.
    double trafficSpeedUnit = 1;
    bool seesFromCockpit{}; ///< In `run`, in place of the default camera.
    /// A rule set that its careers are played under if the player has changed it, in rules/.
    std::string changedCareerRules;

    /// This edition's word for one of ours.
    [[nodiscard]] std::string_view word(std::string_view ours) const {
        for (const auto& [usual, own] : words)
            if (usual == ours) return own;
        return ours;
    }
};

} // namespace twinwake::storage
